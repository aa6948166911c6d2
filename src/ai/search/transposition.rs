//! A table of positions already searched, of a fixed size, which threads share without locks.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::score::shifted;

/// 32 MB.
const MOST_ENTRIES: u64 = 1 << 21;

/// What a visit showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TranspositionEntry {
    pub score: i32,
    pub depth: u8,
    /// The best move, in the search's own code.
    pub best: u16,
    at_least: bool,
    at_most: bool,
}

impl TranspositionEntry {
    /// `window` is the one that the position was searched with.
    pub fn new(score: i32, window: Range<i32>, depth: i32, best: u16) -> Self {
        Self { score, depth: depth as u8, best, at_least: score > window.start, at_most: score < window.end }
    }

    /// The score, if it makes a search of `depth` in `window` needless.
    pub fn settles(self, depth: i32, window: Range<i32>) -> Option<i32> {
        let is_enough = (self.at_least || self.score <= window.start) && (self.at_most || self.score >= window.end);
        (i32::from(self.depth) >= depth && is_enough).then_some(self.score)
    }
}

/// Each slot is an entry, and that entry mixed with its key, so one that two threads tore fits no key.
pub struct TranspositionTable(Vec<[AtomicU64; 2]>);

impl TranspositionTable {
    pub fn for_nodes(nodes: u64) -> Self {
        Self((0..(nodes / 2).clamp(64, MOST_ENTRIES).next_power_of_two()).map(|_| Default::default()).collect())
    }

    fn slot(&self, key: u64) -> &[AtomicU64; 2] {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    /// The table counts a win's distance from its own position, and a search from the root, `ply` above.
    pub fn get(&self, key: u64, ply: i32) -> Option<TranspositionEntry> {
        let [bits, check] = self.slot(key).each_ref().map(|word| word.load(Relaxed));
        (bits ^ check == key).then(|| TranspositionEntry {
            score: shifted(bits as i32, -ply),
            best: (bits >> 32) as u16,
            depth: (bits >> 48) as u8,
            at_least: bits >> 56 & 1 == 1,
            at_most: bits >> 57 & 1 == 1,
        })
    }

    pub fn put(&self, key: u64, ply: i32, entry: TranspositionEntry) {
        let bits = u64::from(shifted(entry.score, ply) as u32)
            | u64::from(entry.best) << 32
            | u64::from(entry.depth) << 48
            | u64::from(entry.at_least) << 56
            | u64::from(entry.at_most) << 57;
        let [word, check] = self.slot(key);
        word.store(bits, Relaxed);
        check.store(bits ^ key, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::score::WIN;

    #[test]
    fn a_loss_keeps_its_distance_from_the_position_wherever_that_is_met() {
        let table = TranspositionTable::for_nodes(0);
        table.put(77, 3, TranspositionEntry::new(7 - WIN, -WIN..0, 9, 500));
        assert_eq!(table.get(77, 5), Some(TranspositionEntry::new(9 - WIN, -WIN..0, 9, 500)));
        assert_eq!(table.get(77 + 64, 5), None);
    }

    #[test]
    fn a_bound_settles_only_windows_on_its_own_side_and_no_deeper_search() {
        let answers =
            |entry: TranspositionEntry| [0..10, 40..60, 90..100].map(|window| entry.settles(4, window).is_some());
        assert_eq!(answers(TranspositionEntry::new(50, 0..1, 4, 0)), [true, false, false]);
        assert_eq!(answers(TranspositionEntry::new(50, 70..71, 4, 0)), [false, false, true]);
        assert_eq!(answers(TranspositionEntry::new(50, 0..99, 4, 0)), [true; 3]);
        assert_eq!(answers(TranspositionEntry::new(50, 0..99, 3, 0)), [false; 3]);
    }
}
