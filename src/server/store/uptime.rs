//! The periods in which a server was running, so that clocks can be given back the time between them.

use std::{
    ops::Range,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::database::{Database, StoreError, query_on};

/// Milliseconds without a stored beat, after which this process counts as having been down.
const LONGEST_GAP: u64 = 3_000;

pub struct Uptime {
    database: Database,
    process: i64,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    /// This process's latest period, which ends at its last beat.
    period: Range<u64>,
    /// The times before that period at which no process ran.
    outages: Vec<Range<u64>>,
}

impl Uptime {
    pub fn new(database: Database, process: i64) -> Self {
        Self { database, process, known: Mutex::default() }
    }

    /// Stores that this process is running. It is to be called every second.
    pub async fn beat(&self, now: u64) -> Result<(), StoreError> {
        const SQL: &str =
            "INSERT INTO uptime VALUES ($1, $2, $3) ON CONFLICT (process, began) DO UPDATE SET ended = $3";
        let began = if self.is_up(now) { self.known().period.start } else { now };
        query_on!(&self.database, writer, |pool| async {
            sqlx::query(SQL).bind(self.process).bind(began as i64).bind(now as i64).execute(pool).await.map(drop)
        })?;
        if began == now {
            let periods: Vec<(i64, i64)> = query_on!(&self.database, readers, |pool| {
                sqlx::query_as("SELECT began, ended FROM uptime ORDER BY began").fetch_all(pool)
            })?;
            self.known().outages = gaps(periods.into_iter().map(|(began, ended)| began as u64..ended as u64));
        }
        self.known().period = began..now;
        Ok(())
    }

    /// Whether a beat has been stored lately, which shows that the database takes writes.
    pub fn is_up(&self, now: u64) -> bool {
        now <= self.known().period.end + LONGEST_GAP
    }

    /// For how much of the time from `since` to `now` no process ran.
    pub fn downtime(&self, since: u64, now: u64) -> u64 {
        let is_up = self.is_up(now);
        let known = self.known();
        let ongoing = (!is_up).then_some(known.period.end..now);
        let overlap = |outage: &Range<u64>| outage.end.min(now).saturating_sub(outage.start.max(since));
        known.outages.iter().chain(&ongoing).map(overlap).sum()
    }

    /// Deletes the periods that ended before `cutoff`.
    pub async fn delete_before(&self, cutoff: u64) -> Result<(), StoreError> {
        query_on!(&self.database, writer, |pool| async {
            sqlx::query("DELETE FROM uptime WHERE ended < $1").bind(cutoff as i64).execute(pool).await.map(drop)
        })
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The gaps between periods, which are sorted by their start and may overlap.
fn gaps(mut periods: impl Iterator<Item = Range<u64>>) -> Vec<Range<u64>> {
    let mut covered_until = periods.next().map_or(0, |first| first.end);
    let mut gaps = Vec::new();
    for period in periods {
        if period.start > covered_until {
            gaps.push(covered_until..period.start);
        }
        covered_until = covered_until.max(period.end);
    }
    gaps
}
