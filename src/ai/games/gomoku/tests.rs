use std::num::NonZero;

use rand::{SeedableRng, seq::IteratorRandom};

use super::{
    board::{Board, PointSet},
    board_of,
    evaluation::{Evaluator, Kind, Weights},
    levels,
    threats::{ThreatSearch, after},
};
use crate::{
    ai::{
        self, Limits, SeededRng, SolveGoal, Strategy, Style, Verdict,
        analysis::{evaluation::Evaluation, review::review_move},
        registry::decide_with_skill,
        search::{budget::Budget, score::WIN, transposition::TranspositionTable},
    },
    rules::{Match, Move, Seat, ThreatKind, Viewer, testing::*},
};

const ID: &str = "gomoku";

fn board(game: &Match) -> Board<'static> {
    board_of(game.game(), game.options(), &game.view(Viewer::Omniscient)).unwrap()
}

fn nodes(count: u64) -> Limits {
    Limits { nodes: Some(count), ..Limits::default() }
}

fn after_moves(moves: &str) -> Match {
    let mut game = game(ID, "", None);
    play(&mut game, moves);
    game
}

#[test]
fn a_faulty_line_of_weights_is_quoted() {
    assert!(Evaluator::built_in().points.iter().any(|point| point.worth != [0; 2]));
    for line in ["Two Four 1 2", "Four Too 1 2", "Four Two 1", "tempo x"] {
        assert!(Weights::read(line).unwrap_err().contains(line));
    }
}

#[test]
fn the_incremental_patterns_agree_with_a_fresh_board_and_with_the_rules() {
    for (seed, chosen) in (0..8).zip(["size=9", "size=9 long=void"].into_iter().cycle()) {
        let (mut game, mut rng) = (game(ID, chosen, None), SeededRng::seed_from_u64(seed));
        let mut incremental = board(&game);
        while game.outcome().is_none() {
            let (fresh, threats) = (board(&game), game.game().threats(game.options(), &game.view(Viewer::Spectator)));
            assert_eq!((incremental.key(), incremental.evaluate()), (fresh.key(), fresh.evaluate()));
            let points = |kind: ThreatKind| -> PointSet {
                let own = threats.iter().filter(|threat| (threat.seat, threat.kind) == (game.to_move(), kind));
                own.flat_map(|threat| threat.points.clone()).collect()
            };
            assert_eq!(incremental.own(Kind::Five), points(ThreatKind::Four), "{}", text(&game));
            assert!(points(ThreatKind::OpenThree).is_within(incremental.own(Kind::DoubleFour)));
            if !fresh.theirs(Kind::DoubleFour).is_empty() && fresh.theirs(Kind::Five).is_empty() {
                let holds = |&point: &_| after(&mut incremental, point, |board| board.own(Kind::DoubleFour).is_empty());
                assert_eq!(fresh.defences(), fresh.empty().iter().filter(holds).collect());
            }
            let point = fresh.empty().iter().choose(&mut rng).unwrap();
            incremental.play(point);
            game.play(&Move::Place(point)).unwrap();
        }
    }
}

/// Whether the mover makes five within `plies`, trying every move of both sides.
fn wins_by_brute_force(board: &mut Board, plies: i32) -> bool {
    let cannot_hold = |board: &mut Board| {
        board.own(Kind::Five).is_empty()
            && board.empty().iter().all(|reply| after(board, reply, |board| wins_by_brute_force(board, plies - 2)))
    };
    !board.own(Kind::Five).is_empty() || plies > 1 && board.empty().iter().any(|first| after(board, first, cannot_hold))
}

#[test]
fn the_exact_threat_search_agrees_with_brute_force() {
    let (limits, mut wins) = (Limits::default(), 0);
    for seed in 0..40 {
        let mut rng = SeededRng::seed_from_u64(seed);
        let mut board = Board::new(6, seed % 2 == 0, Evaluator::built_in());
        // Random stones that make no four, on a board that is small enough to search in full.
        while let Some(point) = (board.empty() & !board.own(Kind::Four)).iter().choose(&mut rng)
            && board.empty().len() > 18
        {
            board.play(point);
        }
        let (mut budget, table) = (Budget::new(&limits, u64::MAX), TranspositionTable::for_nodes(1_000));
        let found = ThreatSearch::exact(&mut budget, &table).quickest_win(&mut board, 5).unwrap();
        assert_eq!(found.is_some(), wins_by_brute_force(&mut board, 5), "{seed}");
        wins += usize::from(found.is_some());
    }
    assert!((1..40).contains(&wins));
}

/// Black has only three stones, and a long win by open threes and fours.
const LONG_WIN: &str = "@j6 @f10 @h6 @j8 @i5 @g7";

#[test]
fn a_long_win_is_proved_and_its_line_ends_in_five() {
    let mut game = after_moves(LONG_WIN);
    let solution = ai::solve(&game.information_set(), SolveGoal::default(), &nodes(100_000));
    assert!(solution.verdict == Verdict::Win && solution.line.len() >= 11, "{solution:?}");
    game.play(&solution.line[0]).unwrap();
    let lost = ai::solve(&game.information_set(), SolveGoal::default(), &nodes(200_000));
    play_all(&mut game, &lost.line);
    assert_eq!((lost.verdict, ending(&game).as_str()), (Verdict::Loss, "1 line"));
    let open = after_moves("@h8 @h9");
    assert_eq!(ai::solve(&open.information_set(), SolveGoal::default(), &nodes(5_000)).verdict, Verdict::Unknown);
}

#[test]
fn level_4_defends_against_a_long_win_before_it_begins() {
    let verdict = |game: &Match| ai::solve(&game.information_set(), SolveGoal::default(), &nodes(300_000)).verdict;
    let threatened = after_moves("@h7 @f10 @h8 @g6 @g8 @h6 @g7 @f7 @e8 @i8");
    assert_eq!(verdict(&threatened), Verdict::Win);
    let mut game = game(ID, "", Some(&text(&threatened).replace(" 1", " 2")));
    play_computer(&mut game, level(4), 0);
    assert_ne!(verdict(&game), Verdict::Win);
}

#[test]
fn a_review_knows_a_second_way_to_win_from_a_move_that_lets_the_win_go() {
    let game = after_moves(LONG_WIN);
    let evaluation = |name: &str| {
        let played = Move::Place(game.layout().find(name).unwrap());
        review_move(&game.information_set(), &played, &nodes(200_000)).evaluations.unwrap()
    };
    assert!(matches!(
        ["i6", "k6"].map(evaluation),
        [[Evaluation::Wins(_), Evaluation::Wins(_)], [_, Evaluation::Wins(_)]]
    ));
    assert!(matches!(evaluation("a1"), [Evaluation::Wins(_), Evaluation::Leads(_)]));
}

#[test]
fn level_5_plays_the_quickest_win_on_one_thread_or_several() {
    let game = set_up(ID, "", "f8=1 g8=1 h8=1 e8=2 i6=1 i7=1 a1=2 a3=2 o1=2 o3=2", 1);
    for threads in [1, 3] {
        let limits = Limits { threads: NonZero::new(threads), ..nodes(20_000) };
        assert_eq!(ai::decide(&game.information_set(), level(5), &limits, 0).unwrap().score, WIN - 5);
    }
}

#[test]
fn every_level_makes_five_and_blocks_a_four_and_knows_that_six_may_not_count() {
    let stones = "a8=1 b8=1 c8=1 e8=1 f8=1 k1=2 k2=2 k3=2 k4=2";
    for number in 1..=5 {
        assert_eq!(["", "long=void"].map(|it| choice(&set_up(ID, it, stones, 1), number, 0)), ["@d8", "@k5"]);
    }
}

#[test]
fn each_low_level_beats_the_one_below_from_the_second_seat() {
    for (lower, upper) in [(Strategy::Random, level(1)), (level(1), level(2)), (level(2), level(3))] {
        let is_won = |&seed: &u64| {
            let mut game = game(ID, "", None);
            while game.outcome().is_none() {
                let strategy = if game.to_move() == Seat::FIRST { lower } else { upper };
                play_computer(&mut game, strategy, seed);
            }
            ending(&game) == "2 line"
        };
        assert!((0..7).filter(is_won).count() >= 4, "{upper:?}");
    }
}

#[test]
fn each_style_chooses_more_of_the_moves_that_suit_it_than_a_balanced_player_does() {
    let styles = [Style::Rusher, Style::Builder, Style::Blocker, Style::Trader];
    let mut leads = [0; 4];
    for seed in 0..8 {
        let mut game = game(ID, "", None);
        while game.outcome().is_none() && game.plies().len() < 24 {
            let (info_set, board) = (game.information_set(), board(&game));
            let choose = |style| decide_with_skill(&info_set, 2.0, style, &Limits::default(), seed).unwrap().chosen;
            let plain = choose(Style::Balanced);
            for (lead, style) in leads.iter_mut().zip(styles) {
                let measure = |chosen: &Move| levels::measure(style, &board, chosen.path()[0]);
                *lead += (measure(&choose(style)) - measure(&plain)).signum();
            }
            game.play(&plain).unwrap();
        }
    }
    assert!(leads.iter().all(|&lead| lead > 0), "{leads:?}");
}
