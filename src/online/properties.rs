//! Seeded properties of the protocol's reader: every message survives the trip, and no text causes a panic.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{
    ClientEvent, Rejection, RoomClient,
    protocol::{ClientMessage, Request, ServerMessage, Target, encode},
    testing::{SETUPS, any_damage, client_messages, code, server_messages, token},
};
use crate::rules::{Seat, notation};

static SERVER_TEXTS: LazyLock<[Vec<String>; SETUPS.len()]> =
    LazyLock::new(|| SETUPS.map(|setup| server_messages(setup).iter().map(encode).collect()));

static CLIENT_TEXTS: LazyLock<Vec<String>> =
    LazyLock::new(|| SETUPS.into_iter().flat_map(client_messages).map(|message| encode(&message)).collect());

fn connected_client() -> RoomClient {
    let mut client = RoomClient::new(Target::Room { code: code(), token: token() });
    client.socket_opened();
    client
}

/// Uses the client's state as a screen would, indexing by each seat and point in it.
fn check_state(client: &RoomClient) -> Result<(), TestCaseError> {
    let (Some(room), Some(replica)) = (client.room(), client.replica()) else { return Ok(()) };
    let (view, layout) = (&replica.status.view, replica.layout());
    prop_assert_eq!(room.seats.len(), view.standings.len());
    for seat in room.you.into_iter().chain(room.host).chain([view.to_move, view.moves_for]) {
        prop_assert!(Seat::all(room.seats.len()).any(|known| known == seat));
        view.is_in_play(seat);
    }
    prop_assert_eq!(
        notation::write_position(layout, view).split(' ').nth(1).map(str::to_owned),
        Some(view.to_move.to_string())
    );
    for played in replica.legal_moves.iter().chain(replica.plies.iter().map(|ply| &ply.played)) {
        prop_assert_eq!(&notation::read_move(layout, &notation::write_move(layout, played))?, played);
    }
    // Either may be refused, since a damaged game need not be legal.
    replica.information_set().as_match();
    replica.record().and_then(|record| record.read());
    Ok(())
}

#[test]
fn every_message_is_read_as_it_was_written() {
    for setup in SETUPS {
        for message in server_messages(setup) {
            assert_eq!(serde_json::from_str::<ServerMessage>(&encode(&message)).unwrap(), message);
        }
        for message in client_messages(setup) {
            assert_eq!(serde_json::from_str::<ClientMessage>(&encode(&message)).unwrap(), message);
        }
    }
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    for opening in ["[", "{\"Changes\":", "{\"Snapshot\":{\"unknown\":["] {
        let text = opening.repeat(100_000);
        assert_eq!(connected_client().receive(&text), Some(ClientEvent::Closed(Rejection::BadMessage)));
        assert!(serde_json::from_str::<ClientMessage>(&text).is_err());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn text_that_is_no_message_closes_the_connection(text in r#"\PC{0,40}|[\[\]{}",:0-9a-z ]{0,40}"#) {
        prop_assert_eq!(connected_client().receive(&text), Some(ClientEvent::Closed(Rejection::BadMessage)));
        prop_assert!(serde_json::from_str::<ClientMessage>(&text).is_err());
    }

    #[test]
    fn a_damaged_server_message_leaves_the_client_usable(
        setup: Index, damaged: Index, damages in prop::collection::vec(any_damage(), 1..3),
    ) {
        let texts = setup.get(&*SERVER_TEXTS);
        let (mut client, damaged) = (connected_client(), damaged.index(texts.len()));
        for text in &texts[..damaged] {
            client.receive(text);
        }
        client.receive(&damages.iter().fold(texts[damaged].clone(), |text, damage| damage.apply(&text)));
        check_state(&client)?;
        for text in texts.iter().skip(damaged + 1).take(2) {
            client.receive(text);
        }
        check_state(&client)?;
        prop_assert_eq!(client.receive(&texts[0]), Some(ClientEvent::Synced));
    }

    #[test]
    fn server_messages_in_any_order_leave_the_client_usable(picks in prop::collection::vec(any::<(Index, Index)>(), 1..6)) {
        let mut client = connected_client();
        client.request(Request::Leave);
        for (setup, message) in picks {
            client.receive(message.get::<String>(setup.get::<Vec<_>>(&*SERVER_TEXTS)));
            check_state(&client)?;
        }
    }

    #[test]
    fn a_damaged_client_message_is_refused_or_survives_another_trip(message: Index, damage in any_damage()) {
        if let Ok(read) = serde_json::from_str::<ClientMessage>(&damage.apply(message.get::<String>(&CLIENT_TEXTS))) {
            prop_assert_eq!(serde_json::from_str::<ClientMessage>(&encode(&read))?, read);
        }
    }
}
