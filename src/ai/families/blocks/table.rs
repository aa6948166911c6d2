//! The exact solver: a table of the fewest moves to the goal, for every position that can be reached from one.
//!
//! A breadth-first search lists those positions and the moves between them. Every move can be reversed, so a second
//! one, from the solved positions, gives each its distance. Mirror images share an entry.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use super::index::ArrangementIndex;
use crate::{
    ai::{
        Limits,
        search::budget::{Budget, OutOfBudget},
    },
    rules::{
        Move,
        families::blocks::{Arrangement, Tray},
    },
};

/// The most positions that a table may hold.
pub const MAX_POSITIONS: u64 = 2_000_000;
/// Older tables are dropped once the cache holds more positions than this, which take about 10 MB.
const CACHED_POSITIONS: usize = 250_000;
const UNSOLVABLE: u32 = u32::MAX;

pub struct DistanceTable {
    tray: &'static Tray,
    index: ArrangementIndex,
    /// By index.
    distances: Vec<u32>,
}

impl DistanceTable {
    pub fn new(tray: &'static Tray, start: Arrangement, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let mut index = ArrangementIndex::new();
        index.insert(tray.canonical(start));
        // The neighbours of position `i` are `neighbours[firsts[i]..firsts[i + 1]]`.
        let (mut firsts, mut neighbours) = (vec![0], Vec::new());
        while let Some(&arrangement) = index.all().get(firsts.len() - 1) {
            budget.count_node()?;
            tray.for_each_move(arrangement, |_, _, after| neighbours.push(index.insert(tray.canonical(after))));
            firsts.push(neighbours.len());
        }
        let found = index.all();
        let mut distances: Vec<u32> = found.iter().map(|&it| if tray.is_solved(it) { 0 } else { UNSOLVABLE }).collect();
        let mut queue: VecDeque<usize> = (0..found.len()).filter(|&at| distances[at] == 0).collect();
        while let Some(at) = queue.pop_front() {
            for next in neighbours[firsts[at]..firsts[at + 1]].iter().map(|&next| next as usize) {
                if distances[next] == UNSOLVABLE {
                    distances[next] = distances[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        Ok(Self { tray, index, distances })
    }

    /// The table that holds `arrangement`, which is kept for later calls. Like a tablebase, it costs the caller no
    /// nodes, so an answer never depends on what was asked before. `None` if it is too large, or on cancellation.
    pub fn shared(tray: &'static Tray, arrangement: Arrangement, limits: &Limits) -> Option<Arc<Self>> {
        static CACHE: Mutex<Vec<Arc<DistanceTable>>> = Mutex::new(Vec::new());
        let holds_it =
            |table: &&Arc<Self>| table.tray == tray && table.index.get(tray.canonical(arrangement)).is_some();
        if let Some(known) = CACHE.lock().ok()?.iter().find(holds_it) {
            return Some(known.clone());
        }
        let limits = Limits { cancelled: limits.cancelled.clone(), ..Limits::default() };
        let table = Arc::new(Self::new(tray, arrangement, &mut Budget::new(&limits, MAX_POSITIONS)).ok()?);
        let mut cache = CACHE.lock().ok()?;
        let mut total = table.distances.len();
        cache.retain(|older| {
            total += older.distances.len();
            total <= CACHED_POSITIONS
        });
        cache.insert(0, table.clone());
        Some(table)
    }

    /// The fewest moves to the goal, or `None` if it cannot be reached.
    pub fn distance(&self, arrangement: Arrangement) -> Option<u32> {
        let index = self.index.get(self.tray.canonical(arrangement))?;
        Some(self.distances[index as usize]).filter(|&distance| distance != UNSOLVABLE)
    }

    /// The positions that are this many moves from the goal, in an order that does not depend on the table's start.
    pub fn at_distance(&self, distance: u32) -> Vec<Arrangement> {
        let matching = self.index.all().iter().zip(&self.distances).filter(|&(_, &its)| its == distance);
        let mut arrangements: Vec<Arrangement> = matching.flat_map(|(&it, _)| [it, self.tray.mirrored(it)]).collect();
        arrangements.retain(|&it| self.distance(it) == Some(distance));
        arrangements.sort_unstable();
        arrangements.dedup();
        arrangements
    }

    /// Each move, with the arrangement after it.
    pub fn moves(&self, arrangement: Arrangement) -> Vec<(Move, Arrangement)> {
        let mut moves = Vec::new();
        self.tray.for_each_move(arrangement, |from, to, after| moves.push((Move::go(from, to), after)));
        moves
    }

    /// The moves that begin a shortest solution.
    pub fn best_moves(&self, arrangement: Arrangement) -> Vec<(Move, Arrangement)> {
        let Some(nearer) = self.distance(arrangement).and_then(|now| now.checked_sub(1)) else { return Vec::new() };
        self.moves(arrangement).into_iter().filter(|&(_, after)| self.distance(after) == Some(nearer)).collect()
    }

    /// A shortest solution. It is empty if there is none.
    pub fn solution(&self, mut arrangement: Arrangement) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some((next, after)) = self.best_moves(arrangement).into_iter().next() {
            line.push(next);
            arrangement = after;
        }
        line
    }
}
