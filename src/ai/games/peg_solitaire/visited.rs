//! The set of positions that a search has visited.

use std::{collections::HashSet, ops::BitXor};

use wide::i32x8;

use super::{
    bytes::{ByteSums, ones},
    pagodas::SYMMETRIES,
    problem::PegProblem,
};
use crate::ai::search::budget::OutOfBudget;

/// The capacity of the hash set, at which it takes 38 MB.
const MAX_LISTED: usize = 3_500_000;

/// On the English board, the first five holes follow from the others, the position's class,
/// and whether the pegs are odd or even.
pub const IMPLIED_HOLES: u32 = 5;

pub enum VisitedSet {
    /// A bitset of every English position of one class: 64 MB, of which only the touched pages are resident.
    /// Positions that are symmetric under the problem's goal share a bit.
    English {
        words: Vec<u64>,
        images: ByteSums<i32x8, 5>,
    },
    Listed(HashSet<u64>),
}

impl VisitedSet {
    pub fn new(problem: &PegProblem) -> Self {
        if !problem.shape.is_english() {
            return Self::Listed(HashSet::new());
        }
        let image = |holes: &[usize; 33], pegs: u64| {
            ones(pegs).filter_map(|hole| holes.get(hole)).map(|hole| 1 << hole).sum::<u64>()
        };
        let is_unchanged = |holes: &[usize; 33]| image(holes, problem.finishes) == problem.finishes;
        let symmetries = SYMMETRIES.map(|holes| if is_unchanged(&holes) { holes } else { SYMMETRIES[0] });
        // The third hole's bit stands in for the parity of the number of pegs.
        let key = |pegs: u64| (pegs >> IMPLIED_HOLES << 1 | pegs >> 2 & 1) as i32;
        let keys = |hole: usize| i32x8::new(symmetries.map(|holes| key(image(&holes, 1 << hole))));
        Self::English { words: vec![0; 1 << 23], images: ByteSums::new(keys, BitXor::bitxor) }
    }

    /// Adds a position and returns whether it is new. Fails if the set is full.
    #[inline]
    pub fn insert(&mut self, pegs: u64) -> Result<bool, OutOfBudget> {
        match self {
            Self::English { words, images } => {
                let key = images.of(pegs, BitXor::bitxor).reduce_min() as u32;
                let word = &mut words[key as usize / 64];
                let bit = 1_u64 << (key % 64);
                let is_new = *word & bit == 0;
                *word |= bit;
                Ok(is_new)
            }
            Self::Listed(set) if set.len() < MAX_LISTED => Ok(set.insert(pegs)),
            Self::Listed(_) => Err(OutOfBudget),
        }
    }
}
