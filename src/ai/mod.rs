//! Computer players. No Bevy, and no access to a match: only to what a seat knows of it.

mod budget;
mod chinese_checkers;
mod level;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use budget::Limits;
pub use level::Level;

use crate::rules::{self, Knowledge, Move};

/// Gives the same numbers on every platform, so that a seed means the same everywhere.
pub type Dice = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Random,
    /// The move that gains most at once.
    Greedy,
    Level(Level),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub chosen: Move,
    /// For the seat to move, in hundredths of a step.
    pub score: i32,
    /// Moves looked ahead.
    pub depth: u32,
    pub nodes: u64,
}

/// The move for the seat to move, or `None` when the game is over.
///
/// Without a time limit, the same arguments always give the same decision.
pub fn decide(knowledge: &Knowledge, strategy: Strategy, limits: &Limits, seed: u64) -> Option<Decision> {
    let mut dice = Dice::seed_from_u64(seed ^ (knowledge.moves.len() as u64).rotate_right(16));
    match knowledge.game.about().id {
        rules::chinese_checkers::ID => chinese_checkers::decide(knowledge, strategy, limits, &mut dice),
        _ => None,
    }
}

/// A seed for a game that was given none.
pub fn fresh_seed() -> u64 {
    let clock = || web_time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
    getrandom::u64().unwrap_or_else(|_| clock())
}
