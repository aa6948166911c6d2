//! `RoomClient`: what it sends, and when it sends it again.

use super::{
    ClientEvent, Rejection, RoomClient,
    protocol::{ClientMessage, Reaction, Request, ServerMessage, Target, VERSION, encode},
    testing::{FakeServer, SETUPS, code, new_room, token},
};
use crate::{
    room::{Command, SeatAction},
    rules::Seat,
};

fn sent(client: &mut RoomClient) -> Vec<ClientMessage> {
    client.take_outgoing().iter().map(|text| serde_json::from_str(text).unwrap()).collect()
}

fn hear(client: &mut RoomClient, message: &ServerMessage) -> Option<ClientEvent> {
    client.receive(&encode(message))
}

fn hello() -> ClientMessage {
    ClientMessage::Hello { protocol: VERSION, target: Target::Room { code: code(), token: token() } }
}

fn synced() -> (RoomClient, FakeServer) {
    let (mut client, server) =
        (RoomClient::new(Target::Room { code: code(), token: token() }), FakeServer::new(SETUPS[0]));
    client.socket_opened();
    assert_eq!(sent(&mut client), [hello()]);
    assert_eq!(hear(&mut client, &server.snapshot()), Some(ClientEvent::Synced));
    (client, server)
}

fn only_request(client: &mut RoomClient) -> (u64, Request) {
    match sent(client).as_slice() {
        [ClientMessage::Request { id, request }] => (*id, request.clone()),
        other => panic!("{other:?} is not one request"),
    }
}

#[test]
fn requests_go_one_at_a_time_and_in_order() {
    let (mut client, _) = synced();
    client.request(Request::SetReady(true));
    client.request(Request::Leave);
    let (first, _) = only_request(&mut client);
    assert_eq!(sent(&mut client), []);
    assert_eq!(hear(&mut client, &ServerMessage::Done { id: first }), Some(ClientEvent::Done(Request::SetReady(true))));

    let (second, _) = only_request(&mut client);
    assert_eq!(hear(&mut client, &ServerMessage::Done { id: first }), None, "a repeated answer is not the next one's");
    let refusal = ServerMessage::Rejected { id: second, cause: Rejection::AlreadyStarted };
    assert_eq!(hear(&mut client, &refusal), Some(ClientEvent::Rejected(Request::Leave, Rejection::AlreadyStarted)));
    assert_eq!(client.unanswered().count(), 0);
}

#[test]
fn an_unanswered_move_is_sent_again_unchanged_after_the_next_snapshot() {
    let (mut client, mut server) = synced();
    server.play_any_move();
    hear(&mut client, &server.snapshot());
    client.act(SeatAction::Move("a3-b3".to_owned()));
    let before = only_request(&mut client);
    assert_eq!(before.1, Request::Game(Command { version: 1, action: SeatAction::Move("a3-b3".to_owned()) }));

    client.socket_closed();
    server.play_any_move();
    client.socket_opened();
    assert_eq!((sent(&mut client), client.is_synced()), (vec![hello()], false));
    hear(&mut client, &server.snapshot());
    assert_eq!(only_request(&mut client), before);
}

#[test]
fn a_room_that_was_made_is_entered_and_not_made_again() {
    let mut client = RoomClient::new(Target::Create { room: Box::new(new_room(SETUPS[0])), token: token() });
    client.socket_opened();
    hear(&mut client, &FakeServer::new(SETUPS[0]).snapshot());
    client.socket_opened();
    assert_eq!(sent(&mut client), [hello()]);
}

#[test]
fn a_lost_or_repeated_move_brings_one_request_for_a_snapshot() {
    for is_lost in [true, false] {
        let (mut client, mut server) = synced();
        let first = server.play_any_move();
        if !is_lost {
            assert!(matches!(hear(&mut client, &first), Some(ClientEvent::Changed(_))));
            assert_eq!(hear(&mut client, &first), None);
        }
        assert_eq!(hear(&mut client, &server.play_any_move()), None);
        assert_eq!(hear(&mut client, &server.play_any_move()), None);
        assert_eq!((sent(&mut client), client.is_synced()), (vec![ClientMessage::Resync], false));
        hear(&mut client, &server.snapshot());
        assert_eq!(client.replica().unwrap().plies.len(), 3);
    }
}

#[test]
fn a_seat_that_the_game_lacks_is_never_passed_on() {
    let (mut client, server) = synced();
    let stray = Seat::from_index(2);
    let mut info = server.info();
    info.you = Some(stray);
    assert_eq!(hear(&mut client, &ServerMessage::Room(info)), None);
    assert_eq!(hear(&mut client, &ServerMessage::Said { seat: stray, reaction: Reaction::Wow }), None);
    assert_eq!(client.room(), Some(&server.info()));
}

#[test]
fn nothing_is_sent_once_the_server_has_said_that_it_is_closing() {
    let (mut client, _) = synced();
    assert_eq!(client.receive(r#"{"Closed":"Outdated"}"#), Some(ClientEvent::Closed(Rejection::Outdated)));
    client.request(Request::Leave);
    assert_eq!(sent(&mut client), []);
}
