//! When a search has to stop.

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

/// More than a thread visits in a millisecond.
const NODES_A_MILLISECOND: u64 = 2_000;

/// A limit on nodes or on time replaces the level's own amount of work.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// One, unless given. With more, a seed no longer fixes the move.
    pub threads: Option<NonZero<usize>>,
    /// Set from another thread to abandon the search.
    pub cancelled: Arc<AtomicBool>,
}

impl Limits {
    pub fn threads(&self) -> usize {
        self.threads.map_or(1, NonZero::get)
    }
}

#[derive(Clone)]
pub struct Budget<'a> {
    limits: &'a Limits,
    allowance: u64,
    /// The time allowed is counted from `began`.
    time: Option<Duration>,
    began: Instant,
    spent: u64,
}

/// The budget ran out.
#[derive(Debug)]
pub struct OutOfBudget;

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits, usual_nodes: u64) -> Self {
        let allowance = limits.nodes.unwrap_or(if limits.time.is_some() { u64::MAX } else { usual_nodes });
        Self { limits, allowance, time: limits.time, began: Instant::now(), spent: 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// About how many more visits it will pay for, to size tables by.
    pub fn left(&self) -> u64 {
        let by_time = self.time.map_or(u64::MAX, |time| {
            u64::try_from(time.as_millis()).unwrap_or(u64::MAX).saturating_mul(NODES_A_MILLISECOND)
        });
        by_time.min(self.allowance - self.spent)
    }

    /// Pays for listing the moves of one position.
    pub fn visit(&mut self) -> Result<(), OutOfBudget> {
        if self.spent.is_multiple_of(64) && self.must_stop() {
            self.allowance = self.spent;
        }
        if self.spent >= self.allowance {
            return Err(OutOfBudget);
        }
        self.spent += 1;
        Ok(())
    }

    fn must_stop(&self) -> bool {
        self.limits.cancelled.load(Ordering::Relaxed) || self.time.is_some_and(|time| self.began.elapsed() >= time)
    }

    /// Runs `work` on half of what is left.
    pub fn half<T>(&mut self, work: impl FnOnce(&mut Budget) -> T) -> T {
        let time = self.time.map(|time| time / 2 + self.began.elapsed().min(time) / 2);
        let mut half = Self { allowance: (self.allowance - self.spent) / 2, time, spent: 0, ..*self };
        let result = work(&mut half);
        self.spent += half.spent;
        result
    }

    /// Runs `work` on every thread allowed, each with its number and an equal part of what is left.
    pub fn share<T: Send>(&mut self, work: impl Fn(usize, &mut Budget) -> T + Sync) -> Vec<T> {
        let threads = self.limits.threads();
        let part = Self { allowance: (self.allowance - self.spent) / threads as u64, spent: 0, ..*self };
        let results = on_threads(threads, |number| {
            let mut part = part.clone();
            (work(number, &mut part), part.spent)
        });
        self.spent += results.iter().map(|(_, spent)| spent).sum::<u64>();
        results.into_iter().map(|(result, _)| result).collect()
    }
}

/// The results of `work` for each number below `threads`. What no thread can be started for is done on this one.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let start = |number: usize| (number, thread::Builder::new().spawn_scoped(scope, move || work(number)));
        let helpers: Vec<_> = (1..threads).map(start).collect();
        let first = work(0);
        let others = helpers
            .into_iter()
            .map(|(number, helper)| helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(|| work(number)));
        std::iter::once(first).chain(others).collect()
    })
}

/// Those of `all` that a thread searches to. Threads at different depths fill a table for each other.
pub fn depths(thread: usize, all: RangeInclusive<u32>) -> impl Iterator<Item = u32> {
    all.filter(move |depth| thread == 0 || (depth + thread as u32).is_multiple_of(2))
}
