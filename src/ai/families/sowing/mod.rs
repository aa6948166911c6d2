//! The engine of the `sowing` family: the shared search with fitted weights, and puzzles of its own.

mod evaluation;
mod features;
mod puzzles;
mod settings;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
pub mod training;

use rand::RngExt;

use self::evaluation::SowingPosition;
use crate::{
    ai::{
        Decision, Limits, SeededRng,
        alpha_beta::{self, evaluator::replay},
        decision::MovePolicy,
        engine::Engine,
        search::{multi_pv::ScoreScale, score::WIN},
    },
    rules::{GameState, InformationSet},
};

/// The percentage of moves that levels 1 and 2 play at random. Even the shallowest search counts every sowing to its
/// end, which no beginner does, and noise cannot hide a capture of ten seeds.
const CARELESS_PERCENT: [u32; 2] = [75, 25];

/// A game's engine, with values from its `[computer]` table.
pub const fn engine(has_puzzles: bool, blunder: i32, span: i32) -> Engine {
    let shared = alpha_beta::engine::<SowingPosition>();
    Engine {
        decide,
        scale: ScoreScale { blunder, span, ..shared.scale },
        generator: if has_puzzles { Some(puzzles::GENERATOR) } else { None },
        ..shared
    }
}

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let mut policy = policy;
    if let MovePolicy::Search(level, _) = policy {
        if let Some(win) = immediate_win(info_set) {
            return Some(win);
        }
        if CARELESS_PERCENT.get(usize::from(level.number()) - 1).is_some_and(|&percent| rng.random_ratio(percent, 100))
        {
            policy = MovePolicy::Random;
        }
    }
    alpha_beta::decide::<SowingPosition>(info_set, policy, limits, rng)
}

/// A move that wins at once. The search cannot see those that do it by a repetition or as the last quiet move.
fn immediate_win(info_set: &InformationSet) -> Option<Decision> {
    let state = replay::<SowingPosition>(info_set)?;
    let chosen = state.legal_moves().into_iter().find(|legal| {
        let mut next = state.clone();
        next.play(legal).is_ok() && next.outcome().is_some_and(|outcome| outcome.winners == [state.to_move()])
    })?;
    Some(Decision { chosen, score: WIN - 1, depth: 1, nodes: 0 })
}
