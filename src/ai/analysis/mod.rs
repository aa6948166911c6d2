//! Hints, reviews, puzzles and draw decisions, built on the engines.

pub mod advice;
pub mod draw;
pub mod puzzle;
pub mod review;
#[cfg(test)]
mod tests;
