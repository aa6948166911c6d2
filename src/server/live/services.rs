//! What all the rooms and sockets of a server share.

use std::{fmt::Display, sync::Arc, time::UNIX_EPOCH};

use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::error;

use super::{announcements::Announcements, computer::Computers};
use crate::{
    ai,
    online::Rejection,
    server::{
        config::Config,
        metrics::Metrics,
        state::Millis,
        store::{Database, Log, MOST_ROWS_IN_A_COMMIT, Sharing, StoreError, Uptime},
    },
};

pub struct Services {
    pub config: Config,
    pub metrics: Metrics,
    pub uptime: Uptime,
    pub stopping: CancellationToken,
    /// The tasks that a clean stop waits for.
    pub tasks: TaskTracker,
    pub(super) log: Log,
    /// A permit for each request being carried out. A request holds its updates until it is stored, so this bounds memory.
    pub(super) request_slots: Semaphore,
    pub(super) computers: Computers,
    /// `None` if this is the database's only process.
    pub(super) cluster: Option<Cluster>,
}

pub(super) struct Cluster {
    pub sharing: Sharing,
    pub announcements: Announcements,
}

/// The time by the system's clock, which processes share and which runs while they do not.
pub fn now() -> Millis {
    UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Millis)
}

impl Services {
    pub async fn start(config: Config, database: Database) -> Result<Arc<Self>, StoreError> {
        let process = ai::fresh_seed().cast_signed();
        let uptime = Uptime::new(database.clone(), process);
        uptime.beat(now()).await?;
        let metrics = Metrics::new();
        let cluster = |sharing: Sharing| Cluster { sharing, announcements: Announcements::default() };
        Ok(Arc::new(Self {
            cluster: Sharing::of(&database, process).map(cluster),
            log: Log::start(database, metrics.commit_seconds.clone()),
            // Enough to fill the next commit while one is being written.
            request_slots: Semaphore::new(2 * MOST_ROWS_IN_A_COMMIT),
            computers: Computers::new(&config.limits, metrics.computer_seconds.clone()),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            config,
            metrics,
            uptime,
        }))
    }

    /// Stores when this process stopped, and that nobody is connected through it.
    pub async fn sign_off(&self) {
        if let Err(cause) = self.uptime.beat(now()).await {
            self.store_failed(cause);
        }
        if let Some(cluster) = &self.cluster
            && let Err(cause) = cluster.sharing.delete_own_presence().await
        {
            self.store_failed(cause);
        }
    }

    /// Logs and counts a failure of the database, and gives what a client is told.
    pub(super) fn store_failed(&self, cause: impl Display) -> Rejection {
        error!(%cause, "the database failed");
        self.metrics.store_errors.increment(1);
        Rejection::Unavailable
    }
}
