//! Computer players. They do not use Bevy, and see only a seat's information set, never the match itself.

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
