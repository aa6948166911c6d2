//! Playing through sockets.

use std::fs;

use super::harness::*;
use crate::{
    online::{
        Rejection,
        protocol::{ArmyChoice, ClientMessage, NewRoom, Request, ServerMessage, Target},
        view_patch::ViewPatch,
    },
    room::Change,
    server::state::testing::*,
};

fn await_change(client: &mut Client, is_awaited: impl Fn(&Change<ViewPatch>) -> bool) {
    client.until(|message| match message {
        ServerMessage::Changes { changes, .. } => changes.iter().any(&is_awaited).then_some(()),
        _ => None,
    });
}

#[test]
fn a_game_goes_on_after_a_restart_and_a_resent_move_counts_once() {
    let mut server = TestServer::start(&["--public-url", "https://play.example.org"]);
    let (mut first, code) = server.host(0, "human human");
    let mut second = server.enter(&code, 1);
    second.request(join(1, ArmyChoice::Dealt, true)).unwrap();
    first.request_with_id(7, move_at(0, "a1-a2")).unwrap();
    await_change(&mut second, |change| matches!(change, Change::Played(_)));

    server.restart();
    assert_eq!(first.closed(), Rejection::Unavailable);
    let mut first = server.hello(create(0, "human human"));
    first.request_with_id(7, move_at(0, "a1-a2")).unwrap();
    first.send(&ClientMessage::Resync);
    let (room, game) = first.snapshot();
    assert_eq!((&room.code, room.you, game.plies.len()), (&code, Some(seat(0)), 1));
    assert_eq!(room.public_url.as_deref(), Some("https://play.example.org"));
    server.enter(&code, 1).request(move_at(1, "d4-d3")).unwrap();

    for file in fs::read_dir(server.folder.path()).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).contains(token(1).expose()));
    }
}

#[test]
fn the_computer_replies_to_someone_who_has_gone() {
    let server = TestServer::start(&[]);
    let (mut person, code) = server.host(0, "human level1");
    person.request(move_at(0, "a1-a2")).unwrap();
    drop(person);
    let mut list = server.hello(Target::List(vec![(code, token(0))]));
    while !list
        .until(|message| if let ServerMessage::Rooms(rooms) = message { Some(rooms[0].awaits_you) } else { None })
    {
        list.send(&ClientMessage::Resync);
    }
}

#[test]
fn a_seat_shows_who_is_connected_and_a_stand_in_ends_on_their_return() {
    let server = TestServer::start(&[]);
    let (first, code) = server.host(0, "human human");
    let mut second = server.enter(&code, 1);
    second.request(join(1, ArmyChoice::Dealt, true)).unwrap();
    assert_eq!(second.request(Request::StandIn(seat(0))), Err(Rejection::NotAbsent));
    drop(first);
    second.until(|message| {
        matches!(message, ServerMessage::Room(room) if !room.person(seat(0)).unwrap().is_connected).then_some(())
    });
    second.request(Request::StandIn(seat(0))).unwrap();
    await_change(&mut second, |change| matches!(change, Change::Played(_)));

    let (room, _) = server.enter(&code, 0).snapshot();
    let returned = room.person(seat(0)).unwrap();
    assert!(returned.is_connected && !returned.has_stand_in);
}

#[test]
fn a_clock_runs_out_with_no_message_from_anyone() {
    let server = TestServer::start(&[]);
    let room = NewRoom { clock: "1s".parse().ok(), ..new_room("pong-hau-ki", "", "human level1") };
    let mut person = server.hello(Target::Create { room: Box::new(room), token: token(0) });
    person.request(join(0, ArmyChoice::Dealt, true)).unwrap();
    await_change(&mut person, |change| *change == Change::Terminated);
}

#[test]
fn a_list_has_only_rooms_in_which_the_token_has_a_seat_and_uses_no_guesses() {
    let server = TestServer::start(&["--guesses-per-hour", "1"]);
    let (_host, code) = server.host(0, "human human");
    let mut rooms = vec![("AAAAAA".parse().unwrap(), token(0)); 28];
    rooms.extend([(code.clone(), token(1)), (code.clone(), token(0))]);
    let listed = server.hello(Target::List(rooms.clone())).until(|message| match message {
        ServerMessage::Rooms(listed) => Some(listed),
        _ => None,
    });
    assert_eq!(listed.iter().map(|room| &room.code).collect::<Vec<_>>(), [&code]);
    assert_eq!(server.enter(&code, 1).snapshot().0.you, None);

    rooms.push((code, token(2)));
    assert_eq!(server.hello(Target::List(rooms)).closed(), Rejection::BadMessage);
}
