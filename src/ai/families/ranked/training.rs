//! Fits a ranked game's weights by temporal-difference learning from self-play.
//!
//! Each round plays games with the weights so far. Every quiet position's target is its λ-return: a mix of the search
//! scores that followed it and of the game's result, as chances of winning. Logistic regression then fits the weights
//! to those targets. The first round starts from material alone.

use std::fmt::Write;

use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::{
    RankedPosition,
    evaluation::Material,
    features::{Term, each_feature},
    legal_moves,
    search::{GameLine, Search},
    settings::{Settings, Weight},
};
use crate::{
    ai::{
        Limits, SeededRng,
        alpha_beta::evaluator::Evaluator,
        search::{budget::Budget, score::MAX_DEPTH, transposition::TranspositionTable},
    },
    rules::{
        GameRules, Match, Options,
        board::Board,
        families::ranked::{Position, Variant},
    },
};

/// Each round's share of the games. The early ones are short, since their players know little.
const ROUNDS: [usize; 8] = [2, 3, 5, 10, 15, 20, 20, 25];
const NODES: u64 = 1_000;
const MAX_PLIES: usize = 200;
/// A game begins with up to this many random moves, and later one move in `RANDOM_MOVES` is random.
const RANDOM_OPENING: usize = 8;
const RANDOM_MOVES: u32 = 60;
/// How much of a position's target comes from the positions after it.
const LAMBDA: f32 = 0.94;
/// A game stops once a side's chance of winning is this close to certain.
const RESIGNATION: f32 = 0.002;

/// The settings of the Adam optimiser.
const STEPS: usize = 2_500;
const BATCH: usize = 2_048;
const LEARNING_RATE: f32 = 2.0;
const DECAYS: [f32; 2] = [0.9, 0.999];
/// The ridge penalty, which keeps the weights of rare features small.
const RIDGE: f32 = 0.07;

struct Sample {
    /// Each feature's index and count.
    features: Box<[(u16, i16)]>,
    balance: f32,
    /// The share of the material that is left.
    phase: f32,
    /// The mover's chance of winning.
    target: f32,
}

/// New text for the game's `weights.toml`. The game must be of the family.
pub fn fit(game: &'static dyn GameRules, games: usize) -> Option<String> {
    let start = Match::new(game, &Options::default(), None).ok()?;
    let RankedPosition { position, settings } = RankedPosition::read(game, start.options(), &start.position()).ok()?;
    let mut settings = Settings { weights: vec![[0; 2]; settings.layout.len()], ..settings.clone() };
    let mut weights = vec![[0.0; 2]; settings.layout.len()];
    let mut rng = SeededRng::seed_from_u64(1);
    let mut samples: Vec<Sample> = Vec::new();
    for (round, share) in ROUNDS.into_iter().enumerate() {
        // The oldest samples come from the weakest players.
        samples.drain(..samples.len() / 6);
        let fixed: &'static Settings = Box::leak(Box::new(settings.clone()));
        let table = TranspositionTable::for_nodes(1 << 18);
        let mut search = Search::new(fixed, &table, GameLine::starting_at(&position));
        for _ in 0..(games * share).div_ceil(ROUNDS.iter().sum()) {
            samples.extend(self_play(RankedPosition { position, settings: fixed }, &mut search, &mut rng));
        }
        let error = optimise(&mut weights, &samples, scale(&settings), &mut rng);
        eprintln!("round {round}: {} positions, mean squared error {error:.5}", samples.len());
        settings.weights = weights.iter().map(|pair| pair.map(|weight| weight.round() as i32)).collect();
    }
    Some(write_weights(position.variant(), &settings))
}

/// The score that makes a win e times as likely as a loss.
fn scale(settings: &Settings) -> f32 {
    settings.span as f32 / 4.0
}

fn chance(score: f32, scale: f32) -> f32 {
    1.0 / (1.0 + (-score / scale).exp())
}

fn self_play(mut board: RankedPosition, search: &mut Search, rng: &mut SeededRng) -> Vec<Sample> {
    let (limits, settings) = (Limits::default(), board.settings);
    let random_plies = rng.random_range(2..=RANDOM_OPENING);
    search.line = GameLine::starting_at(&board.position);
    let mut played: Vec<(Position, f32, bool, bool)> = Vec::new();
    while played.len() < MAX_PLIES && board.ending(true).is_none() && search.line.verdict().is_none() {
        let mut root_moves: Vec<_> = legal_moves(&board).into_iter().map(|candidate| (candidate, 0)).collect();
        root_moves.shuffle(rng);
        let mut budget = Budget::new(&limits, NODES);
        let Some(found) = search.iterative_deepening(&board.position, &root_moves, 1..=MAX_DEPTH, &mut budget) else {
            break;
        };
        let value = chance(found.score as f32, scale(settings));
        let is_quiet = !board.is_under_threat() && board.position.piece(found.best_move.to).is_none();
        let is_random = played.len() < random_plies || rng.random_ratio(1, RANDOM_MOVES);
        played.push((board.position, value, is_quiet, is_random));
        if value.min(1.0 - value) < RESIGNATION {
            break;
        }
        let candidate = if is_random { root_moves[0].0 } else { found.best_move };
        let is_capture = board.position.play(candidate.from, candidate.to).victim.is_some();
        search.line.push(&board.position, is_capture);
    }
    let mut samples = Vec::new();
    let mut later = (search.line.verdict() == Some(0)).then_some(0.5);
    for (position, own, is_quiet, is_random) in played.into_iter().rev() {
        // What follows a random move says nothing of the position before it.
        let target = later.filter(|_| !is_random).map_or(own, |later: f32| own + LAMBDA * (1.0 - later - own));
        later = Some(target);
        samples.extend(is_quiet.then(|| sample(&position, settings, target)).flatten());
    }
    samples
}

/// `None` where the evaluation is no sum of features, because a side cannot win.
fn sample(position: &Position, settings: &Settings, target: f32) -> Option<Sample> {
    let material = Material::of(position, settings);
    let mut features = Vec::new();
    each_feature(position, &settings.layout, |index, count| features.push((index as u16, count as i16)));
    // The two sides' counts of a feature often cancel.
    features.sort_unstable();
    let merged = features.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|it| it.1).sum()));
    let leader = usize::from(material.balance() < 0);
    material.can_win[leader].then(|| Sample {
        features: merged.filter(|&(_, count)| count != 0).collect(),
        balance: material.balance() as f32,
        phase: material.total() as f32 / settings.full_material as f32,
        target,
    })
}

/// Minimises the cross-entropy with Adam, on random batches. Returns the mean squared error of the last batches.
fn optimise(weights: &mut [[f32; 2]], samples: &[Sample], scale: f32, rng: &mut SeededRng) -> f32 {
    let mut moments = vec![[0.0_f32; 2]; 2 * weights.len()];
    let mut mean_error = 0.0;
    let steps = STEPS.min(samples.len() / 8);
    for step in 1..=steps {
        let mut gradient = vec![[0.0_f32; 2]; weights.len()];
        for _ in 0..BATCH {
            let sample = &samples[rng.random_range(0..samples.len())];
            let shares = [sample.phase, 1.0 - sample.phase];
            let worth = |&(index, count): &(u16, i16)| {
                let [early, late] = weights[usize::from(index)];
                f32::from(count) * (early * shares[0] + late * shares[1])
            };
            let error = chance(sample.balance + sample.features.iter().map(worth).sum::<f32>(), scale) - sample.target;
            mean_error += (error * error - mean_error) / 100_000.0;
            for &(index, count) in &sample.features {
                for (slope, share) in gradient[usize::from(index)].iter_mut().zip(shares) {
                    *slope += error * f32::from(count) * share;
                }
            }
        }
        let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        let corrections = DECAYS.map(|decay| 1.0 - decay.powi(step as i32));
        let slopes = gradient.as_flattened().iter().zip(&mut moments);
        for (weight, (slope, [mean, square])) in weights.as_flattened_mut().iter_mut().zip(slopes) {
            let slope = slope / BATCH as f32 + RIDGE * *weight / samples.len() as f32;
            *mean += (1.0 - DECAYS[0]) * (slope - *mean);
            *square += (1.0 - DECAYS[1]) * (slope * slope - *square);
            *weight -= rate * (*mean / corrections[0]) / ((*square / corrections[1]).sqrt() + 1e-9);
        }
    }
    mean_error
}

fn write_weights(variant: &Variant, settings: &Settings) -> String {
    let mut text =
        "# Written by `folkboard-training weights`. Each pair is a weight in the opening and in the endgame.\n"
            .to_owned();
    for term in Term::ALL {
        let row = |kind: usize| -> &[Weight] { &settings.weights[settings.layout.row(term, kind)] };
        let used: Vec<usize> =
            (0..variant.kinds.len()).filter(|&kind| row(kind).iter().any(|&pair| pair != [0; 2])).collect();
        if !used.is_empty() {
            let _ = writeln!(text, "\n[{}]", term.name());
        }
        for kind in used {
            let _ = writeln!(text, "{} = {:?}", variant.kinds[kind].letter, row(kind).as_flattened());
        }
    }
    text
}
