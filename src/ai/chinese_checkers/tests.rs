use std::collections::BTreeSet;

use rand::{SeedableRng, seq::IndexedRandom};

use crate::{
    ai::{Dice, Level, Limits, Strategy, decide},
    rules::{Match, Move, Reason, Seat, Viewer, chinese_checkers::ChineseCheckers, notation, testing::*},
};

fn level(number: u8) -> Strategy {
    Strategy::Level(Level::nearest(number))
}

fn choice(game: &Match, number: u8, seed: u64) -> String {
    let decision = decide(&game.knowledge(), level(number), &Limits::default(), seed).unwrap();
    notation::write_move(game.layout(), &decision.chosen)
}

#[test]
fn every_level_finishes_under_every_option() {
    for (seed, options) in (0..).zip(option_mixes(&ChineseCheckers)) {
        for number in 1..=3 {
            let mut game = Match::new(&ChineseCheckers, &options, None).unwrap();
            while play_computer(&mut game, level(number), seed) {}
            assert_eq!(game.outcome().unwrap().reason, Reason::Finished, "level {number}, {options}");
        }
    }
}

#[test]
fn every_level_finishes_round_parked_marbles() {
    let corner = ["a1", "b1", "b2", "c1", "c2", "c3", "d1", "d2", "d3", "d4"];
    let mut dice = Dice::seed_from_u64(1);
    let awkward = ["a1", "b1 b2", "b1 b2 c1", "b1 c1 c2", "d1 d2 d3", "b2 c2 c3"].map(str::to_owned);
    let random = (0..12).map(|n| corner.sample(&mut dice, n % 3 + 1).copied().collect::<Vec<_>>().join(" "));
    for (seed, parked) in (0..).zip(awkward.into_iter().chain(random)) {
        for number in 1..=3 {
            let mut game = arranged("", &["q1 p1 p2 o1 o2 o3 n1 n2 n3 n4", &format!("{parked} e13")]);
            let mut shuffle = ["e13-e12", "e12-e13"].into_iter().cycle();
            while play_computer(&mut game, level(number), seed) && game.outcome().is_none() {
                play(&mut game, shuffle.next().unwrap());
            }
            let outcome = game.outcome().unwrap();
            assert_eq!((outcome.reason, outcome.winners), (Reason::Finished, vec![Seat::FIRST]), "{number}: {parked}");
            assert!(game.plies().len() < 2 * 100, "level {number} dawdled round {parked}");
        }
    }
}

#[test]
fn a_seed_fixes_the_game_and_other_seeds_vary_it() {
    for number in 1..=3 {
        let opening = |seed| {
            let mut game = checkers("");
            (0..10).for_each(|_| assert!(play_computer(&mut game, level(number), seed)));
            text(&game)
        };
        assert_eq!(opening(5), opening(5));
        assert!((0..10).map(opening).collect::<BTreeSet<_>>().len() >= 7, "level {number}");
    }
}

#[test]
fn level_1_always_heads_forward_in_the_middle_game() {
    let mut game = checkers("");
    for _ in 0..60 {
        let (seat, before) = (game.to_move().index(), game.view(Viewer::Referee));
        play_computer(&mut game, level(1), 2);
        assert!(game.view(Viewer::Referee).standings[seat].share > before.standings[seat].share);
    }
}

#[test]
fn level_3_steps_sideways_to_complete_a_ladder() {
    let game = arranged("", &["m7 l7 j8 h7 f7", "e1"]);
    for seed in 0..5 {
        let mut game = game.restarted();
        let rung = choice(&game, 3, seed);
        play(&mut game, &format!("{rung} e1-e2"));
        assert_eq!((rung.as_str(), choice(&game, 3, seed).as_str()), ("j8-j7", "m7-e7"));
        assert_ne!(choice(&game.restarted(), 2, seed), rung);
    }
}

#[test]
fn level_3_stops_a_chain_short_to_block() {
    // The chain i5-g7-e9 crosses the rival's ladder from e7 to m7.
    let game = arranged("", &["i5", "e7 f7 h7 j7 l7 h6 f8"]);
    for seed in 0..5 {
        assert_eq!([2, 3].map(|number| choice(&game, number, seed)), ["i5-e9", "i5-g7"]);
    }
}

#[test]
fn a_win_is_taken_by_the_quickest_way() {
    let mut game = arranged("players=1", &["a1 b1 b2 c1 c2 c3 d2 d3 e6 f6"]);
    while play_computer(&mut game, level(5), 0) {}
    let quickest = (1..).find(|&depth| can_finish_in(&game.restarted(), depth)).unwrap();
    assert_eq!(game.plies().len(), quickest);
}

fn can_finish_in(game: &Match, moves: usize) -> bool {
    fn search(state: &dyn crate::rules::State, moves: usize) -> bool {
        let then_finishes = |legal: &Move| {
            let mut next = state.duplicate();
            next.play(legal).is_ok() && search(next.as_ref(), moves - 1)
        };
        state.outcome().is_some() || moves > 0 && state.legal_moves().iter().any(then_finishes)
    }
    search(game.state(), moves)
}

#[test]
fn a_search_keeps_to_its_nodes_and_still_moves_when_cancelled() {
    let game = checkers("players=6");
    let limits = Limits { nodes: Some(500), ..Limits::default() };
    assert_eq!(decide(&game.knowledge(), level(5), &limits, 0).unwrap().nodes, 500);
    limits.cancelled.store(true, std::sync::atomic::Ordering::Relaxed);
    let decision = decide(&game.knowledge(), level(5), &limits, 0).unwrap();
    assert!(decision.nodes == 0 && game.legal_moves().contains(&decision.chosen));
}
