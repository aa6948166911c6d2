//! Numbers arrangements in the order in which they are found.
//!
//! It is a hash table with linear probing, whose slots hold only indices. They take an eighth of the memory of a
//! `HashMap`'s entries, and so stay in the processor's cache.

use crate::rules::families::blocks::Arrangement;

const EMPTY: u32 = u32::MAX;
const FIRST_SLOTS: usize = 1 << 10;
/// It grows when more than one slot in this many is in use, and by this factor.
const SPARSENESS: usize = 3;
const GROWTH: usize = 4;

pub struct ArrangementIndex {
    arrangements: Vec<Arrangement>,
    /// Their number is a power of two.
    slots: Vec<u32>,
}

impl ArrangementIndex {
    pub fn new() -> Self {
        Self { arrangements: Vec::new(), slots: vec![EMPTY; FIRST_SLOTS] }
    }

    pub fn all(&self) -> &[Arrangement] {
        &self.arrangements
    }

    /// The slot that holds `arrangement`, or else the empty one where it belongs.
    fn slot(&self, arrangement: Arrangement) -> usize {
        // Multiplicative hashing, whose top bits are the best mixed.
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let folded = arrangement as u64 ^ ((arrangement >> 64) as u64).wrapping_mul(MULTIPLIER);
        let hash = (folded ^ folded >> 29).wrapping_mul(MULTIPLIER);
        let mut slot = (hash >> (u64::BITS - self.slots.len().ilog2())) as usize;
        while self.arrangements.get(self.slots[slot] as usize).is_some_and(|&other| other != arrangement) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    pub fn get(&self, arrangement: Arrangement) -> Option<u32> {
        Some(self.slots[self.slot(arrangement)]).filter(|&index| index != EMPTY)
    }

    /// The index of `arrangement`, which is added if it is new.
    pub fn insert(&mut self, arrangement: Arrangement) -> u32 {
        if self.arrangements.len() * SPARSENESS > self.slots.len() {
            self.grow();
        }
        let slot = self.slot(arrangement);
        if self.slots[slot] == EMPTY {
            self.slots[slot] = self.arrangements.len() as u32;
            self.arrangements.push(arrangement);
        }
        self.slots[slot]
    }

    fn grow(&mut self) {
        self.slots = vec![EMPTY; GROWTH * self.slots.len()];
        for index in 0..self.arrangements.len() {
            let slot = self.slot(self.arrangements[index]);
            self.slots[slot] = index as u32;
        }
    }
}
