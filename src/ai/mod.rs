//! Computer players. No Bevy, and no access to a match: only to what a seat knows of it.

pub mod advice;
mod budget;
pub mod chinese_checkers;
mod draw;
mod duel;
mod engine;
mod level;
mod luzhanqi;
mod peg_solitaire;
mod pong_hau_ki;
#[cfg(any(target_family = "wasm", test))]
pub mod post;
pub mod puzzle;
pub mod question;
pub mod review;
mod score;
mod sheep_and_tigers;
mod solution;
mod table;
mod tank_mule_lion;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
mod tests;
mod two_eats_one;
mod weighing;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

#[cfg(not(target_family = "wasm"))]
pub use self::peg_solitaire::Census;
pub use self::{
    budget::Limits,
    level::Level,
    peg_solitaire::{Coaching, has_coach},
    solution::{Solution, SolveGoal, Verdict},
};
use crate::rules::{InformationSet, Move, View};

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

fn rng_for(knowledge: &InformationSet, seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed ^ (knowledge.plies.len() as u64).rotate_right(16))
}

/// The move for the seat to move, or `None` when the game is over.
///
/// Without a time limit, the same arguments always give the same decision.
pub fn decide(knowledge: &InformationSet, strategy: Strategy, limits: &Limits, seed: u64) -> Option<Decision> {
    let engine = engine::of(knowledge.game).filter(|_| knowledge.now.outcome.is_none())?;
    (engine.decide)(knowledge, strategy, limits, &mut rng_for(knowledge, seed))
}

/// What can be proved for the seat to move. It never guesses.
pub fn solve(knowledge: &InformationSet, aim: SolveGoal, limits: &Limits) -> Solution {
    let View { outcome, to_move, standings, .. } = &knowledge.now;
    // A last peg may stand on the wrong hole, which only that game's solver can tell.
    if let Some(outcome) = outcome.as_ref().filter(|_| aim.finish.is_none()) {
        return Solution {
            verdict: Verdict::of(outcome, *to_move, standings.len()),
            line: Vec::new(),
            is_shortest: true,
        };
    }
    let proved = engine::of(knowledge.game).and_then(|engine| (engine.solve)(knowledge, aim, limits));
    proved.unwrap_or(Solution::of(Verdict::Unknown, Vec::new()))
}

/// Keeps only the moves that are `wanted`, unless there are none.
fn prefer<M: Copy>(moves: &mut Vec<M>, mut wanted: impl FnMut(M) -> bool) {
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
