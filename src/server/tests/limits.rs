//! Each limit gives its own refusal, and leaves other clients alone.

use tokio_tungstenite::tungstenite::Message;

use super::harness::*;
use crate::{
    online::{
        Rejection, RoomCode,
        protocol::{ArmyChoice, ClientMessage, Request, encode},
    },
    server::state::testing::*,
};

#[test]
fn a_bad_first_message_is_answered_with_its_cause() {
    let server = TestServer::start(&[]);
    for (message, cause) in [
        (Message::text(r#"{"Hello":{"protocol":2,"anything":[]}}"#), Rejection::Outdated),
        (Message::text(r#"{"Hello":{"protocol":1}}"#), Rejection::BadMessage),
        (Message::text(encode(&ClientMessage::Resync)), Rejection::BadMessage),
        (Message::text("[".repeat(10_000)), Rejection::BadMessage),
        (Message::binary(vec![0]), Rejection::BadMessage),
        (Message::text(" ".repeat(16 * 1024 + 1)), Rejection::MessageTooLarge),
    ] {
        let mut client = server.connect();
        client.socket.send(message).unwrap();
        assert_eq!(client.closed(), cause);
    }
}

#[test]
fn a_fast_client_is_slowed_and_only_a_flood_is_refused() {
    let server = TestServer::start(&["--messages-per-second", "20"]);
    let (mut client, _) = server.host(0, "human human");
    for _ in 0..40 {
        assert_eq!(client.request(Request::SetReady(false)), Ok(()));
    }
    for _ in 0..200 {
        client.socket.write(Message::text(encode(&ClientMessage::Resync))).unwrap();
    }
    client.socket.flush().unwrap();
    assert_eq!(client.closed(), Rejection::TooManyMessages);
    assert!(server.get("/metrics", "").contains("folkboard_sockets_closed_total{cause=\"TooManyMessages\"} 1"));
}

#[test]
fn an_address_that_guesses_learns_nothing_more_but_keeps_its_seats() {
    let server = TestServer::start(&["--guesses-per-hour", "2"]);
    let (_host, code) = server.host(0, "human human");
    let wrong: RoomCode = "AAAAAA".parse().unwrap();
    for cause in [Rejection::NoSuchRoom, Rejection::NoSuchRoom, Rejection::TooManyGuesses] {
        assert_eq!(server.enter(&wrong, 1).closed(), cause);
    }
    assert_eq!(server.enter(&code, 1).closed(), Rejection::TooManyGuesses);
    assert_eq!(server.enter(&code, 0).snapshot().0.you, Some(seat(0)));
}

#[test]
fn rooms_are_counted_for_the_address_that_a_trusted_proxy_gives() {
    let create_from = |server: &TestServer, person: usize, forwarded: &str| {
        let client = server.connect_with(&[("x-forwarded-for", forwarded)]).unwrap();
        client.hello(create(person, "human human")).request(join(person, ArmyChoice::Dealt, true))
    };
    let proxied = TestServer::start(&["--rooms-per-hour", "1", "--trusted-proxy", "127.0.0.0/8"]);
    for (person, (forwarded, is_allowed)) in [
        ("192.0.2.1", true),
        ("192.0.2.2", true),
        ("192.0.2.3, 192.0.2.1", false),
        ("::ffff:192.0.2.2, 127.0.0.2", false),
        ("2001:db8::1", true),
        ("2001:db8::2", false),
        ("2001:db8:0:1::1", true),
    ]
    .into_iter()
    .enumerate()
    {
        let expected = if is_allowed { Ok(()) } else { Err(Rejection::TooManyRooms) };
        assert_eq!(create_from(&proxied, person, forwarded), expected, "{forwarded}");
    }

    let direct = TestServer::start(&["--rooms-per-hour", "1"]);
    assert_eq!(create_from(&direct, 0, "192.0.2.1"), Ok(()));
    assert_eq!(create_from(&direct, 1, "192.0.2.2"), Err(Rejection::TooManyRooms));
}

#[test]
fn sockets_spectators_and_rooms_in_memory_are_limited() {
    for (flag, cause) in
        [("--connections-per-address", Rejection::TooManyConnections), ("--connections", Rejection::Busy)]
    {
        let server = TestServer::start(&[flag, "1"]);
        let (mut host, _) = server.host(0, "human level1");
        assert_eq!(server.connect().closed(), cause);
        assert_eq!(host.request(move_at(0, "a1-a2")), Ok(()));
    }

    let server = TestServer::start(&["--spectators", "0", "--live-rooms", "1"]);
    let (_host, code) = server.host(0, "human level1");
    assert_eq!(server.enter(&code, 1).closed(), Rejection::TooManyConnections);
    assert_eq!(server.hello(create(1, "human human")).closed(), Rejection::Busy);
}

#[test]
fn the_largest_limits_are_accepted() {
    let flags = ["--connections-per-address", "--messages-per-second", "--rooms-per-hour", "--guesses-per-hour"];
    let server = TestServer::start(&flags.map(|flag| [flag, "4294967295"]).concat());
    assert_eq!(server.host(0, "human level1").0.request(move_at(0, "a1-a2")), Ok(()));
}
