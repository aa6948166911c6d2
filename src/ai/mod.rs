//! Computer players. They do not use Bevy, and see only a seat's information set, never the match itself.

mod alpha_beta;
pub mod analysis;
mod character;
mod decision;
mod engine;
mod families;
pub mod games;
pub mod ladder;
mod level;
mod player;
mod registry;
pub mod request;
mod search;
mod solution;
mod style;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
pub mod training;
#[cfg(any(target_family = "wasm", test))]
pub mod worker;

#[cfg(not(target_family = "wasm"))]
pub use self::games::peg_solitaire::Census;
pub use self::{
    character::Character,
    decision::{Decision, SeededRng, Strategy, fresh_seed},
    engine::Grade,
    games::peg_solitaire::{Coaching, DeadEnd, has_coach},
    level::Level,
    player::Player,
    registry::{decide, has_puzzles, solve},
    search::{budget::Limits, score::plies_to_end},
    solution::{Solution, SolveGoal, Verdict},
    style::Style,
};
