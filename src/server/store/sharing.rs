//! The queries by which processes on one PostgreSQL learn of each other's entries and connected people.

use std::collections::HashMap;

use sqlx::{PgPool, postgres::PgListener};

use super::database::{Database, StoreError, in_time};
use crate::online::RoomCode;

const CHANNEL: &str = "folkboard";

/// A notification holds under 8,000 bytes.
const MOST_CODES_IN_A_NOTIFICATION: usize = 1_000;

/// Milliseconds after a process's last beat at which its people no longer count as connected.
const PRESENCE_LIFETIME: u64 = 10_000;

/// What other processes have done to a room.
#[derive(Default)]
pub struct News {
    /// Each with its version, in order.
    pub entries: Vec<(u64, String)>,
    /// What each other process has stored with [`Sharing::store_presence`].
    pub presence: Vec<String>,
}

#[derive(Clone)]
pub struct Sharing {
    pool: PgPool,
    process: i64,
}

impl Sharing {
    /// `None` if the database is not one that processes can share.
    pub fn of(database: &Database, process: i64) -> Option<Self> {
        let Database::Postgres { readers: pool, .. } = database else { return None };
        Some(Self { pool: pool.clone(), process })
    }

    /// The news of each room, given the first version that is wanted of it. A room with none is left out.
    pub async fn news(&self, rooms: &[(RoomCode, u64)], now: u64) -> Result<HashMap<String, News>, StoreError> {
        const SQL: &str = "
            SELECT wanted.room, newer.version, newer.entry
            FROM unnest($1::text[], $2::bigint[]) AS wanted (room, version), LATERAL (
                SELECT version, entry FROM log WHERE room = wanted.room AND version >= wanted.version ORDER BY version
            ) AS newer
            UNION ALL
            SELECT room, NULL, tokens FROM presence
            WHERE room = ANY($1) AND process <> $3 AND process IN (SELECT process FROM uptime WHERE ended > $4)
            ORDER BY version";
        let (codes, versions): (Vec<&str>, Vec<i64>) =
            rooms.iter().map(|(code, version)| (code.as_str(), *version as i64)).unzip();
        let alive_since = now.saturating_sub(PRESENCE_LIFETIME) as i64;
        let query = sqlx::query_as(SQL).bind(codes).bind(versions).bind(self.process).bind(alive_since);
        let rows: Vec<(String, Option<i64>, String)> = in_time(query.fetch_all(&self.pool)).await?;
        let mut news: HashMap<String, News> = HashMap::new();
        for (room, version, text) in rows {
            let news = news.entry(room).or_default();
            match version {
                Some(version) => news.entries.push((version as u64, text)),
                None => news.presence.push(text),
            }
        }
        Ok(news)
    }

    /// Stores who is connected to each room through this process. `None` is nobody.
    pub async fn store_presence(&self, rooms: &HashMap<RoomCode, Option<String>>) -> Result<(), StoreError> {
        const SQL: &str = "
            WITH given AS (SELECT * FROM unnest($1::text[], $2::text[]) AS given (room, tokens)),
            emptied AS (
                DELETE FROM presence WHERE process = $3 AND room IN (SELECT room FROM given WHERE tokens IS NULL)
            )
            INSERT INTO presence SELECT room, $3, tokens FROM given WHERE tokens IS NOT NULL
            ON CONFLICT (room, process) DO UPDATE SET tokens = excluded.tokens";
        let (codes, tokens): (Vec<&str>, Vec<Option<&str>>) =
            rooms.iter().map(|(code, tokens)| (code.as_str(), tokens.as_deref())).unzip();
        in_time(sqlx::query(SQL).bind(codes).bind(tokens).bind(self.process).execute(&self.pool)).await.map(drop)
    }

    /// Deletes the presence that this process stored, as it stops.
    pub async fn delete_own_presence(&self) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM presence WHERE process = $1").bind(self.process);
        in_time(query.execute(&self.pool)).await.map(drop)
    }

    /// Deletes the presence of processes that have not run since `cutoff`.
    pub async fn delete_presence_before(&self, cutoff: u64) -> Result<(), StoreError> {
        const SQL: &str = "DELETE FROM presence WHERE process NOT IN (SELECT process FROM uptime WHERE ended >= $1)";
        in_time(sqlx::query(SQL).bind(cutoff as i64).execute(&self.pool)).await.map(drop)
    }

    /// Tells the other processes that these rooms have news.
    pub async fn notify(&self, rooms: &[RoomCode]) -> Result<(), StoreError> {
        // A notification is not kept over a crash anyway, so its commit need not wait for the disk.
        const SQL: &str = "SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)";
        for chunk in rooms.chunks(MOST_CODES_IN_A_NOTIFICATION) {
            let codes: Vec<&str> = chunk.iter().map(RoomCode::as_str).collect();
            let payload = format!("{} {}", self.process, codes.join(" "));
            in_time(sqlx::query(SQL).bind(CHANNEL).bind(payload).execute(&self.pool)).await?;
        }
        Ok(())
    }

    pub async fn listen(&self) -> Result<PgListener, StoreError> {
        let mut listener = in_time(PgListener::connect_with(&self.pool)).await?;
        in_time(listener.listen(CHANNEL)).await?;
        Ok(listener)
    }

    /// The rooms that a notification names, unless this process sent it.
    pub fn rooms_in(&self, payload: &str) -> Vec<RoomCode> {
        let mut words = payload.split(' ');
        if words.next().and_then(|process| process.parse().ok()) == Some(self.process) {
            return Vec::new();
        }
        words.filter_map(|code| code.parse().ok()).collect()
    }
}
