use super::settings;
use crate::{
    ai::{
        self, Grade, Limits, Strategy,
        analysis::puzzle::{Puzzle, PuzzleReply},
    },
    rules::{Match, Seat, Viewer, catalogue::GAMES, families::sowing, testing::*},
};

fn lead(game: &Match, seat: Seat) -> i32 {
    let stores = game.view(Viewer::Omniscient).heaps.unwrap().stores.map(i32::from);
    stores[seat.index()] - stores[seat.rival().index()]
}

#[test]
fn every_games_settings_and_weights_can_be_read() {
    for game in GAMES.iter().filter(|&&game| sowing::includes(game)) {
        assert!(!settings::read(*game).unwrap().weights.is_empty());
    }
}

#[test]
fn level_3_beats_random_from_either_seat() {
    for (id, seat) in ["toguz-kumalak", "dongjintian"].into_iter().flat_map(|id| Seat::all(2).map(move |it| (id, it))) {
        let mut game = game(id, "", None);
        let limits = Limits { nodes: Some(1_000), ..Limits::default() };
        while game.outcome().is_none() {
            let strategy = if game.to_move() == seat { level(3) } else { Strategy::Random };
            game.play(&ai::decide(&game.information_set(), strategy, &limits, 1).unwrap().chosen).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winners, [seat], "{id}");
    }
}

#[test]
fn the_leader_takes_a_win_by_repetition_at_every_level() {
    let mut game = game("dongjintian", "", Some("0,0,0,1,0/1,0,0,0,0 1 score=30,18"));
    play(&mut game, "a1-b1 d2-e2 b1-a1 e2-d2 a1-b1 d2-e2 b1-a1 e2-d2");
    assert_eq!(ending(&game), "1 repetition");
    let mut game = self::game("dongjintian", "", Some("0,0,0,1,0/1,0,0,0,0 1 score=18,30"));
    play(&mut game, "a1-b1 d2-e2 b1-a1 e2-d2 a1-b1 d2-e2 b1-a1");
    assert_eq!([1, 2, 3, 4, 5].map(|number| choice(&game, number, 0)), ["e2-d2"; 5]);
}

/// The lead that `solver` can force in exactly `plies`, by brute force.
fn forced_lead(game: &mut Match, solver: Seat, plies: usize) -> i32 {
    match game.outcome() {
        Some(outcome) => return outcome.winners.first().map_or(0, |&it| if it == solver { 1_000 } else { -1_000 }),
        None if plies == 0 => return lead(game, solver),
        None => {}
    }
    let is_solvers = game.to_move() == solver;
    let leads = game.legal_moves().into_iter().map(|next| {
        game.play(&next).unwrap();
        let lead = forced_lead(game, solver, plies - 1);
        game.undo();
        lead
    });
    if is_solvers { leads.max() } else { leads.min() }.unwrap()
}

#[test]
fn a_puzzle_asks_for_the_most_that_can_be_forced_and_accepts_only_that() {
    for id in ["toguz-kumalak", "dongjintian"] {
        let (rules, limits) = (game(id, "", None).game(), Limits::default());
        let puzzle = Puzzle::new(rules, Grade::Easy, 3, &limits).unwrap();
        let mut start = puzzle.start(rules).unwrap();
        let solver = start.to_move();
        let best = forced_lead(&mut start, solver, 4);
        let goal = format!("Gain {} seeds", best - lead(&start, solver));
        assert!(puzzle.goal(rules).to_string().starts_with(&goal), "{goal} {puzzle:?}");
        for first in start.legal_moves() {
            let keeps = forced_lead(&mut start.with_moves([&first]).unwrap(), solver, 3) == best;
            assert_eq!(matches!(puzzle.follow(rules, &[first], &limits), Some(PuzzleReply::Right(_))), keeps);
        }
    }
}
