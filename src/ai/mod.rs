//! Computer players. No Bevy, and no access to a match: only to what a seat knows of it.

mod alpha_beta;
pub mod analysis;
mod decision;
mod engine;
pub mod games;
mod level;
mod player;
mod registry;
pub mod request;
mod search;
mod solution;
#[cfg(test)]
mod tests;
#[cfg(any(target_family = "wasm", test))]
pub mod worker;

#[cfg(not(target_family = "wasm"))]
pub use self::games::peg_solitaire::Census;
pub use self::{
    decision::{Decision, SeededRng, Strategy, fresh_seed},
    engine::Grade,
    games::peg_solitaire::{Coaching, has_coach},
    level::Level,
    player::Player,
    registry::{decide, has_puzzles, solve},
    search::budget::Limits,
    solution::{Solution, SolveGoal, Verdict},
};
