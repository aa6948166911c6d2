use super::{RankedPosition, evaluation::evaluate, settings, training::fit};
use crate::{
    ai::{
        self, Limits, SolveGoal, Verdict,
        alpha_beta::evaluator::Evaluator,
        search::score::{WIN, plies_to_end},
    },
    rules::{Match, catalogue, testing::*},
};

const GAMES: [&str; 3] = ["xiangqi", "manchu", "jungle"];

fn decision(game: &Match, nodes: u64) -> ai::Decision {
    ai::decide(&game.information_set(), level(5), &Limits { nodes: Some(nodes), ..Limits::default() }, 0).unwrap()
}

#[test]
fn every_games_settings_and_weights_are_read() {
    for id in GAMES {
        let settings = settings::read(catalogue::find(id).unwrap()).unwrap();
        assert!(settings.weights.iter().filter(|&&pair| pair != [0; 2]).count() > 300, "{id}");
    }
}

#[test]
fn a_position_and_its_mirror_images_are_worth_the_same() {
    for id in ["xiangqi", "jungle"] {
        let mut game = game(id, "", None);
        for _ in 0..30 {
            play_computer(&mut game, level(1), 0);
            let whole = text(&game);
            let (rows, seat) = whole.split_once(' ').unwrap();
            let swap = |it: char| if it.is_uppercase() { it.to_ascii_lowercase() } else { it.to_ascii_uppercase() };
            let turned: String = rows.chars().rev().map(swap).collect();
            let scores = [whole.clone(), format!("{turned} {}", if seat == "1" { 2 } else { 1 })].map(|text| {
                let board = RankedPosition::read(game.game(), game.options(), &text).unwrap();
                evaluate(&board.position, board.settings)
            });
            assert_eq!(scores[0], scores[1], "{whole}");
        }
    }
}

#[test]
fn a_short_win_that_the_selective_search_claims_is_proved_by_the_full_one() {
    let mut proved = 0;
    for (id, seed) in GAMES.into_iter().flat_map(|id| [(id, 0), (id, 1)]) {
        let mut game = game(id, "", None);
        while game.outcome().is_none() {
            let found = decision(&game, 1_500);
            if let Some(plies) = plies_to_end(found.score).filter(|&plies| plies <= 3) {
                let solution = ai::solve(&game.information_set(), SolveGoal::default(), &Limits::default());
                assert!(solution.verdict == Verdict::Win && solution.line.len() <= plies as usize, "{}", text(&game));
                proved += 1;
            }
            game.play(&found.chosen).unwrap();
            play_computer(&mut game, level(1), seed);
        }
    }
    assert!(proved >= 6);
}

#[test]
fn a_side_with_no_move_is_mated_too() {
    let game = set_up("xiangqi", "", "e1=K d10=k c8=P", 1);
    assert_eq!(decision(&game, 2_000).score, WIN - 1);
}

#[test]
fn the_side_that_is_losing_does_not_check_for_ever() {
    let mut game = set_up("xiangqi", "", "f1=K d10=k a1=R i5=r h6=r", 1);
    play(&mut game, "a1-a10 d10-d9 a10-a9 d9-d10 a9-a10 d10-d9 a10-a9 d9-d10");
    let chosen = decision(&game, 5_000).chosen;
    game.play(&chosen).unwrap();
    assert_eq!(ending(&game), "-");
}

#[test]
fn a_side_with_nothing_to_attack_with_is_not_ahead() {
    let game = set_up("xiangqi", "", "d1=K e2=A f1=A c1=B g1=B f10=k", 1);
    assert_eq!(decision(&game, 2_000).score, 0);
}

#[test]
fn a_few_games_of_self_play_give_weights_that_can_be_read() {
    let game = catalogue::find("jungle").unwrap();
    let text = fit(game, 1).unwrap();
    assert!(text.parse::<toml::Table>().unwrap().contains_key("square"));
}
