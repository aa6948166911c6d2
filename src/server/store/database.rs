//! Opening the database, and running one query on either kind.

use std::{
    ffi::OsString,
    fmt,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use sqlx::{
    Connection, PgConnection, PgPool, SqlitePool,
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use thiserror::Error;
use tokio::time::timeout;

/// A database that takes longer than this is taken for unreachable.
const QUERY_TIMEOUT: Duration = Duration::from_secs(10);

const SQLITE_READERS: u32 = 2;
const POSTGRES_WRITERS: u32 = 2;
const POSTGRES_READERS: u32 = 6;

/// Where the rooms are stored.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    /// Reads a `postgres://` address, or else a file's path. An error never repeats the text, which may hold a password.
    pub fn read(text: OsString) -> Result<Self, StoreError> {
        match text.to_str().and_then(|url| Some((url, url.split_once("://")?.0))) {
            Some((url, "postgres" | "postgresql")) => {
                Ok(Self::Postgres(Box::new(url.parse().map_err(|_| StoreError::BadAddress)?)))
            }
            Some(_) => Err(StoreError::BadAddress),
            None => Ok(Self::Sqlite(text.into())),
        }
    }
}

/// Leaves out the user and the password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("a database is a file's path, or an address such as postgres://user:password@host/name")]
    BadAddress,
    #[error("another server is using it; only PostgreSQL can be shared")]
    InUse,
    #[error("it has schema version {found}, and this server knows only up to {known}; run a newer server")]
    NewerSchema { found: i64, known: i64 },
    #[error("it does not answer")]
    TimedOut,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
}

#[derive(Clone)]
pub enum Database {
    /// SQLite has one writer at a time, so `writer` has one connection. Holding `_lock` keeps other servers out.
    Sqlite { writer: SqlitePool, readers: SqlitePool, _lock: Arc<File> },
    /// Writes have connections of their own, so that moves do not queue behind rooms that are loading.
    Postgres { writer: PgPool, readers: PgPool },
}

/// Awaits `$query` with `$pool` bound to the database's `writer` or `readers`.
/// It is a macro because the two kinds of pool have different types.
macro_rules! query_on {
    ($database:expr, $role:ident, |$pool:ident| $query:expr) => {
        match $database {
            Database::Sqlite { $role: $pool, .. } => Box::pin($query).await.map_err(StoreError::from),
            Database::Postgres { $role: $pool, .. } => super::database::in_time($query).await,
        }
    };
}
pub(super) use query_on;

/// Gives up on a query that the network may have lost. It is boxed so that it takes no room in a task that is idle.
pub(super) async fn in_time<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    Ok(timeout(QUERY_TIMEOUT, Box::pin(query)).await.map_err(|_| StoreError::TimedOut)??)
}

impl Database {
    pub(super) async fn connect(location: &Location) -> Result<Self, StoreError> {
        match location {
            Location::Sqlite(path) => Self::connect_sqlite(path).await,
            Location::Postgres(options) => {
                // A pool would hide the cause of a failure behind its own timeout.
                in_time(PgConnection::connect_with(options)).await?.close().await?;
                let pool = |size: u32| {
                    let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(QUERY_TIMEOUT / 2);
                    pool.connect_lazy_with(PgConnectOptions::clone(options))
                };
                Ok(Self::Postgres { writer: pool(POSTGRES_WRITERS), readers: pool(POSTGRES_READERS) })
            }
        }
    }

    async fn connect_sqlite(path: &Path) -> Result<Self, StoreError> {
        if path.is_dir() {
            return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
        }
        let path = std::path::absolute(path)?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let lock = File::create(path.with_added_extension("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(cause) => cause.into(),
        })?;
        // `Full` syncs each commit, so that an acknowledged move survives a power cut.
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // Each live room has a page that every move rewrites. A longer log copies it to the file less often.
            .pragma("wal_autocheckpoint", "8000")
            .pragma("cache_size", "-8000");
        let pool = |size: u32| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        let writer = pool(1).connect_with(options.clone()).await?;
        let readers = pool(SQLITE_READERS).connect_lazy_with(options);
        Ok(Self::Sqlite { writer, readers, _lock: Arc::new(lock) })
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite { writer, readers, .. } => {
                readers.close().await;
                writer.close().await;
            }
            Self::Postgres { writer, readers } => {
                readers.close().await;
                writer.close().await;
            }
        }
    }
}
