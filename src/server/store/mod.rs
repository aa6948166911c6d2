//! The database: SQLite for one process, or PostgreSQL for any number. It stores text, and knows nothing of games.

mod database;
mod log;
mod schema;
mod sharing;
#[cfg(test)]
mod tests;
mod uptime;

pub use self::{
    database::{Database, Location, StoreError},
    log::{Log, MOST_ROWS_IN_A_COMMIT, Row},
    sharing::{News, Sharing},
    uptime::Uptime,
};
