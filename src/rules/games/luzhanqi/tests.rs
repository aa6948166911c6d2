use std::collections::BTreeSet;

use rand::SeedableRng;

use super::{Army, ArmyError, ID, map::TWO_SEAT_MAP};
use crate::{
    ai::SeededRng,
    rules::{GameEvent, Match, Refusal, Seat, Viewer, notation, testing::*},
};

/// A game with `pieces`, both flags, and a movable piece for each seat.
fn with(chosen: &str, pieces: &str) -> Match {
    set_up(ID, chosen, &format!("{pieces} b1=F b12=f e1=P e12=p"), 1)
}

fn seen(game: &Match, seat: usize) -> String {
    notation::write_position(game.layout(), &game.view(Viewer::Seat(Seat::from_index(seat - 1))))
}

fn on(game: &Match, name: &str) -> String {
    notation::text_at(&game.view(Viewer::Omniscient), TWO_SEAT_MAP.layout.find(name).unwrap())
}

#[test]
fn the_map_has_133_lines_of_which_35_are_railways() {
    assert_eq!(
        (TWO_SEAT_MAP.layout.lines().len(), TWO_SEAT_MAP.layout.lines().iter().filter(|line| line.is_railway).count()),
        (133, 35)
    );
}

#[test]
fn battles() {
    let survivor = |chosen, attacker: char, defender: char| {
        let mut game = with(chosen, &format!("a6={attacker} a7={defender}"));
        play(&mut game, "a6-a7");
        assert_eq!((on(&game, "a6").as_str(), ending(&game).as_str()), (".", "-"));
        on(&game, "a7")
    };
    let battles = [('M', 'g'), ('C', 't'), ('D', 'd'), ('X', 'm'), ('M', 'x'), ('X', 'l'), ('E', 'l'), ('M', 'l')];
    assert_eq!(
        battles.map(|(attacker, defender)| survivor("", attacker, defender)),
        ["M", "t", ".", ".", ".", ".", "E", "l"]
    );
    assert_eq!(['M', 'E'].map(|attacker| survivor("mines=spent", attacker, 'l')), [".", "E"]);
}

#[test]
fn any_piece_takes_the_flag() {
    for attacker in "MGDBRTCPEX".chars() {
        let mut game = with("", &format!("b11={attacker}"));
        play(&mut game, "b11-b12");
        assert_eq!(ending(&game), "1 flag");
    }
}

#[test]
fn a_side_with_no_move_loses_and_seventy_quiet_moves_draw() {
    let mut game = set_up(ID, "", "b1=F b12=f a12=l d12=m a6=M a7=e", 1);
    play(&mut game, "a6-a7");
    assert_eq!(ending(&game), "1 no-move");
    assert_eq!(wander(&mut with("", "a6=M c6=C a7=m c7=c")), (70, "quiet".to_owned()));
}

#[test]
fn only_an_engineer_turns_corners_and_its_route_names_them() {
    assert_eq!(refusal(&mut with("", "a3=M"), "a3-c11"), Refusal::RailwayCorner);
    let mut game = with("", "a3=E a7=C");
    let GameEvent::Moved { path, .. } = &game.play_text("a3-c11").unwrap()[0].events[0] else { panic!() };
    assert_eq!(*path, TWO_SEAT_MAP.layout.find_all("a3 a6 e6 e11 c11").collect::<Vec<_>>());
}

#[test]
fn what_may_not_move_or_be_attacked() {
    let mut game = with("", "d1=M a2=L b6=G b7=c c6=D b5=e");
    let attempts = ["d1-d2", "a2-a3", "b1-b2", "b6-b7", "b6-b5"];
    let refusals = [Refusal::InHeadquarters, Refusal::Immobile, Refusal::Immobile, Refusal::Mountains, Refusal::InCamp];
    assert_eq!(attempts.map(|attempt| refusal(&mut game, attempt)), refusals);
}

#[test]
fn a_reserve_comes_out_once_after_a_mine_is_lost() {
    assert_eq!(refusal(&mut with("", "d1=+M a1=L a2=L b2=L"), "d1-d2"), Refusal::ReserveWaits);
    assert_eq!(refusal(&mut with("reserve=off", "d1=+M a1=L a2=L"), "d1-d2"), Refusal::InHeadquarters);
    let mut game = with("", "d1=+M a1=L a2=L");
    play(&mut game, "d1-d2 e12-e11 d2-d1 e11-e12");
    assert_eq!(refusal(&mut game, "d1-d2"), Refusal::InHeadquarters);
}

#[test]
fn a_hidden_game_shows_only_a_flag_whose_marshal_is_gone_until_it_ends() {
    let after_battle = |chosen| {
        let mut game = with(chosen, "a6=X a7=m d12=+c c2=M b11=E");
        assert!(seen(&game, 1).starts_with(".?.??/"));
        play(&mut game, "a6-a7");
        let view = game.view(Viewer::Seat(Seat::FIRST));
        assert_eq!(view.pieces.iter().filter(|piece| piece.point().is_none() && !piece.face.is_known()).count(), 1);
        game
    };
    assert!(seen(&after_battle("mode=hidden"), 1).starts_with(".f.??/"));
    let mut game = after_battle("mode=hidden marshal=secret");
    assert!(seen(&game, 1).starts_with(".?.??/"));
    play(&mut game, "e12-e11 b11-b12");
    assert_eq!([seen(&game, 1), seen(&game, 2)], [text(&game), text(&game)]);
}

#[test]
fn the_first_piece_turned_is_the_movers_colour() {
    let mut game = set_up(ID, "mode=flip", "a1=*m a2=*F b2=*f", 1);
    assert!(seen(&game, 1).ends_with("/*?*?.../*?.... 1"));
    assert_eq!(refusal(&mut game, "a1-b1"), Refusal::FaceDown);
    play(&mut game, "^a1");
    assert!(text(&game).ends_with("/*f*F.../M.... 2"));
    play(&mut game, "^b2");
    assert_eq!((on(&game, "b2").as_str(), refusal(&mut game, "a1-a2")), ("F", Refusal::FaceDown));
}

#[test]
fn in_the_flip_game_mines_guard_the_flag() {
    assert_eq!(refusal(&mut with("mode=flip", "b11=M a4=*l"), "b11-b12"), Refusal::FlagGuarded);
    assert!(with("mode=flip flag=any-time", "b11=M a4=*l").play_text("b11-b12").is_ok());
}

#[test]
fn ready_made_and_random_armies_are_legal_and_varied() {
    assert!(Army::READY_MADE.iter().all(|(_, text)| text.parse::<Army>().is_ok_and(|army| army.to_string() == *text)));
    let mut rng = SeededRng::seed_from_u64(0);
    let armies: BTreeSet<String> = (0..500).map(|_| Army::random(&mut rng).to_string()).collect();
    assert_eq!(armies.len(), 500);
    assert!(armies.iter().all(|text| text.parse::<Army>().is_ok() && !text[30..].contains(['M', 'G', 'D', 'X'])));
}

#[test]
fn a_misplaced_piece_is_explained() {
    let army: Army = Army::READY_MADE[0].1.parse().unwrap();
    let swap = |[a, b]: [&str; 2]| {
        army.swapped(
            TWO_SEAT_MAP.arms(2)[0],
            TWO_SEAT_MAP.layout.find(a).unwrap(),
            TWO_SEAT_MAP.layout.find(b).unwrap(),
        )
        .err()
    };
    let swaps = [["b1", "c2"], ["a1", "a3"], ["a5", "a6"], ["a6", "b5"], ["a6", "a7"], ["b1", "d1"]];
    let errors = [ArmyError::Flag, ArmyError::Mine, ArmyError::Bomb, ArmyError::Camp, ArmyError::OtherSide].map(Some);
    assert_eq!(swaps.map(swap).to_vec(), [errors.as_slice(), &[None]].concat());
}
