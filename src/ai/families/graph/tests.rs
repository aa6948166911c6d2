use super::{MAX_POSITIONS, position_bound, tablebase};
use crate::{
    ai::{self, Limits, SolveGoal, Strategy, Verdict, search::score::shifted},
    rules::{
        Seat,
        board::Board,
        families::graph::{self, Position},
        testing::*,
    },
};

#[test]
fn the_solver_gives_the_known_values_and_lengths() {
    let known = [
        ("pong-hau-ki", "", Verdict::Draw, 1),
        ("three-in-a-row", "", Verdict::Win, 9),
        ("three-in-a-row", "centre=barred", Verdict::Draw, 1),
        ("ox-horn", "", Verdict::Draw, 1),
        ("ox-horn", "points=13 first=herders", Verdict::Draw, 1),
        ("ox-horn", "herders=free", Verdict::Loss, 50),
        ("ox-horn", "herders=free first=herders", Verdict::Win, 43),
        ("chicken-feathers", "", Verdict::Loss, 10),
        ("chicken-feathers", "rules=chant", Verdict::Loss, 8),
    ];
    for (id, options, verdict, moves) in known {
        let solution = ai::solve(&game(id, options, None).information_set(), SolveGoal::default(), &Limits::default());
        assert_eq!((solution.verdict, solution.line.len()), (verdict, moves), "{id} {options}");
    }
}

#[test]
fn every_score_is_the_best_of_its_moves_and_level_5_keeps_it() {
    for id in ["pong-hau-ki", "three-in-a-row", "ox-horn", "chicken-feathers"] {
        for seed in 0..8 {
            let mut game = game(id, "", None);
            let variant = graph::variant(game.game(), game.options());
            let score = |position: Position| tablebase(position).unwrap().score(&position).unwrap();
            let now = |game: &_| Position::read(variant, &text(game)).unwrap();
            while game.outcome().is_none() && game.plies().len() < 8 {
                let before = now(&game);
                let after = |action| {
                    let mut next = before;
                    next.apply(action);
                    shifted(-score(next), -1)
                };
                assert_eq!(before.actions().into_iter().map(after).max(), Some(score(before)));
                let is_perfect = game.to_move().index() as u64 == seed % 2;
                play_computer(&mut game, if is_perfect { level(5) } else { Strategy::Random }, seed);
                assert!(!is_perfect || shifted(-score(now(&game)), -1) == score(before), "{id}");
            }
        }
    }
}

#[test]
fn a_large_game_is_searched_and_level_3_beats_random_from_either_seat() {
    for id in ["four-dragons", "chi-zi", "four-field-kono", "wolves-and-sheep"] {
        let start = game(id, "", None);
        assert!(position_bound(graph::variant(start.game(), start.options())) > MAX_POSITIONS as f64);
        for own in Seat::all(2) {
            let mut game = start.clone();
            while game.outcome().is_none() {
                let strategy = if game.to_move() == own { level(3) } else { Strategy::Random };
                play_computer(&mut game, strategy, 1);
            }
            assert_eq!(game.outcome().unwrap().winners, [own], "{id}");
        }
    }
}
