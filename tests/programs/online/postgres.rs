//! A PostgreSQL database for one test, on the server that `scripts/with-postgres` starts.

use std::{
    env,
    io::{self, Write},
    process, thread,
};

use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::wire::fresh_id;

const URL_VARIABLE: &str = "FOLKBOARD_TEST_POSTGRES";

pub struct Database {
    pub url: String,
    name: String,
    admin_url: String,
}

impl Database {
    /// `None`, with a notice, if no PostgreSQL was given. Under CI that is a failure instead.
    pub fn create() -> Option<Self> {
        let Ok(admin_url) = env::var(URL_VARIABLE) else {
            assert!(env::var_os("CI").is_none(), "{URL_VARIABLE} must be set under CI");
            // The test harness would hide `eprintln!` in a test that passes.
            let test = thread::current().name().unwrap_or_default().to_owned();
            let notice = format!("SKIPPED {test}: it needs PostgreSQL. Run: scripts/with-postgres scripts/test\n");
            io::stderr().write_all(notice.as_bytes()).unwrap();
            return None;
        };
        let name = format!("folkboard_test_{}_{}", process::id(), fresh_id());
        let (server, _) = admin_url.rsplit_once('/').expect("the URL should end with a database's name");
        let database = Self { url: format!("{server}/{name}"), name, admin_url };
        database.administer(format!("CREATE DATABASE {}", database.name));
        Some(database)
    }

    /// Cuts every connection to it, and refuses or allows new ones.
    pub fn set_reachable(&self, is_reachable: bool) {
        self.administer(format!("ALTER DATABASE {} ALLOW_CONNECTIONS {is_reachable}", self.name));
        self.administer(format!(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{}'",
            self.name
        ));
    }

    fn administer(&self, statement: String) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let mut connection = PgConnection::connect(&self.admin_url).await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
        });
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.administer(format!("DROP DATABASE {} WITH (FORCE)", self.name));
    }
}
