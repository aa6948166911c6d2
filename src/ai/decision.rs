//! A computer player's strategy, the decision that it returns, and its random number generator.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{character::Character, level::Level, style::Style};
use crate::rules::{InformationSet, Move};

/// A portable random number generator: a seed gives the same numbers on every platform.
pub type SeededRng = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    Random,
    /// Plays the move with the largest immediate gain.
    Greedy,
    Level(Level),
    Character(Character),
}

/// How an engine is to choose one move. A character's varies from move to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovePolicy {
    Random,
    Greedy,
    Search(Level, Style),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub chosen: Move,
    /// The score for the seat to move, in hundredths of a step in a race, or else of the least valuable piece.
    pub score: i32,
    /// The search depth, in plies.
    pub depth: u32,
    pub nodes: u64,
}

/// The generator for one decision, seeded by `seed` and the number of plies played.
pub fn rng_for(info_set: &InformationSet, seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed ^ (info_set.plies.len() as u64).rotate_right(16))
}

/// Keeps only the moves that are `wanted`, unless there are none.
pub fn prefer<M: Copy>(moves: &mut Vec<M>, mut wanted: impl FnMut(M) -> bool) {
    let preferred: Vec<M> = moves.iter().copied().filter(|&candidate| wanted(candidate)).collect();
    if !preferred.is_empty() {
        *moves = preferred;
    }
}

/// A random seed, for a game that was not given one.
pub fn fresh_seed() -> u64 {
    #[cfg(test)]
    if let Some(count) = crate::determinism::next_count() {
        return count << 16;
    }
    let clock = || web_time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
    getrandom::u64().unwrap_or_else(|_| clock())
}
