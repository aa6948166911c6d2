//! The tables, and their version. `docs/protocol.md` describes them.

use super::database::{Database, Location, StoreError, query_on};

const VERSION: i64 = 1;

const SQLITE: &str = "
    CREATE TABLE log (
        room TEXT NOT NULL, version BIGINT NOT NULL, at BIGINT NOT NULL, entry TEXT NOT NULL,
        PRIMARY KEY (room, version)
    ) WITHOUT ROWID;";

const POSTGRES: &str = r#"
    CREATE TABLE log (
        room TEXT COLLATE "C" NOT NULL, version BIGINT NOT NULL, at BIGINT NOT NULL, entry TEXT NOT NULL,
        PRIMARY KEY (room, version)
    );
    CREATE TABLE presence (
        room TEXT COLLATE "C" NOT NULL, process BIGINT NOT NULL, tokens TEXT NOT NULL,
        PRIMARY KEY (room, process)
    );"#;

const BOTH: &str = "
    CREATE INDEX log_created ON log (at) WHERE version = 0;
    CREATE TABLE uptime (
        process BIGINT NOT NULL, began BIGINT NOT NULL, ended BIGINT NOT NULL,
        PRIMARY KEY (process, began)
    );";

/// Makes processes that start together create the tables one at a time. The number is arbitrary.
const POSTGRES_LOCK: &str = "SELECT pg_advisory_xact_lock(7301196);";

impl Database {
    /// Connects, and creates the tables if there are none.
    pub async fn open(location: &Location) -> Result<Self, StoreError> {
        let database = Self::connect(location).await?;
        match database.prepare().await? {
            found if found > VERSION => Err(StoreError::NewerSchema { found, known: VERSION }),
            _ => Ok(database),
        }
    }

    /// Gives the schema's version.
    async fn prepare(&self) -> Result<i64, StoreError> {
        let (lock, tables) = match self {
            Self::Sqlite { .. } => ("SELECT 1;", SQLITE),
            Self::Postgres { .. } => (POSTGRES_LOCK, POSTGRES),
        };
        query_on!(self, writer, |pool| async {
            let mut transaction = pool.begin().await?;
            for statement in [lock, "CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL);"] {
                sqlx::raw_sql(statement).execute(&mut *transaction).await?;
            }
            let found: Option<i64> =
                sqlx::query_scalar("SELECT version FROM schema_version").fetch_optional(&mut *transaction).await?;
            if found.is_none() {
                sqlx::raw_sql(tables).execute(&mut *transaction).await?;
                sqlx::raw_sql(BOTH).execute(&mut *transaction).await?;
                sqlx::query("INSERT INTO schema_version VALUES ($1)").bind(VERSION).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
            Ok::<i64, sqlx::Error>(found.unwrap_or(VERSION))
        })
    }
}
