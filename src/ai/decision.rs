//! What a computer player is asked for, what it answers, and its source of randomness.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::level::Level;
use crate::rules::{InformationSet, Move};

/// Gives the same numbers on every platform, so that a seed means the same everywhere.
pub type SeededRng = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    Random,
    /// The move that gains most at once.
    Greedy,
    Level(Level),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub chosen: Move,
    /// For the seat to move, in hundredths of a step in a race, and otherwise of the least piece.
    pub score: i32,
    /// Moves looked ahead.
    pub depth: u32,
    pub nodes: u64,
}

pub fn rng_for(info_set: &InformationSet, seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed ^ (info_set.plies.len() as u64).rotate_right(16))
}

/// Keeps only the moves that are `wanted`, unless there are none.
pub fn prefer<M: Copy>(moves: &mut Vec<M>, mut wanted: impl FnMut(M) -> bool) {
    let kept: Vec<M> = moves.iter().copied().filter(|&candidate| wanted(candidate)).collect();
    if !kept.is_empty() {
        *moves = kept;
    }
}

/// A seed for a game that was given none.
pub fn fresh_seed() -> u64 {
    let clock = || web_time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
    getrandom::u64().unwrap_or_else(|_| clock())
}
