//! The set of positions that a search has visited.

use std::{collections::HashSet, ops::BitXor};

use wide::i32x8;

use super::{
    bytes::{ByteSums, ones, retain_branchless},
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

    /// Adds the positions, and leaves only those that were new in `positions`. Fails if the set is full.
    pub fn retain_new(&mut self, positions: &mut Vec<u64>) -> Result<(), OutOfBudget> {
        match self {
            Self::English { words, images } => {
                // All keys are worked out first, so that the loop over the bitset does little but load.
                let mut keys =
                    positions.iter().map(|&pegs| canonical_key(images, pegs)).collect::<Vec<_>>().into_iter();
                retain_branchless(positions, |_| keys.next().is_some_and(|key| set_bit(words, key)));
            }
            Self::Listed(set) if set.len() + positions.len() <= MAX_LISTED => {
                positions.retain(|&pegs| set.insert(pegs))
            }
            Self::Listed(_) => return Err(OutOfBudget),
        }
        Ok(())
    }

    /// Adds a position and returns whether it is new. Fails if the set is full.
    #[inline]
    pub fn insert(&mut self, pegs: u64) -> Result<bool, OutOfBudget> {
        match self {
            Self::English { words, images } => Ok(set_bit(words, canonical_key(images, pegs))),
            Self::Listed(set) if set.len() < MAX_LISTED => Ok(set.insert(pegs)),
            Self::Listed(_) => Err(OutOfBudget),
        }
    }
}

/// The index of a position's bit: the least of its symmetric images.
#[inline]
fn canonical_key(images: &ByteSums<i32x8, 5>, pegs: u64) -> usize {
    images.of(pegs, BitXor::bitxor).reduce_min() as usize
}

/// Sets a bit, and returns whether it was clear.
#[inline]
fn set_bit(words: &mut [u64], index: usize) -> bool {
    let word = &mut words[index / 64];
    let bit = 1 << (index % 64);
    let was_clear = *word & bit == 0;
    *word |= bit;
    was_clear
}
