use super::{
    GraphPosition,
    settings::{self, SETTINGS},
    tablebases,
};
use crate::{
    ai::{
        self, Limits, SolveGoal, Strategy, Verdict,
        alpha_beta::{evaluator::Evaluator, perfect::Solved},
        search::score::shifted,
    },
    rules::{
        GameRules, Match, Seat,
        board::Board,
        catalogue::GAMES,
        families::graph::{self, SMALL},
        testing::*,
    },
};

fn family() -> impl Iterator<Item = &'static dyn GameRules> {
    GAMES.iter().copied().filter(|&game| graph::includes(game))
}

fn board(game: &Match) -> GraphPosition<SMALL> {
    GraphPosition::read(game.game(), game.options(), &text(game)).unwrap()
}

#[test]
fn every_games_settings_and_weights_are_read() {
    assert_eq!(family().filter_map(|game| settings::read(game).err()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_game_that_is_said_to_be_small_fits_its_tablebase_under_every_option() {
    for rules in family().filter(|&game| SETTINGS.of(game).tablebase > 0 && !SETTINGS.of(game).acyclic) {
        for options in option_mixes(rules) {
            let table = tablebases::covering(&board(&Match::new(rules, &options, None).unwrap()));
            assert!(table.is_some_and(|table| table.positions() > 1), "{} {options}", rules.info().id);
        }
    }
}

#[test]
fn the_solver_gives_the_known_values_and_lengths() {
    let known = [
        ("pong-hau-ki", "", Verdict::Draw, None),
        ("three-in-a-row", "", Verdict::Win, Some(9)),
        ("three-in-a-row", "centre=barred", Verdict::Draw, None),
        ("four-dragons", "", Verdict::Draw, None),
        ("ox-horn", "", Verdict::Draw, None),
        ("ox-horn", "points=13 first=herders", Verdict::Draw, None),
        ("ox-horn", "herders=free", Verdict::Loss, Some(50)),
        ("ox-horn", "herders=free first=herders", Verdict::Win, Some(43)),
        ("ox-horn", "herders=free points=13", Verdict::Loss, None),
        ("hare-and-wolves", "", Verdict::Win, None),
        ("cat-and-mouse", "", Verdict::Win, Some(19)),
        ("follow", "", Verdict::Loss, Some(19)),
        ("chicken-feathers", "", Verdict::Loss, Some(10)),
        ("chicken-feathers", "rules=chant", Verdict::Loss, Some(8)),
        ("uneven", "", Verdict::Win, None),
    ];
    for (id, options, verdict, moves) in known {
        let solution = ai::solve(&game(id, options, None).information_set(), SolveGoal::default(), &Limits::default());
        assert_eq!((solution.verdict, moves.map(|_| solution.line.len())), (verdict, moves), "{id} {options}");
    }
}

#[test]
fn in_the_lanes_only_the_move_that_nim_gives_wins() {
    let start = game("uneven", "", None);
    let wins = |next: &_| board(&start.with_moves([next]).unwrap()).exact_score() < 0;
    let winning: Vec<_> = start.legal_moves().into_iter().filter(wins).collect();
    assert_eq!(crate::rules::notation::write_moves(start.layout(), &winning), "g1-g8");
}

#[test]
fn every_score_is_the_best_of_its_moves_and_level_5_keeps_it() {
    for id in ["pong-hau-ki", "three-in-a-row", "ox-horn", "cat-and-mouse", "follow", "chicken-feathers", "uneven"] {
        for seed in 0..4 {
            let mut game = game(id, "", None);
            while game.outcome().is_none() && game.plies().len() < 8 {
                let before = board(&game);
                let score_after = |next: &GraphPosition<SMALL>| {
                    shifted(next.exact_score() * if next.to_move() == before.to_move() { 1 } else { -1 }, -1)
                };
                let after = |action| {
                    let mut next = before;
                    next.apply(action);
                    score_after(&next)
                };
                assert_eq!(before.actions().into_iter().map(after).max(), Some(before.exact_score()), "{id}");
                let is_perfect = game.to_move().index() as u64 == seed % 2;
                play_computer(&mut game, if is_perfect { level(5) } else { Strategy::Random }, seed);
                assert!(!is_perfect || score_after(&board(&game)) == before.exact_score(), "{id}");
            }
        }
    }
}

#[test]
fn level_5_wins_with_the_wolves_against_itself() {
    let mut game = game("hare-and-wolves", "", None);
    while play_computer(&mut game, level(5), 0) {}
    assert_eq!(ending(&game), "1 no-move");
}

#[test]
fn level_3_beats_random_from_either_seat_in_a_game_of_each_kind() {
    for id in ["four-dragons", "cheng-san", "liu-zhou", "wolves-and-sheep", "co-ganh", "chi-zi"] {
        for own in Seat::all(2) {
            let mut game = game(id, "", None);
            while game.outcome().is_none() {
                let strategy = if game.to_move() == own { level(3) } else { Strategy::Random };
                play_computer(&mut game, strategy, 1);
            }
            assert_eq!(game.outcome().unwrap().winners, [own], "{id}");
        }
    }
}
