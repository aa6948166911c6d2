//! Fits the weights by temporal-difference learning from self-play.
//!
//! Each round plays games with the weights so far, and regresses every quiet position's evaluation on its λ-return: a
//! mix of the search scores that followed it and of the game's result. The first round starts from zero.

use rand::{RngExt, SeedableRng, seq::IteratorRandom};

use super::{
    board::Board,
    evaluation::{Evaluator, Kind, WEIGHT_SCALE, Weights, pairs_of, patterns_of},
    patterns::{PATTERNS, Pattern},
    search::{Foresight, Search, candidates},
    threats::{by_fours, ordered, plain_win},
};
use crate::ai::{
    Limits, SeededRng,
    search::{budget::Budget, score::MAX_DEPTH, transposition::TranspositionTable},
};

const ROUNDS: usize = 8;
const NODES: u64 = 1_500;
const SIZE: usize = 15;
/// A game that is still open after this many stones is mostly played along the edges.
const MAX_PLIES: usize = 80;
/// One move in this many is a random one of the most promising few, so that the games see all sorts of position.
const RANDOM_MOVES: u32 = 8;
const PROMISING_MOVES: usize = 12;
/// How much of a position's target comes from the positions after it.
const LAMBDA: f64 = 0.8;
/// The score at which the expected result, from -1 to 1, is 0.71.
const SCORE_SCALE: f64 = 400.0;
/// The ridge penalty, which keeps the weights of rare pairs small.
const RIDGE: f64 = 30.0;
const GAUSS_NEWTON_STEPS: usize = 3;
const SWEEPS: usize = 2_000;
/// The tempo, and then two weights for each pair of patterns.
const FEATURES: usize = 1 + 2 * PATTERNS * PATTERNS;

struct Sample {
    /// The features that occur, with their counts. Those of the side that waits are negative.
    counts: Vec<(u16, i16)>,
    /// The expected result for the side to move.
    target: f64,
}

/// The text of `patterns.txt`, fitted to this many games in each round.
pub fn fit(games: usize) -> String {
    let mut rng = SeededRng::seed_from_u64(1);
    let mut fitted = vec![0.0; FEATURES];
    let mut samples: Vec<Sample> = Vec::new();
    for _ in 0..ROUNDS {
        let evaluator = Evaluator::new(&rounded(&fitted));
        // Keeping half of the older samples stops the weights from swinging between rounds.
        samples.drain(..samples.len() / 2);
        for _ in 0..games {
            samples.extend(self_play(&evaluator, &mut rng));
        }
        for _ in 0..GAUSS_NEWTON_STEPS {
            improve(&mut fitted, &samples);
        }
    }
    write(&rounded(&fitted))
}

fn feature(better: usize, other: usize, turn: usize) -> usize {
    1 + 2 * (better * PATTERNS + other) + turn
}

fn rounded(fitted: &[f64]) -> Weights {
    let weight = |index: usize| (fitted[index] * SCORE_SCALE * f64::from(WEIGHT_SCALE)).round();
    let pair = |better: usize, other: usize| [0, 1].map(|turn| weight(feature(better, other, turn)) as i16);
    Weights {
        tempo: weight(0) as i32,
        pairs: std::array::from_fn(|better| std::array::from_fn(|other| pair(better, other))),
    }
}

fn write(weights: &Weights) -> String {
    let mut text = format!("tempo {}\n", weights.tempo);
    for (better, row) in Pattern::ALL.iter().zip(weights.pairs) {
        for (other, [moving, waiting]) in Pattern::ALL.iter().zip(row).filter(|&(_, pair)| pair != [0; 2]) {
            text += &format!("{better:?} {other:?} {moving} {waiting}\n");
        }
    }
    text
}

/// A sigmoid from -1 to 1. It needs only a square root, which is rounded alike on every platform.
fn squash(x: f64) -> f64 {
    x / (1.0 + x * x).sqrt()
}

fn counts(board: &Board) -> Vec<(u16, i16)> {
    let mut counts = [0; FEATURES];
    counts[0] = 1;
    for (turn, seat) in [board.to_move(), board.to_move().rival()].into_iter().enumerate() {
        let pairs = board.empty().iter().flat_map(|point| pairs_of(patterns_of(board.combination(point, seat))));
        // Open ground counts for nothing, so that the weights suit every size of board.
        for (better, other) in pairs.filter(|&(better, _)| better > Pattern::OpenOne) {
            counts[feature(better as usize, other as usize, turn)] += if turn == 0 { 1 } else { -1 };
        }
    }
    (0..).zip(counts).filter(|&(_, count)| count != 0).collect()
}

fn self_play(evaluator: &Evaluator, rng: &mut SeededRng) -> Vec<Sample> {
    let limits = Limits::default();
    let mut board = Board::new(SIZE, false, evaluator);
    for _ in 0..rng.random_range(2..=6) {
        let near = board.empty().iter().filter(|&point| board.distance(point, board.centre()) <= 3);
        board.play(near.choose(rng).unwrap_or(board.centre()));
    }
    let mut line = Vec::new();
    while line.len() < MAX_PLIES {
        let mut budget = Budget::new(&limits, NODES);
        if plain_win(&board).is_some() || matches!(by_fours(&mut board, 21, None, &mut budget), Ok(Some(_))) {
            line.push((None, 1.0, false));
            break;
        }
        let moves: Vec<_> = ordered(&board, candidates(&board)).into_iter().map(|point| (point, 0)).collect();
        let table = TranspositionTable::for_nodes(NODES);
        let mut search = Search::new(&mut budget, &table, Foresight::Fours);
        let Some(found) = search.iterative_deepening(&mut board, &moves, 1..=MAX_DEPTH) else { break };
        let random = moves.iter().take(PROMISING_MOVES).choose(rng).filter(|_| rng.random_ratio(1, RANDOM_MOVES));
        let is_quiet = board.theirs(Kind::Five).is_empty();
        line.push((is_quiet.then(|| counts(&board)), squash(f64::from(found.score) / SCORE_SCALE), random.is_some()));
        board.play(random.map_or(found.point, |&(point, _)| point));
    }
    let mut samples = Vec::new();
    let mut later: Option<f64> = None;
    for (counts, own, is_random) in line.into_iter().rev() {
        // What follows a random move says nothing of the position before it.
        let target = later.filter(|_| !is_random).map_or(own, |later| own + LAMBDA * (-later - own));
        later = Some(target);
        samples.extend(counts.map(|counts| Sample { counts, target }));
    }
    samples
}

/// One Gauss-Newton step of least squares, with the normal equations solved by Gauss-Seidel iteration.
fn improve(weights: &mut [f64], samples: &[Sample]) {
    let mut products = vec![vec![0.0; FEATURES]; FEATURES];
    let mut gradient: Vec<f64> = weights.iter().map(|weight| -RIDGE * weight).collect();
    for Sample { counts, target } in samples {
        let sum: f64 = counts.iter().map(|&(index, count)| weights[usize::from(index)] * f64::from(count)).sum();
        let slope = 1.0 / ((1.0 + sum * sum) * (1.0 + sum * sum).sqrt());
        for &(row, count) in counts {
            let change = slope * f64::from(count);
            gradient[usize::from(row)] += change * (target - squash(sum));
            for &(column, other) in counts {
                products[usize::from(row)][usize::from(column)] += change * slope * f64::from(other);
            }
        }
    }
    let mut step = vec![0.0; FEATURES];
    for row in (0..FEATURES).cycle().take(SWEEPS * FEATURES) {
        let reached: f64 = products[row].iter().zip(&step).map(|(product, step)| product * step).sum();
        step[row] += (gradient[row] - reached - RIDGE * step[row]) / (products[row][row] + RIDGE);
    }
    for (weight, step) in weights.iter_mut().zip(step) {
        *weight += step;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_regression_finds_planted_weights_and_their_file_reads_back() {
        let mut rng = SeededRng::seed_from_u64(1);
        let planted = [(0, 0.05), (feature(4, 2, 0), 0.1), (feature(7, 4, 1), -0.08)];
        let sample = |_| {
            let counts = planted.map(|(index, _)| (index as u16, rng.random_range(-9..=9_i16)));
            let sum = counts.iter().zip(planted).map(|(&(_, count), (_, weight))| f64::from(count) * weight).sum();
            Sample { counts: counts.to_vec(), target: squash(sum) }
        };
        let samples: Vec<Sample> = (0..2_000).map(sample).collect();
        let mut fitted = vec![0.0; FEATURES];
        for _ in 0..GAUSS_NEWTON_STEPS {
            improve(&mut fitted, &samples);
        }
        assert!(planted.iter().all(|&(index, weight)| (fitted[index] - weight).abs() < 0.005));
        assert_eq!(Weights::read(&write(&rounded(&fitted))), Ok(rounded(&fitted)));
    }
}
