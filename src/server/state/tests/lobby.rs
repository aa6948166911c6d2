//! Creating a room, and what happens before its first game.

use crate::{
    ai::Player,
    online::{
        Rejection,
        protocol::{ArmyChoice, NewRoom, Occupant, Request},
    },
    rules::{
        GameRules, Viewer,
        games::luzhanqi::{Army, Luzhanqi},
        testing::game,
    },
    server::state::{creation, testing::*},
};

fn three_seats() -> TestRoom {
    TestRoom::new(new_room("chinese-checkers", "players=3", "human human human"))
}

fn unready(person: usize) -> Request {
    join(person, ArmyChoice::Dealt, false)
}

fn join_at(index: usize, name: &str) -> Request {
    Request::Join {
        name: name.to_owned(),
        portrait: None,
        seat: Some(seat(index)),
        army: ArmyChoice::Dealt,
        is_ready: false,
    }
}

#[test]
fn a_room_that_cannot_be_played_is_refused() {
    let two = || new_room("two-eats-one", "", "human human");
    let mut coloured = two();
    coloured.seats[0].colour = "\"]".to_owned();
    for room in [
        new_room("go", "", "human human"),
        new_room("two-eats-one", "layout=nine", "human human"),
        new_room("two-eats-one", "", "human"),
        new_room("two-eats-one", "", "level1 level2"),
        NewRoom { position: Some("nonsense".to_owned()), ..two() },
        NewRoom { moves: vec!["a1-d4".to_owned()], ..two() },
        NewRoom { moves: vec!["resign1".to_owned()], ..two() },
        coloured,
    ] {
        assert!(matches!(creation(room.clone(), hash(0), 0, 0), Err(Rejection::BadSetup(_))), "{room:?}");
    }
}

#[test]
fn a_game_with_unknown_pieces_takes_no_start_from_its_creator() {
    for mode in ["mode=hidden", "mode=flip"] {
        let plain = || new_room("luzhanqi", mode, "human human");
        for room in [
            NewRoom { seed: Some(1), ..plain() },
            NewRoom { position: Some(game("luzhanqi", mode, None).position()), ..plain() },
            NewRoom { moves: vec!["a6-a7".to_owned()], ..plain() },
        ] {
            assert_eq!(creation(room, hash(0), 0, 0), Err(Rejection::SecretsGivenAway));
        }
    }
}

#[test]
fn the_game_starts_once_every_seat_is_taken_and_ready() {
    let mut room = three_seats();
    room.send(0, join(0, ArmyChoice::Dealt, true)).unwrap();
    room.send(1, unready(1)).unwrap();
    room.send(0, Request::SetPlayer { seat: seat(2), player: Player::level(2) }).unwrap();
    assert_eq!(room.play(0, "d10-e11").unwrap_err(), Rejection::NotStarted);
    assert_eq!(room.seen_by(0).status.legal, None);
    assert!(room.send(1, Request::SetReady(true)).unwrap().replaces_game);

    let started = room.seen_by(0);
    assert!(started.status.legal.is_some());
    for tag in ["[Seat2 \"Person 1\"]", "[Player2 \"human\"]", "[Seat3 \"Computer, level 2\"]", "[GameId "] {
        assert!(started.record.as_ref().unwrap().contains(tag), "{tag}");
    }
    assert_eq!(room.refusal(2, unready(2)), Rejection::AlreadyStarted);
    assert_eq!(room.refusal(1, Request::Leave), Rejection::AlreadyStarted);
    room.restart();
}

#[test]
fn a_seat_has_one_person_and_a_person_one_seat() {
    let mut room = three_seats();
    room.send(0, join_at(2, "Mei")).unwrap();
    assert_eq!(room.refusal(1, join_at(2, "Jo")), Rejection::SeatTaken);
    assert_eq!(room.refusal(1, join_at(255, "Jo")), Rejection::NoSuchSeat);
    assert_eq!(room.refusal(1, join_at(0, &"long".repeat(7))), Rejection::BadName);
    room.send(0, join_at(1, " Mei\nLi ")).unwrap();
    assert_eq!(room.info().person(seat(1)).unwrap().name, "Mei Li");
    assert_eq!(room.info().seats[2].occupant, Occupant::Free);
    room.send(1, unready(1)).unwrap();
    room.send(2, unready(2)).unwrap();
    assert_eq!(room.refusal(3, unready(3)), Rejection::RoomFull);
}

#[test]
fn the_host_is_the_creator_or_else_whoever_came_first() {
    let mut room = three_seats();
    room.send(1, join_at(2, "")).unwrap();
    room.send(2, join_at(0, "")).unwrap();
    assert_eq!(room.info().host, Some(seat(2)));
    room.send(0, unready(0)).unwrap();
    assert_eq!(room.info().host, Some(seat(1)));
    for request in [Request::Lock(true), Request::Remove(seat(0)), Request::Swap(seat(0), seat(1))] {
        assert_eq!(room.refusal(1, request.clone()), Rejection::NotHost);
        assert_eq!(room.refusal(9, request), Rejection::NotSeated);
    }
    assert_eq!(room.refusal(0, Request::Swap(seat(0), seat(3))), Rejection::NoSuchSeat);
    assert_eq!(room.refusal(0, Request::SetPlayer { seat: seat(0), player: Player::level(1) }), Rejection::SeatTaken);
    room.send(0, Request::Leave).unwrap();
    assert_eq!(room.info().host, Some(seat(2)));
    room.restart();
}

#[test]
fn a_lock_and_a_removal_keep_people_out() {
    let mut room = three_seats();
    room.send(0, unready(0)).unwrap();
    room.send(1, unready(1)).unwrap();
    room.send(0, Request::Remove(seat(1))).unwrap();
    assert_eq!(room.refusal(1, unready(1)), Rejection::Removed);
    room.send(0, Request::Lock(true)).unwrap();
    room.restart();
    assert_eq!(room.refusal(2, unready(2)), Rejection::Locked);
    assert_eq!(room.state.admit(&hash(0)), Ok(()));

    room.send(0, Request::Leave).unwrap();
    assert_eq!(room.state.admit(&hash(2)), Ok(()), "an empty room unlocks");
}

#[test]
fn an_army_and_readiness_follow_their_person_through_a_swap() {
    let army = Army::ready_made().next().unwrap().1;
    let arm = Luzhanqi.arms(&Default::default())[1];
    let mut room = TestRoom::new(new_room("luzhanqi", "mode=hidden", "human human"));
    let bad_army = room.refusal(0, join(0, ArmyChoice::Given("FFF".to_owned()), true));
    assert!(matches!(bad_army, Rejection::Game { .. }));
    room.send(0, join(0, ArmyChoice::Given(army.to_string()), true)).unwrap();
    room.send(0, Request::Swap(seat(0), seat(1))).unwrap();
    assert_eq!(Army::from_view(&room.seen_by(1).status.view, arm), Ok(army.clone()));
    assert!(room.seen_by(0).status.view.pieces.iter().all(|piece| !piece.face.is_known()));

    room.send(1, join(1, ArmyChoice::Arrange, true)).unwrap();
    assert_eq!(room.seen_by(0).status.arranging, [seat(0)]);
    assert_eq!(Army::from_view(&room.game().view(Viewer::Omniscient), arm), Ok(army));
}
