//! Fits the evaluation's weights by temporal-difference learning from self-play.
//!
//! Each round plays games with the weights so far. A logistic regression then fits the features of each quiet position
//! to its λ-return: a mix of the search scores that followed it, and of the result. The first round starts from zero.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{
    board::{Board, Move},
    evaluation::{FEATURES, LEAST_WORTH, NAMES, ONE, Weights, count_material, count_placing, is_material},
    levels::Settings,
    search::{QUIET_LIMIT, rank_moves},
};
use crate::ai::{Limits, SeededRng, Style, search::budget::Budget};

const ROUNDS: usize = 4;
const PLAYER: Settings = Settings { nodes: 1_000, depth: 2, has_quiescence: true, noise: 30 };
/// Once every piece is face up, moves are few, and it takes this depth to finish a game that is won.
const ENDGAME_DEPTH: u32 = 4;
/// The score at which the odds of winning are e to 1.
const SCALE: f64 = 900.0;
/// How much of a position's target comes from the positions after it.
const LAMBDA: f64 = 0.92;
/// One move in this many is random, so that the games see all sorts of position.
const RANDOM_MOVES: u32 = 40;
/// The ridge penalty, for each sample, which keeps the weights of rare features small.
const RIDGE: f64 = 0.002;
/// The same for where pieces stand. It is far larger, since those features also echo who is ahead in material.
const PLACING_RIDGE: f64 = 0.25;
const NEWTON_STEPS: usize = 4;
const SWEEPS: usize = 2_000;

struct Sample {
    counts: [f32; FEATURES],
    /// The part of the score that has no weight to fit.
    fixed: f64,
    /// The mover's expected result, from 0 to 1.
    target: f64,
}

fn expectation(score: f64) -> f64 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

/// Learns from `games` games in each round, which begin at `start`.
pub fn learn(start: &Board, games: usize) -> Weights {
    let mut rng = SeededRng::seed_from_u64(1);
    let (mut weights, mut samples) = (Weights([0; FEATURES]), Vec::new());
    for _ in 0..ROUNDS {
        // Keeping half of the older samples stops the weights from swinging between rounds.
        samples.drain(..samples.len() / 2);
        for _ in 0..games {
            samples.extend(self_play(*start, &weights, &mut rng));
        }
        weights = regress(&samples);
    }
    weights
}

/// The lines of a table in `weights.toml`.
pub fn write(weights: &Weights) -> String {
    NAMES.into_iter().map(|(name, range)| format!("{name} = {:?}\n", &weights.0[range])).collect()
}

/// Plays a move. A turn shows a piece drawn from the pool, which is the same as a shuffle made beforehand.
fn play(board: &Board, chosen: Move, rng: &mut SeededRng) -> Board {
    if !chosen.is_turn() {
        return board.after(chosen);
    }
    let outcomes: Vec<(Board, i32)> = board.turns(chosen.to).collect();
    outcomes.choose_weighted(rng, |&(_, count)| count).map_or(*board, |&(next, _)| next)
}

fn self_play(mut board: Board, weights: &Weights, rng: &mut SeededRng) -> Vec<Sample> {
    let limits = Limits::default();
    let (mut past, mut line) = (Vec::new(), Vec::new());
    // The result for the side to move.
    let mut value = loop {
        let player = if board.face_down == 0 { Settings { depth: ENDGAME_DEPTH, ..PLAYER } } else { PLAYER };
        let root = player.root(&board, Style::Balanced, rng);
        let (ranked, _) = rank_moves(&board, &past, &root, weights, &mut Budget::new(&limits, PLAYER.nodes));
        let Some(&(best, score)) = ranked.first().filter(|_| !board.is_wiped_out(board.mover)) else { break 0.0 };
        if board.quiet_moves >= QUIET_LIMIT / 2 || past.iter().filter(|&&key| key == board.key()).count() == 2 {
            break 0.5;
        }
        let is_random = rng.random_ratio(1, RANDOM_MOVES);
        line.push((board, expectation(score.into()), is_random));
        past.push(board.key());
        board = play(&board, if is_random { root.moves[0].0 } else { best }, rng);
    };
    let mut samples = Vec::new();
    for (board, own, is_random) in line.into_iter().rev() {
        // What follows a random move says nothing of the position before it.
        value = if is_random { own } else { own + LAMBDA * (1.0 - value - own) };
        let mut is_quiet = true;
        board.for_each_capture(|_| is_quiet = false);
        // A long chase would otherwise outweigh the rest of its game.
        if is_quiet && board.quiet_moves < 12 {
            samples.push(sample(&board, value));
        }
    }
    samples
}

fn sample(board: &Board, target: f64) -> Sample {
    let mut counts = [0.0; FEATURES];
    let mut add = |feature: usize, count: i32| counts[feature] += count as f32 / ONE as f32;
    let lead = count_material(board, &mut add);
    count_placing(board, &mut add);
    Sample { counts, fixed: f64::from(LEAST_WORTH * lead / ONE), target }
}

/// Logistic regression by Newton's method. Each step is solved by Gauss-Seidel iteration, which can keep to bounds.
fn regress(samples: &[Sample]) -> Weights {
    let mut weights = [0.0; FEATURES];
    for _ in 0..NEWTON_STEPS {
        let (mut products, mut targets) = ([[0.0; FEATURES]; FEATURES], [0.0; FEATURES]);
        for Sample { counts, fixed, target } in samples {
            let counts = counts.map(f64::from);
            let score: f64 = counts.iter().zip(&weights).map(|(count, weight)| count * weight).sum();
            let expected = expectation(score + fixed);
            let slope = expected * (1.0 - expected);
            for (row, count) in counts.iter().enumerate().filter(|(_, count)| **count != 0.0) {
                targets[row] += count * (slope * score + SCALE * (target - expected));
                for (product, other) in products[row].iter_mut().zip(&counts) {
                    *product += slope * count * other;
                }
            }
        }
        for row in (0..FEATURES).cycle().take(SWEEPS * FEATURES) {
            let fitted: f64 = products[row].iter().zip(&weights).map(|(product, weight)| product * weight).sum();
            let ridge = if is_material(row) { RIDGE } else { PLACING_RIDGE } * samples.len().max(1) as f64;
            weights[row] += (targets[row] - fitted - ridge * weights[row]) / (products[row][row] + ridge);
            if is_material(row) {
                weights[row] = weights[row].max(0.0);
            }
        }
    }
    Weights(weights.map(|weight| weight.round() as i32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_regression_finds_planted_weights_and_they_are_read_back() {
        let mut rng = SeededRng::seed_from_u64(1);
        let planted: [i32; FEATURES] = std::array::from_fn(|it| it as i32 % 7 * if is_material(it) { 5 } else { 0 });
        let sample = |_| {
            let counts: [f32; FEATURES] = std::array::from_fn(|_| rng.random_range(-3.0..3.0));
            let score: f32 = counts.iter().zip(planted).map(|(count, weight)| count * weight as f32).sum();
            Sample { counts, fixed: 0.0, target: expectation(score.into()) }
        };
        let fitted = regress(&(0..300).map(sample).collect::<Vec<_>>());
        assert_eq!(Weights::read(&write(&fitted).parse().unwrap()), Ok(Weights(planted)));
    }
}
