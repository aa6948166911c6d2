//! A search on another thread.

use std::sync::atomic::Ordering;

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

use crate::{
    ai::{self, Decision, Limits, Strategy},
    rules::Knowledge,
};

/// Dropping it cancels it.
pub(super) struct Search {
    task: Task<Option<Decision>>,
    limits: Limits,
}

impl Search {
    pub fn start(knowledge: Knowledge, strategy: Strategy, seed: u64) -> Self {
        let limits = Limits::default();
        let shared = limits.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move { ai::decide(&knowledge, strategy, &shared, seed) });
        Self { task, limits }
    }

    /// What it found, once it has finished.
    pub fn result(&mut self) -> Option<Option<Decision>> {
        check_ready(&mut self.task)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.limits.cancelled.store(true, Ordering::Relaxed);
    }
}
