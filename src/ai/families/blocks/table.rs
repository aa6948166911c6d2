//! The exact solver: a table of the fewest moves to the goal, for every position that can be reached from one.
//!
//! A breadth-first search lists those positions and the moves between them. Every move can be reversed, so a second
//! one, from the solved positions, gives each its distance.

use std::{
    collections::{HashMap, VecDeque},
    hash::{BuildHasherDefault, Hasher},
    sync::{Arc, Mutex},
};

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
/// Older tables are dropped once the cache holds more positions than this, which take about 15 MB.
const CACHED_POSITIONS: usize = 250_000;
const UNSOLVABLE: u32 = u32::MAX;

/// Multiplicative hashing, which is several times as fast as the default.
#[derive(Default)]
struct ArrangementHasher(u64);

impl Hasher for ArrangementHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, value: u64) {
        let product = u128::from(self.0 ^ value) * 0x9e37_79b9_7f4a_7c15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn write_u128(&mut self, value: u128) {
        self.write_u64((value >> 64) as u64);
        self.write_u64(value as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub struct DistanceTable {
    tray: &'static Tray,
    indices: HashMap<Arrangement, u32, BuildHasherDefault<ArrangementHasher>>,
    /// By index.
    distances: Vec<u32>,
}

impl DistanceTable {
    pub fn new(tray: &'static Tray, start: Arrangement, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let mut indices = HashMap::default();
        indices.insert(start, 0);
        let mut found = vec![start];
        // The neighbours of position `i` are `neighbours[firsts[i]..firsts[i + 1]]`.
        let (mut firsts, mut neighbours) = (vec![0], Vec::new());
        while let Some(&arrangement) = found.get(firsts.len() - 1) {
            budget.count_node()?;
            tray.for_each_move(arrangement, |_, _, after| {
                neighbours.push(*indices.entry(after).or_insert_with(|| {
                    found.push(after);
                    found.len() as u32 - 1
                }));
            });
            firsts.push(neighbours.len());
        }
        let mut distances: Vec<u32> = found.iter().map(|&it| if tray.is_solved(it) { 0 } else { UNSOLVABLE }).collect();
        let mut queue: VecDeque<usize> = (0..found.len()).filter(|&index| distances[index] == 0).collect();
        while let Some(index) = queue.pop_front() {
            for next in neighbours[firsts[index]..firsts[index + 1]].iter().map(|&next| next as usize) {
                if distances[next] == UNSOLVABLE {
                    distances[next] = distances[index] + 1;
                    queue.push_back(next);
                }
            }
        }
        Ok(Self { tray, indices, distances })
    }

    /// The table that holds `arrangement`, which is kept for later calls. Like a tablebase, it costs the caller no
    /// nodes, so an answer never depends on what was asked before. `None` if it is too large, or on cancellation.
    pub fn shared(tray: &'static Tray, arrangement: Arrangement, limits: &Limits) -> Option<Arc<Self>> {
        static CACHE: Mutex<Vec<Arc<DistanceTable>>> = Mutex::new(Vec::new());
        let holds_it = |table: &&Arc<Self>| table.tray == tray && table.indices.contains_key(&arrangement);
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
        let index = *self.indices.get(&arrangement)?;
        Some(self.distances[index as usize]).filter(|&distance| distance != UNSOLVABLE)
    }

    /// The positions that are this many moves from the goal, in an order that does not depend on the table's start.
    pub fn at_distance(&self, distance: u32) -> Vec<Arrangement> {
        let matching = self.indices.iter().filter(|&(_, &index)| self.distances[index as usize] == distance);
        let mut arrangements: Vec<Arrangement> = matching.map(|(&arrangement, _)| arrangement).collect();
        arrangements.sort_unstable();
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
