//! The positions that a search has met.

use std::{collections::HashSet, ops::BitXor};

use wide::i32x8;

use super::{
    bytes::{ByteSums, ones},
    pagodas::SYMMETRIES,
    problem::PegProblem,
};
use crate::ai::search::budget::OutOfBudget;

/// A hash set of this many takes 38 MB.
const MOST_LISTED: usize = 3_500_000;

/// On the English board, the first five holes follow from the others, the position's class,
/// and whether the pegs are odd or even.
pub const IMPLIED_HOLES: u32 = 5;

pub enum VisitedSet {
    /// A bit for every English position of one class: 64 MB, of which only the pages in use are held.
    /// Images that the puzzle cannot tell apart share a bit.
    English {
        words: Vec<u64>,
        images: ByteSums<i32x8, 5>,
    },
    Listed(HashSet<u64>),
}

impl VisitedSet {
    pub fn new(puzzle: &PegProblem) -> Self {
        if !puzzle.shape.is_english() {
            return Self::Listed(HashSet::new());
        }
        let image = |holes: &[usize; 33], pegs: u64| {
            ones(pegs).filter_map(|hole| holes.get(hole)).map(|hole| 1 << hole).sum::<u64>()
        };
        let is_unchanged = |holes: &[usize; 33]| image(holes, puzzle.finishes) == puzzle.finishes;
        let symmetries = SYMMETRIES.map(|holes| if is_unchanged(&holes) { holes } else { SYMMETRIES[0] });
        // The third hole stands in for odd or even.
        let key = |pegs: u64| (pegs >> IMPLIED_HOLES << 1 | pegs >> 2 & 1) as i32;
        let keys = |hole: usize| i32x8::new(symmetries.map(|holes| key(image(&holes, 1 << hole))));
        Self::English { words: vec![0; 1 << 23], images: ByteSums::new(keys, BitXor::bitxor) }
    }

    /// Whether the position is new. An error if there is no more room.
    #[inline]
    pub fn insert(&mut self, pegs: u64) -> Result<bool, OutOfBudget> {
        match self {
            Self::English { words, images } => {
                let key = images.of(pegs, BitXor::bitxor).reduce_min() as u32;
                let (word, bit) = (&mut words[key as usize / 64], 1 << (key % 64));
                Ok(std::mem::replace(word, *word | bit) & bit == 0)
            }
            Self::Listed(set) if set.len() < MOST_LISTED => Ok(set.insert(pegs)),
            Self::Listed(_) => Err(OutOfBudget),
        }
    }
}
