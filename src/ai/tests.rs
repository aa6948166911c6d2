//! The players of the games of capture.

use super::{
    Level, Limits, Strategy,
    budget::Budget,
    decide,
    duel::{Judge, Search, WIN},
};
use crate::rules::{
    Match, Seat, Viewer, catalogue::GAMES, notation, sheep_and_tigers::Pasture, tank_mule_lion::Position, testing::*,
};

fn level(number: u8) -> Strategy {
    Strategy::Level(Level::nearest(number))
}

fn choice(game: &Match, number: u8, seed: u64) -> String {
    notation::write_move(
        game.layout(),
        &decide(&game.knowledge(), level(number), &Limits::default(), seed).unwrap().chosen,
    )
}

#[test]
fn every_level_has_a_legal_move_in_every_game_however_little_it_may_think() {
    let starts = GAMES.iter().flat_map(|&rules| {
        option_mixes(rules).into_iter().map(move |options| Match::dealt(rules, &options, 0).unwrap())
    });
    for (start, number) in starts.zip((1..=5).cycle()) {
        let decision =
            decide(&start.knowledge(), level(number), &Limits { nodes: Some(1), ..Limits::default() }, 0).unwrap();
        assert!(start.legal_moves().contains(&decision.chosen) && decision.nodes <= 1);
    }
}

fn negamax<B: Judge>(board: &B, depth: u32, ply: i32) -> i32 {
    let actions = board.actions();
    if let Some((winner, _)) = board.ending(!actions.is_empty()) {
        return if winner == Some(board.to_move()) { WIN - ply } else { ply - WIN };
    }
    let after = |action| {
        let mut next = board.clone();
        next.apply(action);
        negamax(&next, depth - 1, ply + 1) * if next.to_move() == board.to_move() { 1 } else { -1 }
    };
    if depth == 0 { board.evaluate() } else { actions.into_iter().map(after).max().unwrap() }
}

#[test]
fn alpha_beta_agrees_with_plain_negamax() {
    fn compare<B: Judge>(id: &str, depth: u32) {
        let mut game = game(id, "", None);
        for _ in 0..12 {
            let (board, limits) = (B::read(game.options(), &text(&game)).unwrap(), Limits::default());
            let actions = board.actions().into_iter().map(|action| (action, 0)).collect();
            let (_, score, _) = Search::new(&mut Budget::new(&limits, u64::MAX), Vec::new(), false)
                .best(&board, actions, depth)
                .unwrap();
            assert_eq!(score, negamax(&board, depth, 0), "{}", text(&game));
            play_computer(&mut game, level(1), 1);
        }
    }
    compare::<Pasture>("sheep-and-tigers", 3);
    compare::<Position>("tank-mule-lion", 2);
}

#[test]
fn level_3_turns_a_won_ending_into_a_win() {
    let endings = [
        ("two-eats-one", "", "a1=1 b1=1 c1=1 d1=1 d4=2"),
        ("sheep-and-tigers", "", "a1=T e1=T a5=1 c5=1"),
        ("tank-mule-lion", "", "d1=K e10=k a1=V i1=V b3=T d10=g"),
        ("luzhanqi", "", "b1=F a2=G c2=E b12=f a12=l c12=l b11=l d8=c"),
        ("luzhanqi", "mode=hidden", "b1=F a2=M e2=G c2=E b2=E b12=f a12=l c12=l b11=l e9=c"),
    ];
    for (id, chosen, pieces) in endings {
        let mut game = set_up(id, chosen, pieces, 1);
        while {
            let number = if game.to_move() == Seat::FIRST { 3 } else { 2 };
            play_computer(&mut game, level(number), 0)
        } {}
        assert!(ending(&game).starts_with('1'), "{id} {chosen}: {}", ending(&game));
    }
}

#[test]
fn level_4_solves_peg_solitaire_in_the_centre() {
    let mut game = game("peg-solitaire", "", None);
    while play_computer(&mut game, level(4), 0) {}
    assert_eq!(game.view(Viewer::Referee).title.unwrap().name, "Genius");
}

#[test]
fn games_that_a_seat_cannot_tell_apart_look_and_are_played_the_same() {
    let ours = "RBCPP/C.D.E/EB.RT/D.E.M/LLPGX/LFC+TX 1";
    // Each battle below goes the same way against either army.
    let hidden = ["lfm+cp/lertl/x.x.t/rd.be/b.c.p/ecdgp", "pltfl/xcrle/b.d.t/ge.bx/r.p.e/cpmdc"]
        .map(|theirs| format!("{theirs}/{ours}"));
    let face_down = |first: &str, last: &str| {
        format!("*{first}*f*F../...../...../...../...../pc.../RB.../...../...../...../...../*{last}.... 1")
    };
    let pairs = [
        ("mode=hidden", hidden, "a6-a7 c7-c6"),
        ("mode=flip", [face_down("m", "X"), face_down("L", "e")], "a6-a7 b7-c7"),
    ];
    for (mode, positions, moves) in pairs {
        let [mut one, mut other] = positions.map(|position| game("luzhanqi", mode, Some(&position)));
        play(&mut one, moves);
        play(&mut other, moves);
        assert_ne!(text(&one), text(&other));
        assert_eq!(one.view(Viewer::Seat(Seat::FIRST)), other.view(Viewer::Seat(Seat::FIRST)));
        assert_eq!((one.plies(), one.legal_moves()), (other.plies(), other.legal_moves()));
        for point in one.layout().points() {
            assert_eq!(one.state().check_pick(point), other.state().check_pick(point));
        }
        for (number, seed) in [1, 2, 3].into_iter().zip(0..) {
            assert_eq!(choice(&one, number, seed), choice(&other, number, seed));
        }
    }
}
