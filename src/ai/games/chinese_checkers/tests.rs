use std::collections::BTreeSet;

use rand::{SeedableRng, seq::IndexedRandom};

use super::{
    network::{MOVE, Network, NetworkKind, Tempo},
    position::SearchPosition,
    search,
};
use crate::{
    ai::{Limits, SeededRng, SolveGoal, Verdict, decide, search::budget::Budget, solve},
    rules::{
        Match, Move, Options, Reason, Seat, Viewer,
        games::chinese_checkers::{
            ChineseCheckers, ID, Race, Variant, is_capture,
            star::{Corner, STAR},
        },
        testing::*,
    },
};

fn race_mixes() -> impl Iterator<Item = Options> {
    option_mixes(&ChineseCheckers).into_iter().filter(|options| !is_capture(options))
}

#[test]
fn the_book_and_the_network_are_for_one_set_each() {
    for chosen in ["sets=2", "sets=3", "players=3 sets=2", "mode=capture"] {
        let game = checkers(chosen);
        assert!(super::book::branches(&game.information_set()).is_empty(), "{chosen}");
        let is_race = !is_capture(game.options());
        assert!(!is_race || NetworkKind::of(&Variant::new(game.options())).is_none(), "{chosen}");
    }
}

#[test]
fn sets_that_swap_corners_and_may_not_leave_do_not_wall_each_other_in() {
    let mut game = checkers("players=3 sets=2 marbles=6 leaving=forbidden goal=own finish=all");
    while play_computer(&mut game, level(2), 1) {}
    assert_eq!(game.outcome().unwrap().reason, Reason::Finished);
}

#[test]
fn every_level_finishes_under_every_option() {
    for (seed, options) in (0..).zip(race_mixes()) {
        for number in 1..=4 {
            let mut game = Match::new(&ChineseCheckers, &options, None).unwrap();
            // Several sets make for long games and slow nodes.
            let limits = Limits { nodes: options.get("sets").map(|_| 100), ..Limits::default() };
            while let Some(decision) = decide(&game.information_set(), level(number), &limits, seed) {
                game.play(&decision.chosen).unwrap();
            }
            assert_eq!(game.outcome().unwrap().reason, Reason::Finished, "level {number}, {options}");
        }
    }
}

#[test]
fn every_level_finishes_round_parked_marbles() {
    let corner = ["a1", "b1", "b2", "c1", "c2", "c3", "d1", "d2", "d3", "d4"];
    let mut rng = SeededRng::seed_from_u64(1);
    let awkward = ["a1", "b1 b2", "b1 b2 c1", "b1 c1 c2", "d1 d2 d3", "b2 c2 c3"].map(str::to_owned);
    let random = (0..12).map(|n| corner.sample(&mut rng, n % 3 + 1).copied().collect::<Vec<_>>().join(" "));
    for (seed, parked) in (0..).zip(awkward.into_iter().chain(random)) {
        for number in 1..=4 {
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
    for number in 1..=4 {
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
fn an_opening_is_played_the_same_under_every_rule_of_finishing() {
    for number in 1..=5 {
        let opening = |goal: &str| {
            let mut game = checkers(&format!("goal={goal}"));
            (0..6).for_each(|_| assert!(play_computer(&mut game, level(number), 3)));
            game.moves()
        };
        assert_eq!(opening("reachable"), opening("filled"), "level {number}");
    }
}

#[test]
fn level_1_always_heads_forward_in_the_middle_game() {
    let mut game = checkers("");
    for _ in 0..60 {
        let (seat, before) = (game.to_move().index(), game.view(Viewer::Omniscient));
        play_computer(&mut game, level(1), 2);
        assert!(game.view(Viewer::Omniscient).standings[seat].share > before.standings[seat].share);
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
    fn search(state: &dyn crate::rules::GameState, moves: usize) -> bool {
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
    assert_eq!(decide(&game.information_set(), level(5), &limits, 0).unwrap().nodes, 500);
    limits.cancelled.store(true, std::sync::atomic::Ordering::Relaxed);
    let decision = decide(&game.information_set(), level(5), &limits, 0).unwrap();
    assert!(decision.nodes == 0 && game.legal_moves().contains(&decision.chosen));
}

#[test]
fn the_engine_lists_the_moves_that_the_rules_do_and_keeps_its_sums_right() {
    let mut rng = SeededRng::seed_from_u64(2);
    for options in race_mixes() {
        let variant = Variant::new(&options);
        let network = Network::trained(&variant, &variant.starting_armies());
        let mut field = SearchPosition::new(&variant, &variant.starting_armies(), network);
        for seat in variant.armies().cycle().take(200) {
            let occupied = Variant::occupied(field.armies());
            for from in field.armies()[seat.index()].iter() {
                assert_eq!(field.targets(seat, from), variant.targets(occupied, seat, from), "{options}");
            }
            let mut moves = Vec::new();
            field.list_moves(seat, 0, &mut moves);
            let Some(&ends) = moves.choose(&mut rng) else { continue };
            let foreseen: Vec<i32> = variant.armies().map(|other| field.to_go_after(other, seat, ends)).collect();
            field.make_move(seat, ends);
            let afresh = SearchPosition::new(&variant, field.armies(), network);
            assert!(variant.armies().map(|other| afresh.to_go(other, Tempo::of(other == seat))).eq(foreseen));
        }
    }
}

#[test]
fn a_full_width_search_agrees_with_plain_negamax() {
    fn negamax(field: &SearchPosition, army: Seat, depth: u32) -> i32 {
        let mut moves = Vec::new();
        field.list_moves(army, 0, &mut moves);
        let score = |ends| {
            let mut next = field.clone();
            next.make_move(army, ends);
            if depth == 1 {
                field.evaluate_move(army, ends) - MOVE / 2
            } else {
                -negamax(&next, army.rival(), depth - 1)
            }
        };
        moves.into_iter().map(score).max().unwrap()
    }
    let mut game = checkers("");
    for _ in 0..8 {
        (0..5).for_each(|_| assert!(play_computer(&mut game, level(2), 1)));
        let race = Race::new(game.options(), Some(&text(&game))).unwrap();
        let field = SearchPosition::new(race.variant(), race.armies(), Network::trained(race.variant(), race.armies()));
        let (army, mut moves) = (game.to_move(), Vec::new());
        field.list_moves(army, 0, &mut moves);
        let moves: Vec<_> = moves.into_iter().map(|ends| (ends, 0)).collect();
        let plan = search::best_move(&field, army, &moves, 3, &mut Budget::new(&Limits::default(), 1 << 16)).unwrap();
        assert_eq!((plan.depth, plan.score), (3, negamax(&field, army, 3)));
    }
}

#[test]
fn the_book_is_legal_and_varied_for_either_seat_to_start() {
    for first in ["first=1", "first=2"] {
        let opening = |seed| {
            let mut game = checkers(first);
            for _ in 0..4 {
                let decision = decide(&game.information_set(), level(5), &Limits::default(), seed).unwrap();
                assert_eq!(decision.nodes, 0, "out of the book");
                game.play(&decision.chosen).unwrap();
            }
            text(&game)
        };
        assert!((0..20).map(opening).collect::<BTreeSet<_>>().len() >= 10);
    }
    include_str!("../../../../assets/games/chinese-checkers/openings.txt")
        .lines()
        .for_each(|line| play(&mut checkers(""), line));
}

#[test]
fn level_5_is_not_denied_by_a_rival_who_keeps_a_marble_at_home() {
    let limits = Limits { nodes: Some(2_000), ..Limits::default() };
    for parked in ["a1", "b2", "c1"].map(hole) {
        let mut game = checkers("");
        while let Some(decision) = decide(&game.information_set(), level(5), &limits, 0) {
            game.play(&decision.chosen).unwrap();
            let others =
                game.legal_moves().into_iter().filter_map(|legal| legal.ends()).filter(|&(from, _)| from != parked);
            let row = |hole| STAR.distance(hole, Corner(3)) as i32;
            if let Some((from, to)) = others.max_by_key(|&(from, to)| (row(to) - row(from), -row(from))) {
                game.play(&Move::go(from, to)).unwrap();
            }
        }
        assert_eq!(ending(&game), "1 finished");
    }
}

#[test]
fn a_partner_gets_a_ladder_built() {
    // Seat 3 runs down e7-m7 once j7 is filled, and seat 1 could gain more for itself alone by j8-h7.
    let position = position(&["j8 f7 h7 l7", "m1", "e7", "e13"], 1);
    let choice = |teams| choice(&game(ID, &format!("players=4 teams={teams}"), Some(&position)), 5, 0);
    assert_eq!(choice("partners"), "j8-j7");
    assert_ne!(choice("none"), "j8-j7");
}

#[test]
fn the_end_of_a_race_is_proved_and_its_start_is_not() {
    let solved = |game: &Match| {
        let solution =
            solve(&game.information_set(), SolveGoal::default(), &Limits { nodes: Some(20_000), ..Limits::default() });
        (solution.verdict, solution.line.len())
    };
    let [near, far] = ["a1 b1 b2 c1 c2 c3 d1 d2 d3 f8", "q1 p1 p2 o1 o2 o3 n1 n2 n3 j1"];
    assert_eq!(solved(&arranged("", &[near, far])), (Verdict::Win, 3));
    assert_eq!(solved(&game(ID, "", Some(&position(&[&near.replace("f8", "e8"), far], 2)))), (Verdict::Loss, 2));
    assert_eq!(solved(&checkers("")), (Verdict::Unknown, 0));
}

#[test]
fn the_crossing_is_solved_in_the_27_moves_that_are_its_minimum() {
    let mut game = checkers("players=1");
    let limits = Limits { nodes: Some(800_000), ..Limits::default() };
    let solution = solve(&game.information_set(), SolveGoal::default(), &limits);
    assert_eq!((solution.verdict, solution.line.len(), solution.is_shortest), (Verdict::Win, 27, false));
    for step in &solution.line {
        game.play(step).unwrap();
    }
    assert_eq!(ending(&game), "1 finished");
}

#[test]
fn level_5_finishes_with_every_network_and_under_every_rule_of_the_crossing() {
    let limits = Limits { nodes: Some(200), ..Limits::default() };
    let solo =
        ["marbles=6", "hops=long", "corners=closed", "leaving=forbidden"].map(|rule| format!("players=1 {rule}"));
    let others = ["marbles=6", "marbles=15", "hops=long", "players=3", "players=6 teams=partners"];
    for chosen in solo.iter().map(String::as_str).chain(others) {
        let mut game = checkers(chosen);
        while let Some(decision) = decide(&game.information_set(), level(5), &limits, 0) {
            game.play(&decision.chosen).unwrap();
        }
        assert_eq!(game.outcome().unwrap().reason, Reason::Finished, "{chosen}");
    }
}
