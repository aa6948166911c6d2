//! The real server, with real clients, on loopback.

mod cluster;
mod commands;
mod faults;
mod load;
#[cfg(unix)]
mod operations;
mod postgres;
pub mod proxy;
pub mod server;
pub mod terminal;
mod wire;

use std::{
    thread,
    time::{Duration, Instant},
};

/// No test measures time. This limit only makes one that would hang fail instead.
const HANG_LIMIT: Duration = Duration::from_secs(90);

/// Polls until `attempt` gives something.
#[track_caller]
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + HANG_LIMIT;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
