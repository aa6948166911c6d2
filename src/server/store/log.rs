//! The rooms' append-only logs, with one writer that commits whatever has queued (group commit).

use std::{collections::HashSet, sync::Arc, time::Instant};

use metrics::Histogram;
use sqlx::QueryBuilder;
use tokio::sync::{mpsc, oneshot};

use super::database::{Database, StoreError, query_on};
use crate::online::RoomCode;

pub const MOST_ROWS_IN_A_COMMIT: usize = 256;

/// Few enough that deleting them does not hold up moves.
const MOST_ROOMS_IN_A_DELETE: i64 = 20;

pub struct Row {
    pub room: RoomCode,
    pub version: u64,
    pub at: u64,
    pub entry: String,
}

struct Append {
    row: Row,
    reply: oneshot::Sender<Result<bool, Arc<StoreError>>>,
}

pub struct Log {
    database: Database,
    /// Each room and each new socket waits for its one row, which bounds the queue.
    queue: mpsc::UnboundedSender<Append>,
}

impl Log {
    /// Starts the writer, which records how many seconds each commit takes.
    pub fn start(database: Database, commit_seconds: Histogram) -> Self {
        let (queue, appends) = mpsc::unbounded_channel();
        tokio::spawn(write(database.clone(), appends, commit_seconds));
        Self { database, queue }
    }

    /// Stores a row durably. It gives false if the room has that version already. After an error it may be stored or not.
    pub async fn append(&self, row: Row) -> Result<bool, Arc<StoreError>> {
        let (reply, result) = oneshot::channel();
        // If the writer has gone, `reply` is dropped, and that is reported below.
        let _ = self.queue.send(Append { row, reply });
        result.await.unwrap_or_else(|_| Err(Arc::new(sqlx::Error::PoolClosed.into())))
    }

    /// A room's entries, in order.
    pub async fn read(&self, room: &RoomCode) -> Result<Vec<String>, StoreError> {
        const SQL: &str = "SELECT entry FROM log WHERE room = $1 ORDER BY version";
        query_on!(&self.database, readers, |pool| sqlx::query_scalar(SQL).bind(room.as_str()).fetch_all(pool))
    }

    /// Deletes the rooms that have no entry since `cutoff`.
    pub async fn delete_rooms_before(&self, cutoff: u64) -> Result<(), StoreError> {
        const SQL: &str = "
            DELETE FROM log WHERE room IN (
                SELECT room FROM log AS created WHERE version = 0 AND at < $1
                AND (SELECT at FROM log WHERE room = created.room ORDER BY version DESC LIMIT 1) < $1
                LIMIT $2
            )";
        loop {
            let deleted = query_on!(&self.database, writer, |pool| async {
                let done = sqlx::query(SQL).bind(cutoff as i64).bind(MOST_ROOMS_IN_A_DELETE).execute(pool).await;
                done.map(|done| done.rows_affected())
            })?;
            if deleted == 0 {
                return Ok(());
            }
        }
    }
}

async fn write(database: Database, mut appends: mpsc::UnboundedReceiver<Append>, commit_seconds: Histogram) {
    let mut batch = Vec::new();
    while appends.recv_many(&mut batch, MOST_ROWS_IN_A_COMMIT).await > 0 {
        // Processes that take their locks in the same order cannot deadlock.
        batch.sort_by(|a, b| a.row.room.cmp(&b.row.room));
        let started = Instant::now();
        let mut stored = insert(&database, &batch).await.map(HashSet::<String>::from_iter).map_err(Arc::new);
        commit_seconds.record(started.elapsed());
        for Append { row, reply } in batch.drain(..) {
            let result = stored.as_mut().map(|rooms| rooms.remove(row.room.as_str())).map_err(|error| error.clone());
            // The sender may have stopped waiting.
            let _ = reply.send(result);
        }
    }
}

/// Inserts the rows in one statement, and so one commit. It gives the rooms whose rows were new.
async fn insert(database: &Database, batch: &[Append]) -> Result<Vec<String>, StoreError> {
    // Each number of rows is a statement of its own to prepare and cache. Repeating rows, which then conflict and are
    // skipped, leaves only a few such numbers.
    let padded_length = batch.len().next_power_of_two().min(batch.len().next_multiple_of(32));
    query_on!(database, writer, |pool| async {
        let mut query = QueryBuilder::new("INSERT INTO log (room, version, at, entry) ");
        query.push_values(batch.iter().cycle().take(padded_length), |mut values, Append { row, .. }| {
            values.push_bind(row.room.as_str()).push_bind(row.version as i64);
            values.push_bind(row.at as i64).push_bind(row.entry.as_str());
        });
        query.push(" ON CONFLICT DO NOTHING RETURNING room").build_query_scalar().fetch_all(pool).await
    })
}
