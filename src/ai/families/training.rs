//! Fits the weights of a linear evaluation by temporal-difference learning from self-play.
//!
//! Each round plays games with the weights so far, and regresses the features of every quiet position on its λ-return:
//! a mix of the search scores that followed it, and of the game's result. The first round starts from material alone.

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use serde::Serialize;

use crate::{
    ai::{
        Limits, SeededRng,
        alpha_beta::{AlphaBeta, SearchMode, evaluator::Evaluator},
        search::{budget::Budget, score::MAX_DEPTH, transposition::TranspositionTable},
    },
    rules::{Seat, board::Action, key::key},
};

const ROUNDS: usize = 4;
const NODES: u64 = 1_000;
const MAX_PLIES: usize = 160;
/// One move in this many is random, so that the games see all sorts of position.
const RANDOM_MOVES: u32 = 12;
/// How much of a position's target comes from the positions after it.
const LAMBDA: f64 = 0.85;
/// The ridge penalty, for each sample, which keeps the weights of rare features small.
const RIDGE: f64 = 0.05;
const SWEEPS: usize = 200;

/// A position whose evaluation is its material and a weighted sum of features.
pub(super) trait Trainable: Evaluator {
    /// It is serialised as its name in `weights.toml`.
    type Feature: Copy + Serialize;

    /// Each feature in use, with its worth to seat 1 and to seat 2.
    fn weights(&self) -> &[(Self::Feature, [i32; 2])];

    fn set_weights(&mut self, weights: Vec<(Self::Feature, [i32; 2])>);

    fn count(&self, feature: Self::Feature, seat: Seat) -> i32;

    /// A win counts as this much more material.
    fn win_bonus(&self) -> i32;

    /// Whether the position, whose best move is `best`, is one that a quiescence search would stop at.
    fn is_quiet(&self, _best: Action) -> bool {
        self.actions().into_iter().all(|action| self.gain(action) == 0)
    }
}

struct Sample {
    /// Each feature's count for seat 1, and its count for seat 2 negated.
    counts: Vec<f64>,
    /// What seat 1 is to gain beyond its material.
    target: f64,
}

/// New text for a game's `weights.toml`, with the features that it has now. With `is_even`, both seats get the same
/// weights.
pub(super) fn fit<B: Trainable>(start: B, games: usize, is_even: bool) -> String {
    let line = |(feature, weights): (B::Feature, [i32; 2])| {
        format!("{} = {weights:?}\n", serde_json::json!(feature).as_str().unwrap_or_default())
    };
    learn(start, games, is_even).into_iter().map(line).collect()
}

fn learn<B: Trainable>(mut start: B, games: usize, is_even: bool) -> Vec<(B::Feature, [i32; 2])> {
    let mut rng = SeededRng::seed_from_u64(1);
    let mut weights: Vec<_> = start.weights().iter().map(|&(it, _)| (it, [0; 2])).collect();
    let mut samples: Vec<Sample> = Vec::new();
    for _ in 0..ROUNDS {
        start.set_weights(weights.clone());
        // Keeping half of the older samples stops the weights from swinging between rounds.
        samples.drain(..samples.len() / 2);
        for _ in 0..games {
            let played = self_play(start.clone(), &mut rng);
            samples.extend(played.iter().filter(|_| is_even).map(mirrored));
            samples.extend(played);
        }
        let fitted = ridge_regression(&samples, 2 * weights.len());
        for ((_, weights), pair) in weights.iter_mut().zip(fitted.chunks(2)) {
            let pair = if is_even { [pair[0].midpoint(pair[1]); 2] } else { [pair[0], pair[1]] };
            *weights = pair.map(|weight| weight.round() as i32);
        }
    }
    weights
}

/// The sample with the seats swapped.
fn mirrored(sample: &Sample) -> Sample {
    Sample { counts: sample.counts.chunks(2).flat_map(|pair| [-pair[1], -pair[0]]).collect(), target: -sample.target }
}

fn self_play<B: Trainable>(mut board: B, rng: &mut SeededRng) -> Vec<Sample> {
    let limits = Limits::default();
    let (mut past, mut line) = (Vec::new(), Vec::new());
    while line.len() < MAX_PLIES {
        let mut actions: Vec<_> = board.actions().into_iter().map(|action| (action, 0)).collect();
        actions.shuffle(rng);
        past.push(key(&board));
        let (mut budget, table) = (Budget::new(&limits, NODES), TranspositionTable::for_nodes(NODES));
        let mut search = AlphaBeta::new(&mut budget, &table, &past, SearchMode::Selective);
        let found = search.iterative_deepening(&board, &actions, 1..=MAX_DEPTH);
        let Some(found) = found.filter(|_| board.ending(true).is_none()) else { break };
        let score = found.score.clamp(board.material() - board.win_bonus(), board.material() + board.win_bonus());
        let is_quiet = board.is_quiet(found.action);
        let is_random = rng.random_ratio(1, RANDOM_MOVES);
        line.push((board.clone(), score, is_quiet, is_random));
        board.apply(if is_random { actions[0].0 } else { found.action });
    }
    let mut samples = Vec::new();
    let mut later: Option<f64> = None;
    for (board, score, is_quiet, is_random) in line.into_iter().rev() {
        let for_first = |score: i32| f64::from(if board.to_move() == Seat::FIRST { score } else { -score });
        // What follows a random move says nothing of the position before it.
        let own = for_first(score);
        let value = later.filter(|_| !is_random).map_or(own, |later| own + LAMBDA * (later - own));
        later = Some(value);
        if is_quiet {
            let count = |feature: B::Feature, seat: Seat| f64::from(board.count(feature, seat));
            let features = board.weights().iter().map(|&(feature, _)| feature);
            let counts = features.flat_map(|it| [count(it, Seat::FIRST), -count(it, Seat::FIRST.rival())]).collect();
            samples.push(Sample { counts, target: value - for_first(board.material()) });
        }
    }
    samples
}

/// Least squares with a ridge penalty, by Gauss-Seidel iteration on the normal equations.
fn ridge_regression(samples: &[Sample], count: usize) -> Vec<f64> {
    let mean = |value: &dyn Fn(&Sample) -> f64| samples.iter().map(value).sum::<f64>() / samples.len().max(1) as f64;
    let products: Vec<Vec<f64>> = (0..count)
        .map(|row| (0..count).map(|column| mean(&|it| it.counts[row] * it.counts[column])).collect())
        .collect();
    let targets: Vec<f64> = (0..count).map(|row| mean(&|it| it.counts[row] * it.target)).collect();
    let mut weights = vec![0.0; count];
    for row in (0..count).cycle().take(SWEEPS * SWEEPS * count) {
        let fitted: f64 = products[row].iter().zip(&weights).map(|(product, weight)| product * weight).sum();
        weights[row] += (targets[row] - fitted - RIDGE * weights[row]) / (products[row][row] + RIDGE);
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
            let counts: Vec<f64> = planted.iter().map(|_| rng.random_range(0.0..20.0)).collect();
            Sample { target: counts.iter().zip(planted).map(|(count, weight)| count * weight).sum(), counts }
        };
        let samples: Vec<Sample> = (0..300).map(sample).collect();
        assert_eq!(ridge_regression(&samples, planted.len()).into_iter().map(f64::round).collect::<Vec<_>>(), planted);
    }
}
