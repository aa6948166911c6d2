//! A fixed-size, lock-free transposition table that threads share.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::score::shifted;

/// The largest table takes 32 MB.
const MAX_ENTRIES: u64 = 1 << 21;

/// The stored result of searching a position. Its score is exact if it is both a lower and an upper bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TranspositionEntry {
    pub score: i32,
    pub depth: u8,
    /// The best move, in the search's own encoding.
    pub best_move: u16,
    is_lower_bound: bool,
    is_upper_bound: bool,
}

impl TranspositionEntry {
    /// Makes an entry from a score and the alpha-beta `window` that the position was searched with.
    pub fn new(score: i32, window: Range<i32>, depth: i32, best_move: u16) -> Self {
        Self {
            score,
            depth: depth as u8,
            best_move,
            is_lower_bound: score > window.start,
            is_upper_bound: score < window.end,
        }
    }

    /// The score, if the entry is deep enough and its bound allows a cutoff in `window`.
    pub fn cutoff_score(self, depth: i32, window: Range<i32>) -> Option<i32> {
        let bound_applies =
            (self.is_lower_bound || self.score <= window.start) && (self.is_upper_bound || self.score >= window.end);
        (i32::from(self.depth) >= depth && bound_applies).then_some(self.score)
    }
}

/// The transposition table. Each slot holds an entry and that entry XORed with its key (lockless hashing),
/// so a slot torn by two threads matches no key.
pub struct TranspositionTable(Vec<[AtomicU64; 2]>);

impl TranspositionTable {
    pub fn for_nodes(nodes: u64) -> Self {
        Self((0..(nodes / 2).clamp(64, MAX_ENTRIES).next_power_of_two()).map(|_| Default::default()).collect())
    }

    fn slot(&self, key: u64) -> &[AtomicU64; 2] {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    /// Looks up a position that is `ply` plies below the root.
    /// The table stores a win's distance from the position itself, and the search counts it from the root.
    pub fn probe(&self, key: u64, ply: i32) -> Option<TranspositionEntry> {
        let [bits, check] = self.slot(key).each_ref().map(|word| word.load(Relaxed));
        (bits ^ check == key).then(|| TranspositionEntry {
            score: shifted(bits as i32, -ply),
            best_move: (bits >> 32) as u16,
            depth: (bits >> 48) as u8,
            is_lower_bound: bits >> 56 & 1 == 1,
            is_upper_bound: bits >> 57 & 1 == 1,
        })
    }

    pub fn store(&self, key: u64, ply: i32, entry: TranspositionEntry) {
        let bits = u64::from(shifted(entry.score, ply) as u32)
            | u64::from(entry.best_move) << 32
            | u64::from(entry.depth) << 48
            | u64::from(entry.is_lower_bound) << 56
            | u64::from(entry.is_upper_bound) << 57;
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
        table.store(77, 3, TranspositionEntry::new(7 - WIN, -WIN..0, 9, 500));
        assert_eq!(table.probe(77, 5), Some(TranspositionEntry::new(9 - WIN, -WIN..0, 9, 500)));
        assert_eq!(table.probe(77 + 64, 5), None);
    }

    #[test]
    fn a_bound_settles_only_windows_on_its_own_side_and_no_deeper_search() {
        let answers =
            |entry: TranspositionEntry| [0..10, 40..60, 90..100].map(|window| entry.cutoff_score(4, window).is_some());
        assert_eq!(answers(TranspositionEntry::new(50, 0..1, 4, 0)), [true, false, false]);
        assert_eq!(answers(TranspositionEntry::new(50, 70..71, 4, 0)), [false, false, true]);
        assert_eq!(answers(TranspositionEntry::new(50, 0..99, 4, 0)), [true; 3]);
        assert_eq!(answers(TranspositionEntry::new(50, 0..99, 3, 0)), [false; 3]);
    }
}
