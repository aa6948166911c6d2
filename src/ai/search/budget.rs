//! Search limits: node and time budgets, cancellation, and splitting a budget between threads.

use std::{
    num::NonZero,
    ops::RangeInclusive,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use web_time::Instant;

/// An upper bound on the nodes that one thread searches in a millisecond.
const NODES_PER_MILLISECOND: u64 = 2_000;

/// The caller's limits on a search. A node or time limit replaces the level's default node budget.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// The deepest iteration. Only the top levels of the `ranked` family heed it.
    pub depth: Option<u32>,
    /// The number of search threads, one by default. With more, a seed no longer determines the move.
    pub threads: Option<NonZero<usize>>,
    /// Set from another thread to abandon the search.
    pub cancelled: Arc<AtomicBool>,
}

impl Limits {
    pub fn threads(&self) -> usize {
        self.threads.map_or(1, NonZero::get)
    }
}

/// The nodes and time that a running search has used and may still use.
#[derive(Clone)]
pub struct Budget<'a> {
    limits: &'a Limits,
    max_nodes: u64,
    /// The time limit, counted from `started`.
    time: Option<Duration>,
    started: Instant,
    spent: u64,
}

/// The budget ran out.
#[derive(Debug)]
pub struct OutOfBudget;

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits, default_nodes: u64) -> Self {
        let max_nodes = limits.nodes.unwrap_or(if limits.time.is_some() { u64::MAX } else { default_nodes });
        Self { limits, max_nodes, time: limits.time, started: Instant::now(), spent: 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// An estimate of the nodes left, for sizing tables.
    pub fn left(&self) -> u64 {
        let by_time = self.time.map_or(u64::MAX, |time| {
            u64::try_from(time.as_millis()).unwrap_or(u64::MAX).saturating_mul(NODES_PER_MILLISECOND)
        });
        by_time.min(self.max_nodes - self.spent)
    }

    /// Counts one node, which is one position whose moves are generated. Fails once the search must stop.
    pub fn count_node(&mut self) -> Result<(), OutOfBudget> {
        if self.spent.is_multiple_of(64) && self.must_stop() {
            self.max_nodes = self.spent;
        }
        if self.spent >= self.max_nodes {
            return Err(OutOfBudget);
        }
        self.spent += 1;
        Ok(())
    }

    fn must_stop(&self) -> bool {
        self.limits.cancelled.load(Ordering::Relaxed) || self.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    /// Runs `work` with half of the remaining budget.
    pub fn half<T>(&mut self, work: impl FnOnce(&mut Budget) -> T) -> T {
        let time = self.time.map(|time| time / 2 + self.started.elapsed().min(time) / 2);
        let mut half = Self { max_nodes: (self.max_nodes - self.spent) / 2, time, spent: 0, ..*self };
        let result = work(&mut half);
        self.spent += half.spent;
        result
    }

    /// Runs `work` on every allowed thread, passing the thread's index and an equal part of the remaining budget.
    pub fn in_parallel<T: Send>(&mut self, work: impl Fn(usize, &mut Budget) -> T + Sync) -> Vec<T> {
        let threads = self.limits.threads();
        let part = Self { max_nodes: (self.max_nodes - self.spent) / threads as u64, spent: 0, ..*self };
        let results = on_threads(threads, |index| {
            let mut part = part.clone();
            (work(index, &mut part), part.spent)
        });
        self.spent += results.iter().map(|(_, spent)| spent).sum::<u64>();
        results.into_iter().map(|(result, _)| result).collect()
    }
}

/// Runs `work` in parallel for each index below `threads`, and collects the results.
/// If a thread cannot be spawned, its work runs on the calling thread.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let start = |index: usize| (index, thread::Builder::new().spawn_scoped(scope, move || work(index)));
        let helpers: Vec<_> = (1..threads).map(start).collect();
        let first = work(0);
        let others = helpers
            .into_iter()
            .map(|(index, helper)| helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(|| work(index)));
        std::iter::once(first).chain(others).collect()
    })
}

/// The depths among `all` that a thread searches.
/// Lazy SMP: threads at different depths fill the transposition table for each other.
pub fn thread_depths(thread: usize, all: RangeInclusive<u32>) -> impl Iterator<Item = u32> {
    all.filter(move |depth| thread == 0 || (depth + thread as u32).is_multiple_of(2))
}
