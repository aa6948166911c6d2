//! Fits a graph game's weights by self-play: the features of each quiet position are regressed on how much more
//! material a deeper search finds in it. The search counts only material, so the old weights play no part.

use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::evaluation::{FEATURES, GraphPosition, features};
use crate::{
    ai::{
        Limits, SeededRng,
        alpha_beta::{AlphaBeta, SearchMode, evaluator::Evaluator},
        search::{budget::Budget, score::MAX_DEPTH, transposition::TranspositionTable},
    },
    rules::{GameRules, Match, Options, Seat, board::Board},
};

const NODES: u64 = 8_000;
const MAX_PLIES: usize = 80;
/// One move in this many is random, so that the games see all sorts of position.
const RANDOM_MOVES: u32 = 4;
/// A forced win counts as this much more material.
const MAX_TARGET: i32 = 400;
/// The ridge penalty, for each sample, which keeps the weights of rare features small.
const RIDGE: f64 = 0.1;
const SWEEPS: usize = 200;

const COUNT: usize = 2 * FEATURES.len();

struct Sample {
    features: [f64; COUNT],
    /// For seat 1.
    target: f64,
}

/// The text of the game's `weights.txt`. The game must be of the family.
pub fn fit(game: &'static dyn GameRules, games: usize) -> Option<String> {
    let start = Match::new(game, &Options::default(), None).ok()?;
    let start = GraphPosition::read(game, start.options(), &start.position()).ok()?;
    let mut rng = SeededRng::seed_from_u64(1);
    let samples: Vec<Sample> = (0..games).flat_map(|_| self_play(start.clone(), &mut rng)).collect();
    let weights = ridge_regression(&samples);
    let line = |(index, name): (usize, &&str)| {
        format!("{name} {} {}\n", weights[index].round() as i32, weights[FEATURES.len() + index].round() as i32)
    };
    Some(FEATURES.iter().enumerate().map(line).collect())
}

fn self_play(mut board: GraphPosition, rng: &mut SeededRng) -> Vec<Sample> {
    let limits = Limits::default();
    let mut samples = Vec::new();
    for _ in 0..MAX_PLIES {
        let mut actions: Vec<_> = board.actions().into_iter().map(|action| (action, 0)).collect();
        actions.shuffle(rng);
        let (mut budget, table) = (Budget::new(&limits, NODES), TranspositionTable::for_nodes(NODES));
        let mut search = AlphaBeta::new(&mut budget, &table, &[], SearchMode::MaterialOnly);
        let found = search.iterative_deepening(&board, &actions, 1..=MAX_DEPTH);
        let Some(found) = found.filter(|_| board.ending(true).is_none()) else { break };
        if actions.iter().all(|&(action, _)| board.gain(action) == 0) {
            let counts = features(&board.position);
            let gain = f64::from((found.score - board.material()).clamp(-MAX_TARGET, MAX_TARGET));
            samples.push(Sample {
                features: std::array::from_fn(|index| counts.as_flattened()[index].into()),
                target: if board.to_move() == Seat::FIRST { gain } else { -gain },
            });
        }
        board.apply(if rng.random_ratio(1, RANDOM_MOVES) { actions[0].0 } else { found.action });
    }
    samples
}

/// Least squares with a ridge penalty and a free intercept, by coordinate descent.
fn ridge_regression(samples: &[Sample]) -> [f64; COUNT] {
    let count = samples.len().max(1) as f64;
    let means: [f64; COUNT] =
        std::array::from_fn(|index| samples.iter().map(|it| it.features[index]).sum::<f64>() / count);
    let mut residuals: Vec<f64> = samples.iter().map(|sample| sample.target).collect();
    let mut weights = [0.0; COUNT];
    for index in (0..COUNT).cycle().take(SWEEPS * COUNT) {
        let centred = || samples.iter().map(|sample| sample.features[index] - means[index]);
        let gradient = centred().zip(&residuals).map(|(x, residual)| x * residual).sum::<f64>() / count;
        let variance = centred().map(|x| x * x).sum::<f64>() / count;
        let step = (gradient - RIDGE * weights[index]) / (variance + RIDGE);
        weights[index] += step;
        for (residual, x) in residuals.iter_mut().zip(centred()) {
            *residual -= step * x;
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_regression_finds_planted_weights() {
        let mut rng = SeededRng::seed_from_u64(1);
        let planted = [5.0, -20.0, 0.0, 1.0, -5.0, 30.0, 0.0, 2.0];
        let sample = |_| {
            let features: [f64; COUNT] = std::array::from_fn(|_| rng.random_range(0.0..20.0));
            Sample { features, target: 70.0 + features.iter().zip(planted).map(|(x, weight)| x * weight).sum::<f64>() }
        };
        let samples: Vec<Sample> = (0..300).map(sample).collect();
        assert_eq!(ridge_regression(&samples).map(f64::round), planted);
    }
}
