//! A database and messages of version 1, which every later release must still read. The samples never change.

use metrics::Histogram;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::{
    online::protocol::{ClientMessage, ServerMessage},
    room::Recipient,
    server::{
        state::{RoomState, testing::*},
        store::{Database, Location, Log},
    },
};

#[tokio::test]
async fn a_database_of_version_1_is_replayed_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rooms.sqlite");
    let mut connection = SqliteConnectOptions::new().filename(&path).create_if_missing(true).connect().await.unwrap();
    sqlx::raw_sql(include_str!("../../../tests/data/rooms-1.sql")).execute(&mut connection).await.unwrap();
    let codes: Vec<String> = sqlx::query_scalar("SELECT room FROM log WHERE version = 0 ORDER BY at")
        .fetch_all(&mut connection)
        .await
        .unwrap();
    connection.close().await.unwrap();

    let log = Log::start(Database::open(&Location::Sqlite(path)).await.unwrap(), Histogram::noop());
    let mut found = Vec::new();
    for code in codes {
        let code = code.parse().unwrap();
        let mut state = RoomState::replay(&log.read(&code).await.unwrap()).unwrap();
        let game = state.snapshot(Recipient::Spectator, state.changed_at()).unwrap();
        let (number, own) = (state.info(&code, &[]).game_number, state.seat_of(&hash(1)).unwrap());
        let (plies, score, ending) = (game.plies.len(), game.status.score, game.status.termination);
        found.push(format!("{} {number}, seat {own}, {plies} plies, {score:?}, {ending:?}", game.game));
    }
    assert_eq!(
        found,
        [
            "pong-hau-ki 2, seat 2, 1 plies, [0, 0], Some(Agreed)",
            "luzhanqi 1, seat 2, 2 plies, [0, 1], Some(OutOfTime(Seat(0)))",
        ]
    );
}

fn assert_written_as_read<T: Serialize + DeserializeOwned>(text: &str) {
    let written = serde_json::to_string(&serde_json::from_str::<T>(text).expect(text)).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), serde_json::from_str::<Value>(text).unwrap());
}

#[test]
fn messages_of_version_1_are_read_and_written_as_before() {
    for line in include_str!("../../../tests/data/protocol-1.txt").lines() {
        match line.split_once(' ').unwrap() {
            ("client", text) => assert_written_as_read::<ClientMessage>(text),
            (_, text) => assert_written_as_read::<ServerMessage>(text),
        }
    }
}
