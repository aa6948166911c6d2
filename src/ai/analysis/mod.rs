//! Hints, reviews, puzzles and draw decisions, built on the engines.
//!
//! The engines give only moves and scores. Every reason is worked out from the rules, in `features`, so it can be
//! checked, and a new game gets its reasons with no code of its own.

pub mod advice;
pub mod commentary;
pub mod draw;
pub mod evaluation;
pub mod fault;
pub mod features;
pub mod hauls;
pub mod packs;
pub mod puzzle;
pub mod review;
pub mod rows;
pub mod seeds;
pub mod story;
#[cfg(test)]
mod tests;
pub mod themes;
