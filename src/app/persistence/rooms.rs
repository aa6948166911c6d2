//! The rooms that this device has entered, each with its token. A finished game of theirs joins the library.
//!
//! Each room is an item of its own that is read when it is needed, so that two windows or tabs share their seats.

use std::{cmp::Reverse, io};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{StorageErrors, library};
use crate::{
    app::{
        model::online::RoomEvent,
        platform::{
            Store,
            storage_key::{Collection, StorageKey},
        },
    },
    online::{RoomLink, Token},
    record,
};

const VERSION: u64 = 1;
const MAX_BYTES: usize = 1 << 12;
const EXTENSION: &str = ".json";

/// A room that has not been entered for this many seconds is forgotten. No server keeps one so long.
const KEPT_SECONDS: u64 = 180 * 86_400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownRoom {
    version: u64,
    #[serde(flatten)]
    pub link: RoomLink,
    pub token: Token,
    /// The game's id.
    pub game: String,
    /// In seconds since 1970.
    pub entered_at: u64,
}

fn key(name: &str) -> StorageKey<'_> {
    StorageKey::Item(Collection::Rooms, name)
}

fn item_name(link: &RoomLink) -> String {
    let server = link.server.to_string().replace(|character: char| !character.is_ascii_alphanumeric(), "-");
    format!("{}-{server:.100}{EXTENSION}", link.code)
}

/// `None` for an item that is missing, damaged or from a newer release. The last two are left as they are.
fn read(store: &Store, name: &str) -> Option<KnownRoom> {
    let room: KnownRoom = super::json::parse_json(&store.read(key(name), MAX_BYTES).ok()??).ok()?;
    (room.version <= VERSION).then_some(room)
}

/// The token that this device has used in the room, or else a new one.
pub fn token_for(store: &Store, link: &RoomLink) -> Token {
    let known = read(store, &item_name(link)).filter(|room| room.link == *link);
    known.map_or_else(Token::random, |room| room.token)
}

/// Adds a room from a backup, unless this device has a token of its own for it.
pub(super) fn restore(store: &Store, room: &KnownRoom) -> io::Result<()> {
    let name = item_name(&room.link);
    if store.read(key(&name), 1)?.is_some() {
        return Ok(());
    }
    store.replace(key(&name), &serde_json::to_string_pretty(room)?)
}

/// The known rooms, the one last entered first. It forgets those that are too old.
pub fn known(store: &Store) -> Vec<KnownRoom> {
    let mut rooms = Vec::new();
    for name in store.names(Collection::Rooms) {
        match read(store, &name) {
            Some(room) if record::now().saturating_sub(room.entered_at) > KEPT_SECONDS => {
                let _ = store.remove(key(&name));
            }
            room => rooms.extend(room),
        }
    }
    rooms.sort_by_key(|room| Reverse(room.entered_at));
    rooms
}

pub(super) fn store_events(
    mut events: MessageReader<RoomEvent>,
    store: Res<Store>,
    mut storage_errors: ResMut<StorageErrors>,
) {
    for event in events.read() {
        match event {
            RoomEvent::Entered { link, token, game } => {
                let room = KnownRoom {
                    version: VERSION,
                    link: link.clone(),
                    token: token.clone(),
                    game: (*game).to_owned(),
                    entered_at: record::now(),
                };
                let text = serde_json::to_string_pretty(&room).unwrap_or_default();
                if let Err(cause) = store.replace(key(&item_name(link)), &text) {
                    storage_errors.report(phrase!("seat-not-stored", cause = Store::explain(&cause)));
                }
            }
            RoomEvent::Finished(record) => {
                if let Err(cause) = library::add(&store, &mut record.clone()) {
                    storage_errors.report(phrase!("library-not-joined", cause = Store::explain(&cause)));
                }
            }
            RoomEvent::Said(..) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_gives_its_token_to_its_own_room_alone() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::all_in(home.path());
        let link: RoomLink = "https://example.org/#room=K7M2PQ".parse().unwrap();
        store.replace(key("K7M2PQ-https---example-org.json"), include_str!("../../../tests/data/room-1.json")).unwrap();
        let token = token_for(&store, &link);
        assert_eq!(token.expose(), "000102030405060708090a0b0c0d0e0f");
        // This address has the same item name.
        assert_ne!(token_for(&store, &"https://example-org/#room=K7M2PQ".parse().unwrap()), token);
    }
}
