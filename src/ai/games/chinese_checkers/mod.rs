//! The Chinese Checkers player: which way of thinking suits the level and the position.

mod beam;
pub mod book;
mod endgame;
mod moves;
mod network;
mod position;
mod proof;
mod puzzles;
mod rollouts;
mod search;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
pub mod training;

use rand::{RngExt, seq::SliceRandom};

use self::{
    moves::{BestMove, FromTo, race_of, steps_gained},
    network::{MOVE, Network, STEP},
    position::SearchPosition,
    rollouts::RolloutLimits,
};
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng, Strategy,
        decision::prefer,
        engine::{Engine, PuzzleGenerator},
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove, ScoreScale},
            score::{DEEPEST, WIN},
        },
    },
    rules::{
        GameState, InformationSet, Move,
        games::chinese_checkers::{Race, Variant},
    },
};

/// Moves without progress after which a seat stops being clever and heads for home.
const PATIENCE: usize = 4;
/// With this few holes left to fill, which marble takes which hole matters most.
const LAST_HOLES: usize = 3;

/// Only so many moves, from the best-looking down, can turn out the best in a review.
const MOST_WEIGHED: usize = 16;
/// A fair amateur's Crossing, which counts as level in a game alone.
const PAR: i32 = 40;

pub const ENGINE: Engine = Engine {
    decide,
    solve: proof::solve,
    score_moves,
    scale: ScoreScale { unit: MOVE, blunder: 2 * MOVE, span: 5 * MOVE, is_race: true },
    nodes: 60_000,
    generator: Some(PuzzleGenerator { pose: puzzles::pose, best: puzzles::best, patience: 700_000 }),
};

struct LevelSettings {
    /// The chance of noticing each further hop of a chain.
    sight: f64,
    /// The largest random liking for a move, which makes games differ.
    noise: i32,
    /// Whether it has the book, and judges by what self-play has taught instead of counting steps.
    is_schooled: bool,
    /// Moves looked ahead with two seats, at the most.
    depth: u32,
    /// With more seats.
    reach: RolloutLimits,
    nodes: u64,
}

impl LevelSettings {
    fn of(level: Level, variant: &Variant) -> Self {
        // A position takes longer with long hops, or with more seats.
        let most_nodes = match (variant.long_hops, variant.players()) {
            (false, 1) => 600_000,
            (false, 2) => 400_000,
            (true, 1 | 2) => 150_000,
            _ => 100_000,
        };
        let reach = |candidates: usize, rounds: usize, width: usize| RolloutLimits { candidates, rounds, width };
        let novice =
            Self { sight: 1.0, noise: STEP / 2, is_schooled: false, depth: 1, reach: reach(1, 0, 0), nodes: 1_000 };
        match level.number() {
            1 => Self { sight: 0.1, noise: 2 * STEP, ..novice },
            2 => novice,
            3 => Self { noise: STEP / 4, depth: 3, reach: reach(6, 1, 1), nodes: 2_000, ..novice },
            4 => Self { noise: STEP / 8, depth: DEEPEST, reach: reach(16, 2, 3), nodes: 4_000, ..novice },
            _ => Self {
                noise: STEP / 25,
                is_schooled: true,
                depth: DEEPEST,
                reach: reach(24, 4, 8),
                nodes: most_nodes,
                ..novice
            },
        }
    }
}

fn decide(info_set: &InformationSet, strategy: Strategy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let race = race_of(info_set)?;
    let legal = race.legal_moves();
    let mut moves: Vec<FromTo> = legal.iter().filter_map(Move::ends).collect();
    moves.shuffle(rng);
    let at_once = |chosen: Move| Decision { chosen, score: 0, depth: 0, nodes: 0 };
    let Some(&any) = moves.first() else { return legal.into_iter().next().map(at_once) };
    let (from, to) = match strategy {
        Strategy::Random => any,
        Strategy::Greedy => moves.into_iter().max_by_key(|&ends| steps_gained(&race, ends))?,
        Strategy::Level(level) => {
            let skill = LevelSettings::of(level, race.variant());
            let mut budget = Budget::new(limits, skill.nodes);
            let BestMove { first: (from, to), score, depth } = think(&race, moves, &skill, &mut budget, rng)?;
            return Some(Decision { chosen: Move::go(from, to), score, depth, nodes: budget.spent() });
        }
    };
    Some(at_once(Move::go(from, to)))
}

fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    rng: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let race = race_of(info_set)?;
    let (variant, army, mut budget) = (race.variant(), race.moving_army(), Budget::new(limits, ENGINE.nodes));
    let field = SearchPosition::new(variant, race.armies(), Network::fitted(variant, race.armies()));
    let glance = |ends: FromTo| (ends, field.worth(army, ends));
    let mut moves: Vec<(FromTo, i32)> = variant.moves(race.armies(), army).map(glance).collect();
    let also = wanted.also.as_ref().and_then(Move::ends);
    multi_pv::shortlist(&mut moves, MOST_WEIGHED, also.as_ref());
    let moves = moves.into_iter().map(|(ends, _)| ends);
    let mut scored = match variant.players() {
        2 => search::score_moves(&field, army, moves, (wanted.best, also), &mut budget),
        _ => rollouts::score_moves(&race, &field, moves, &mut budget, rng),
    };
    let par = if variant.players() == 1 { MOVE * (PAR - info_set.plies.len().min(100) as i32) } else { 0 };
    for (ends, score) in &mut scored {
        *score = wins(&race, *ends).map_or(*score + par, |is_won| if is_won { WIN - 1 } else { 1 - WIN });
    }
    multi_pv::shortlist(&mut scored, wanted.best, also.as_ref());
    Some(scored.into_iter().map(|((from, to), score)| (Move::go(from, to), score)).collect())
}

fn think(
    race: &Race,
    mut moves: Vec<FromTo>,
    skill: &LevelSettings,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Option<BestMove> {
    if let Some(&first) = moves.iter().find(|&&ends| wins(race, ends) == Some(true)) {
        return Some(BestMove { first, score: WIN - 1, depth: 1 });
    }
    prefer(&mut moves, |ends| wins(race, ends).is_none());
    let (variant, army) = (race.variant(), race.moving_army());
    let network = if skill.is_schooled { Network::fitted(variant, race.armies()) } else { Network::plain() };
    let field = SearchPosition::new(variant, race.armies(), network);
    let in_book = if skill.is_schooled { book::moves(race) } else { Vec::new() };
    if let Some(&first) = moves.iter().find(|ends| in_book.contains(ends)) {
        return Some(BestMove { first, score: field.lead_after(army, first), depth: 1 });
    }
    let goal = variant.camp(army).goal;
    let nearly_home = (goal - Variant::occupied(race.armies())).len() <= LAST_HOLES
        && !(race.armies()[army.index()] & goal).is_empty();
    let impatient = race.idle(army) >= PATIENCE;
    if !impatient && skill.depth > 1 && (nearly_home || beam::has_clear_run(race)) {
        let plan = beam::plan(&field, army, &moves, budget);
        if plan.is_some() {
            return plan;
        }
    }
    if impatient || nearly_home {
        return endgame::plan(race, &field, &moves);
    }
    prefer(&mut moves, |ends| {
        let further_hops = (steps_gained(race, ends) - 1).max(0) / 2;
        rng.random_bool(skill.sight.powi(further_hops))
    });
    prefer(&mut moves, |ends| steps_gained(race, ends) >= i32::from(skill.depth == 1));
    let liked: Vec<(FromTo, i32)> = moves.into_iter().map(|ends| (ends, rng.random_range(0..=skill.noise))).collect();
    if variant.players() == 2 {
        search::plan(&field, army, &liked, skill.depth, budget)
    } else {
        rollouts::plan(race, &field, liked, skill.reach, budget, rng)
    }
}

/// If the move ends the game, whether the mover wins it.
fn wins(race: &Race, (from, to): FromTo) -> Option<bool> {
    let mut next = race.clone();
    next.play(&Move::go(from, to)).ok()?;
    let mover = race.to_move();
    next.outcome().map(|outcome| outcome.winners.contains(&mover) || next.is_placed(mover))
}
