use rand::{SeedableRng, seq::IndexedRandom};

use super::*;
use crate::{
    ai::{
        Grade, Strategy, Style,
        analysis::{advice::advise, puzzle::Puzzle, review::review_move},
        registry::decide_with_skill,
    },
    rules::{Match, Options, catalogue, notation, testing::*},
};

fn dealt(options: &Options, seed: u64) -> Match {
    Match::dealt(catalogue::find(ID).unwrap(), options, seed).unwrap()
}

fn few_nodes() -> Limits {
    Limits { nodes: Some(3_000), ..Limits::default() }
}

#[test]
fn the_bitboard_has_the_rules_moves_outcomes_and_history() {
    let mut rng = SeededRng::seed_from_u64(1);
    for (seed, rule_set) in (0..4).zip(RULE_SETS.iter().cycle()) {
        let mut game = dealt(&options(&format!("rules={rule_set}")), seed);
        let mut keys = Vec::new();
        while game.outcome().is_none() && game.plies().len() < 250 {
            let (board, past) = read_history(&game.information_set());
            assert!(keys.ends_with(&past));
            keys.push(board.key());
            let (moves, legal) = (board.moves(), game.legal_moves());
            assert!(moves.len() == legal.len() && moves.iter().all(|&it| legal.contains(&action(it).into())));
            let &chosen = moves.choose(&mut rng).unwrap();
            game.play(&action(chosen).into()).unwrap();
            let outcomes = match chosen.is_turn() {
                true => board.turns(chosen.to).map(|(next, _)| next).collect(),
                false => vec![board.after(chosen)],
            };
            let (now, _) = read_history(&game.information_set());
            let seen = |it: &Board| (it.pieces, it.face_down, it.pool, it.mover, it.quiet_moves);
            assert!(outcomes.iter().any(|next| seen(next) == seen(&now)), "{}", game.position());
        }
    }
}

#[test]
fn moves_hints_and_verdicts_do_not_depend_on_what_lies_face_down() {
    // The second shuffle has the top and bottom rows swapped.
    let [top, middle, bottom] = ["*P*a*R*n*c*P*k*B", "*p*N*C*p*A*r*P*b/*K*p*b*P*n*C*a*R", "*r*B*p*A*P*c*N*p"];
    let [one, other] = [[top, middle, bottom], [bottom, middle, top]].map(|rows| {
        let mut game = game(ID, "", Some(&format!("{} 1", rows.join("/"))));
        play(&mut game, "^c3 ^d3 ^c2");
        game
    });
    assert_ne!(one.position(), other.position());
    let answers = |game: &Match| {
        let info_set = game.information_set();
        let moves = [1, 2, 3, 4, 5].map(|number| crate::ai::decide(&info_set, level(number), &few_nodes(), 7));
        let turn = notation::read_move(game.layout(), "^c4").unwrap();
        (moves, advise(&info_set, &few_nodes()), review_move(&info_set, &turn, &few_nodes()))
    };
    assert_eq!(answers(&one), answers(&other));
}

#[test]
fn it_turns_a_piece_beside_an_enemy_only_if_the_pieces_left_favour_that() {
    let weights = weights(&dealt(&Options::default(), 0).information_set());
    // An enemy elephant on a4 is walled in by b4 and a3. The far corner is face down too, and each side has a free piece.
    let gain_of_turning_beside_it = |pool: [[u8; KINDS]; 2]| {
        let ranks = read_board(&dealt(&Options::default(), 0).information_set()).ranks;
        let mut board = Board::new(ranks, 1 << 1 | 1 << 8 | 1 << 31, pool, 0);
        board.put(1, 2, 0);
        board.put(1, 6, 24);
        board.put(0, 3, 21);
        let moves = vec![(Move::turn(1), 0), (Move::turn(31), 0)];
        let root = Root { moves, wanted: (2, None), depth: 3, has_quiescence: true };
        let (ranked, _) = search::rank_moves(&board, &[], &root, weights, &mut Budget::new(&few_nodes(), 0));
        (ranked[0].1 - ranked[1].1) * if ranked[0].0.to == 1 { 1 } else { -1 }
    };
    assert!(gain_of_turning_beside_it([[1, 2, 0, 0, 0, 0, 0], [0; KINDS]]) > 0);
    assert!(gain_of_turning_beside_it([[0, 0, 0, 1, 2, 0, 0], [0; KINDS]]) < 0);
}

#[test]
fn a_general_is_worth_more_once_the_enemy_soldiers_are_gone() {
    let worth = |soldiers: &str| {
        let [with, without] = ["a1=K", ""].map(|general| {
            let info_set = set_up(ID, "", &format!("{general} b1=R h4=a {soldiers}"), 1).information_set();
            weights(&info_set).material(&read_board(&info_set))
        });
        with - without
    };
    assert!(worth("") > worth("e4=p f4=p g4=p"));
}

#[test]
fn level_3_hunts_down_the_last_pieces() {
    for pieces in ["a1=A b1=B h4=n", "a1=A a2=A h4=r g1=p", "a1=K a4=R b2=B h3=n f2=c"] {
        let mut game = set_up(ID, "", pieces, 1);
        while play_computer(&mut game, level(3), 0) {}
        assert!(ending(&game).starts_with('1'), "{pieces}: {}", ending(&game));
    }
}

#[test]
fn each_style_chooses_more_of_the_moves_that_suit_it_than_a_balanced_player_does() {
    let styles = [Style::Rusher, Style::Builder, Style::Blocker, Style::Trader];
    let (mut game, mut leads) = (dealt(&Options::default(), 1), [0; 4]);
    while game.plies().len() < 120 && play_computer(&mut game, Strategy::Random, 0) {
        let info_set = game.information_set();
        let board = read_board(&info_set);
        let choose = |style| {
            let chosen = decide_with_skill(&info_set, 1.0, style, &Limits::default(), 0).unwrap().chosen;
            board.moves().into_iter().find(|&it| Some(action(it)) == Action::of(&chosen)).unwrap()
        };
        let plain = choose(Style::Balanced);
        for (lead, style) in leads.iter_mut().zip(styles) {
            *lead += (levels::suits(style, &board, choose(style)) - levels::suits(style, &board, plain)).signum();
        }
    }
    assert!(leads.iter().all(|&lead| lead > 0), "{leads:?}");
}

#[test]
fn faulty_weights_are_named_with_their_file_and_field() {
    assert!(RULE_SETS.iter().all(|name| read_weights(WEIGHTS_FILE, name).is_ok()));
    let cause = read_weights(&WEIGHTS_FILE.replace("stalked", "stalks"), "taiwan").unwrap_err();
    assert!(cause.contains("banqi/weights.toml") && cause.contains("`stalked`"), "{cause}");
}

#[test]
fn a_puzzle_hides_nothing() {
    let rules = catalogue::find(ID).unwrap();
    for seed in 0..3 {
        let puzzle = Puzzle::new(rules, Grade::Easy, seed, &Limits::default()).unwrap();
        assert!(!puzzle.start(rules).unwrap().has_unknown_pieces(), "{puzzle:?}");
    }
}
