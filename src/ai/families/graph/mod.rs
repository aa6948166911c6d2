//! The engine of the `graph` family: the shared search with fitted weights, and a tablebase for the smallest games.

mod evaluation;
mod features;
mod push_tablebase;
mod settings;
mod tablebases;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
pub mod training;

pub use self::evaluation::GraphPosition;
use crate::{
    ai::{
        alpha_beta::{self, perfect},
        engine::Engine,
        search::multi_pv::ScoreScale,
    },
    rules::{
        InformationSet,
        families::graph::{self, LARGE, SMALL},
    },
};

const SMALL_ENGINE: Engine = perfect::engine::<GraphPosition<SMALL>>();
const LARGE_ENGINE: Engine = alpha_beta::engine::<GraphPosition<LARGE>>();

/// The engine for the size of the board, which an option may change.
fn sized(info_set: &InformationSet) -> &'static Engine {
    if graph::variant::<SMALL>(info_set.game, &info_set.options).is_some() { &SMALL_ENGINE } else { &LARGE_ENGINE }
}

/// A game's engine, with values from its `[computer]` table. Only boards of up to 64 points have puzzles.
pub const fn engine(has_puzzles: bool, blunder: i32, span: i32) -> Engine {
    Engine {
        decide: |info_set, policy, limits, rng| (sized(info_set).decide)(info_set, policy, limits, rng),
        solve: |info_set, goal, limits| (sized(info_set).solve)(info_set, goal, limits),
        score_moves: |info_set, wanted, limits, rng| (sized(info_set).score_moves)(info_set, wanted, limits, rng),
        scale: ScoreScale { blunder, span, ..SMALL_ENGINE.scale },
        nodes: SMALL_ENGINE.nodes,
        generator: if has_puzzles { SMALL_ENGINE.generator } else { None },
    }
}
