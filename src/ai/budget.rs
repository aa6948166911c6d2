//! When a search has to stop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use web_time::Instant;

/// Either limit replaces the level's own amount of work.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// Set from another thread to abandon the search.
    pub cancelled: Arc<AtomicBool>,
}

pub(super) struct Budget<'a> {
    limits: &'a Limits,
    allowance: u64,
    began: Instant,
    spent: u64,
}

/// The budget ran out.
pub(super) struct Spent;

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits, usual_nodes: u64) -> Self {
        let allowance = limits.nodes.unwrap_or(if limits.time.is_some() { u64::MAX } else { usual_nodes });
        Self { limits, allowance, began: Instant::now(), spent: 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for listing the moves of one position.
    pub fn visit(&mut self) -> Result<(), Spent> {
        if self.spent.is_multiple_of(64) && self.must_stop() {
            self.allowance = self.spent;
        }
        if self.spent >= self.allowance {
            return Err(Spent);
        }
        self.spent += 1;
        Ok(())
    }

    fn must_stop(&self) -> bool {
        self.limits.cancelled.load(Ordering::Relaxed)
            || self.limits.time.is_some_and(|time| self.began.elapsed() >= time)
    }
}
