use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::{Position, sides, tablebase};
use crate::{
    ai::{Limits, SeededRng, SolveGoal, Verdict, solve},
    rules::{Match, Seat, board::Board, families::graph, testing::*},
};

const ID: &str = "two-eats-one";

fn board(game: &Match) -> Position {
    Position::read(graph::variant(game.game(), game.options()).unwrap(), &text(game)).unwrap()
}

fn distance(board: &Position) -> Option<u8> {
    tablebase(board).distance(sides(board))
}

fn random_game(chosen: &str, rng: &mut SeededRng) -> Match {
    let [first, second] = [(); 2].map(|()| rng.random_range(2..=6));
    let mut points: Vec<char> =
        format!("{}{}{}", "1".repeat(first), "2".repeat(second), ".".repeat(16)).chars().take(16).collect();
    points.shuffle(rng);
    let rows: Vec<String> = points.chunks(4).map(String::from_iter).collect();
    game(ID, chosen, Some(&format!("{} {}", rows.join("/"), rng.random_range(1..=2))))
}

#[test]
fn both_starts_are_drawn_and_every_result_follows_from_the_rules() {
    let mut rng = SeededRng::seed_from_u64(1);
    for rule in ["lone=plays", "lone=loses"] {
        for layout in ["six", "four"] {
            let start = game(ID, &format!("{rule} layout={layout}"), None).information_set();
            assert_eq!(solve(&start, SolveGoal::default(), &Limits::default()).verdict, Verdict::Draw);
        }
        for game in (0..3_000).map(|_| random_game(rule, &mut rng)) {
            let board = board(&game);
            let after = |action| {
                let mut next = board;
                next.apply(action);
                distance(&next)
            };
            let next: Vec<Option<u8>> = board.actions().into_iter().map(after).collect();
            let quickest_win =
                next.iter().flatten().filter(|&distance| distance % 2 == 0).min().map(|distance| distance + 1);
            let slowest_loss = next.iter().try_fold(0, |longest, &distance| Some(longest.max(distance? + 1)));
            assert_eq!(distance(&board), quickest_win.or(slowest_loss), "{}", text(&game));
        }
    }
}

#[test]
fn level_5_takes_the_quickest_win_and_the_solver_gives_that_line() {
    let mut rng = SeededRng::seed_from_u64(2);
    let is_long = |game: &Match| distance(&board(game)).is_some_and(|distance| distance > 20);
    for mut game in std::iter::repeat_with(|| random_game("", &mut rng)).filter(is_long).take(4) {
        let (moves, mover) = (usize::from(distance(&board(&game)).unwrap()), game.to_move());
        let solution = solve(&game.information_set(), SolveGoal::default(), &Limits::default());
        while play_computer(&mut game, level(5), 0) {}
        assert_eq!((game.plies().len(), solution.line.len()), (moves, moves));
        assert_eq!(solution.verdict, Verdict::of(&game.outcome().unwrap(), mover, 2));
    }
}

#[test]
fn level_5_never_loses_from_the_start() {
    for (seed, seat) in (0..).zip(Seat::all(2)) {
        let mut game = game(ID, "layout=four", None);
        while {
            let number = if game.to_move() == seat { 5 } else { 3 };
            play_computer(&mut game, level(number), seed)
        } {}
        assert!(!game.outcome().unwrap().winners.contains(&seat.rival()));
    }
}
