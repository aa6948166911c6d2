//! Plays many games at once on one thread, in the same way against either server.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use tokio::{
    sync::oneshot,
    task::{JoinHandle, LocalSet, spawn_local},
    time::{Instant, sleep_until, timeout},
};

use crate::{
    Result, boardgame,
    process::{ServerProcess, processor_seconds},
    rooms,
    socket::Table,
};

/// A measurement that takes longer has hung.
const TIME_LIMIT: Duration = Duration::from_secs(600);

/// These are played first and not counted, so that Node has compiled its hot code.
const WARM_UP_GAMES: usize = 50;

const TABLES_OPENED_AT_ONCE: usize = 50;

pub enum Target {
    Folkboard { game: &'static str, scripts: Vec<Vec<String>> },
    BoardgameIo,
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// Each game's next move is sent as soon as the last is acknowledged and has reached the opponent.
    FullSpeed,
    /// Moves fall due at even intervals, whether or not the server keeps up.
    MovesPerSecond(u32),
}

pub struct Report {
    pub elapsed: Duration,
    /// For each move, sorted.
    pub latencies: Vec<Duration>,
    pub bytes_received: usize,
    /// Of the servers, the load generator and the whole machine.
    pub processor_seconds: [f64; 3],
    /// Of the servers, before the games were made and after their last moves.
    pub resident_bytes: [f64; 2],
}

impl Report {
    pub fn latency_millis(&self, percentile: usize) -> f64 {
        self.latencies[(self.latencies.len() - 1) * percentile / 100].as_secs_f64() * 1e3
    }
}

pub fn measure(servers: &[ServerProcess], target: &Target, games: usize, moves: usize, pace: Pace) -> Result<Report> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let resident_bytes = || servers.iter().map(ServerProcess::resident_bytes).sum::<Result<f64>>();
    let measurement = async {
        let warm_up = open_tables(servers, target, WARM_UP_GAMES).await?;
        play_all(warm_up, crate::script::LENGTH, Pace::FullSpeed).await?;
        let resident_before = resident_bytes()?;
        let tables = open_tables(servers, target, games).await?;

        let (started, processor_before) = (Instant::now(), processor_seconds(servers)?);
        let played = play_all(tables, moves, pace).await?;
        let (elapsed, processor_after) = (started.elapsed(), processor_seconds(servers)?);
        let mut latencies: Vec<Duration> = played.iter().flat_map(|game| &game.latencies).copied().collect();
        latencies.sort();
        Ok(Report {
            elapsed,
            latencies,
            bytes_received: played.iter().map(|game| game.bytes_received).sum(),
            processor_seconds: [0, 1, 2].map(|index| processor_after[index] - processor_before[index]),
            resident_bytes: [resident_before, resident_bytes()?],
        })
    };
    LocalSet::new().block_on(&runtime, async { timeout(TIME_LIMIT, measurement).await? })
}

/// A table that answers heartbeats while it waits, since a server drops a socket that does not.
struct IdleTable {
    /// Dropping it ends the wait.
    wake: oneshot::Sender<()>,
    task: JoinHandle<Result<Table>>,
}

impl IdleTable {
    fn new(mut table: Table) -> Self {
        let (wake, woken) = oneshot::channel();
        let task = spawn_local(async move {
            let [first, second] = &mut table.sockets;
            tokio::select! {
                _ = woken => {}
                failure = first.idle() => failure?,
                failure = second.idle() => failure?,
            }
            Ok(table)
        });
        Self { wake, task }
    }

    async fn wake(self) -> Result<Table> {
        drop(self.wake);
        self.task.await?
    }
}

/// With two servers, each game has a seat on each, so that every move crosses between them.
async fn open_tables(servers: &[ServerProcess], target: &Target, count: usize) -> Result<Vec<IdleTable>> {
    let open = async |index: usize| {
        let addresses = [index, index + 1].map(|turn| servers[turn % servers.len()].address);
        let table = match target {
            Target::Folkboard { game, scripts } => {
                rooms::open_table(addresses, game, scripts[index % scripts.len()].clone()).await
            }
            Target::BoardgameIo => boardgame::open_table(addresses[0]).await,
        };
        table.map(IdleTable::new)
    };
    stream::iter(0..count).map(open).buffer_unordered(TABLES_OPENED_AT_ONCE).try_collect().await
}

struct PlayedGame {
    latencies: Vec<Duration>,
    bytes_received: usize,
    /// It stays connected until the memory has been read, and closes when this is dropped.
    _table: IdleTable,
}

async fn play_all(tables: Vec<IdleTable>, moves: usize, pace: Pace) -> Result<Vec<PlayedGame>> {
    let (start, games) = (Instant::now(), tables.len());
    let tasks = tables.into_iter().enumerate().map(|(index, table)| {
        let due_time = move |ply: usize| match pace {
            Pace::FullSpeed => None,
            Pace::MovesPerSecond(rate) => Some(start + Duration::from_secs((ply * games + index) as u64) / rate),
        };
        spawn_local(play(table, moves, due_time))
    });
    try_join_all(tasks.map(async |task| task.await?)).await
}

async fn play(table: IdleTable, moves: usize, due_time: impl Fn(usize) -> Option<Instant>) -> Result<PlayedGame> {
    let (mut table, mut latencies) = (table.wake().await?, Vec::with_capacity(moves));
    let received = |table: &Table| table.sockets.iter().map(|socket| socket.bytes_received).sum::<usize>();
    let received_before = received(&table);
    for ply in 0..moves {
        // Timing from when the move was due, and not from when it was sent, counts the wait behind a slow one.
        let due = due_time(ply);
        if let Some(due) = due {
            sleep_until(due).await;
        }
        let (began, mover) = (due.unwrap_or_else(Instant::now), ply % 2);
        table.sockets[mover].send((table.moves)(ply)).await?;
        table.sockets[1 - mover].expect(table.notification).await?;
        latencies.push(began.elapsed());
        table.sockets[mover].expect(table.acknowledgement).await?;
    }
    let bytes_received = received(&table) - received_before;
    Ok(PlayedGame { latencies, bytes_received, _table: IdleTable::new(table) })
}
