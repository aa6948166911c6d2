//! The store, on SQLite. `tests/programs` runs it on PostgreSQL.

use std::path::Path;

use futures_util::future::join_all;
use metrics::Histogram;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{Database, Location, Log, Row, StoreError, Uptime};
use crate::online::RoomCode;

async fn open(folder: &Path) -> Result<Database, StoreError> {
    Database::open(&Location::Sqlite(folder.join("rooms.sqlite"))).await
}

fn code(text: &str) -> RoomCode {
    text.parse().unwrap()
}

fn row(room: &str, version: u64, at: u64, entry: &str) -> Row {
    Row { room: code(room), version, at, entry: entry.to_owned() }
}

#[tokio::test]
async fn a_version_is_stored_once_even_within_one_commit() {
    let folder = tempfile::tempdir().unwrap();
    let log = Log::start(open(folder.path()).await.unwrap(), Histogram::noop());
    let rows = [row("BBBBBB", 0, 0, "first"), row("AAAAAA", 0, 0, "other"), row("BBBBBB", 0, 0, "second")];
    let stored: Vec<bool> = join_all(rows.map(|row| log.append(row))).await.into_iter().flatten().collect();
    assert_eq!(stored, [true, true, false]);
    assert!(!log.append(row("BBBBBB", 0, 0, "third")).await.unwrap());
    assert!(log.append(row("BBBBBB", 1, 0, "next")).await.unwrap());
    assert_eq!(log.read(&code("BBBBBB")).await.unwrap(), ["first", "next"]);
}

#[tokio::test]
async fn only_rooms_with_no_recent_entry_are_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let log = Log::start(open(folder.path()).await.unwrap(), Histogram::noop());
    for (room, version, at) in [("AAAAAA", 0, 1), ("AAAAAA", 1, 2), ("BBBBBB", 0, 1), ("BBBBBB", 1, 9)] {
        log.append(row(room, version, at, "")).await.unwrap();
    }
    log.delete_rooms_before(5).await.unwrap();
    assert_eq!(log.read(&code("AAAAAA")).await.unwrap().len(), 0);
    assert_eq!(log.read(&code("BBBBBB")).await.unwrap().len(), 2);
}

#[tokio::test]
async fn a_file_in_use_and_a_newer_schema_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let first = open(folder.path()).await.unwrap();
    assert!(matches!(open(folder.path()).await, Err(StoreError::InUse)));
    first.close().await;
    drop(first);

    let mut connection =
        SqliteConnectOptions::new().filename(folder.path().join("rooms.sqlite")).connect().await.unwrap();
    sqlx::raw_sql("UPDATE schema_version SET version = 2").execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    assert!(matches!(open(folder.path()).await, Err(StoreError::NewerSchema { found: 2, known: 1 })));
}

#[tokio::test]
async fn downtime_is_the_time_in_which_no_process_stored_a_beat() {
    let folder = tempfile::tempdir().unwrap();
    let database = open(folder.path()).await.unwrap();
    let [first, second, third] = [1, 2, 3].map(|process| Uptime::new(database.clone(), process));
    for (uptime, now) in [(&first, 10_000), (&second, 11_000), (&first, 12_000), (&second, 13_000), (&third, 20_000)] {
        uptime.beat(now).await.unwrap();
    }
    assert_eq!(third.downtime(10_000, 21_000), 7_000);
    assert_eq!(third.downtime(15_000, 21_000), 5_000);
    assert_eq!(third.downtime(20_000, 21_000), 0);

    // Its computer sleeps.
    assert!(!third.is_up(50_000));
    assert_eq!(third.downtime(20_000, 50_000), 30_000);
    third.beat(50_000).await.unwrap();
    assert_eq!(third.downtime(20_000, 51_000), 30_000);
}

#[test]
fn a_password_is_never_shown() {
    let location = Location::read("postgres://mei:secret@db.example:5433/rooms".into()).unwrap();
    assert_eq!(location.to_string(), "postgres://db.example:5433/rooms");
    for text in ["postgres://mei:secret@db.example:port/rooms", "mysql://mei:secret@db.example/rooms"] {
        assert!(!Location::read(text.into()).err().unwrap().to_string().contains("secret"));
    }
}
