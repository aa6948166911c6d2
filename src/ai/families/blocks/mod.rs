//! The engine of the `blocks` family. Every answer is exact, and is read from a table of distances to the goal.

mod index;
#[cfg(any(feature = "training", test))]
pub mod packs;
mod puzzles;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand::{RngExt, seq::IndexedRandom};

use self::table::{DistanceTable, MAX_POSITIONS};
use crate::{
    ai::{
        Decision, Limits, SeededRng, Solution, SolveGoal, Verdict,
        decision::MovePolicy,
        engine::{Engine, PuzzleGenerator},
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove, ScoreScale},
            score::WIN,
        },
    },
    rules::{
        GameRules, InformationSet, Options,
        families::blocks::{self, Arrangement, Position},
        notation,
    },
};

/// For each level, how often it plays a random move instead of a best one.
const ERROR_RATES: [f32; 5] = [0.4, 0.25, 0.12, 0.04, 0.0];
/// No rule ends aimless play, so a player that is not heading for the goal gives up after this many moves.
const MAX_AIMLESS_MOVES: usize = 1_000;

/// `blunder` and `span` are in moves.
pub const fn engine(has_puzzles: bool, blunder: i32, span: i32) -> Engine {
    let generator =
        PuzzleGenerator { generate: puzzles::generate, best_move: puzzles::best_move, nodes_per_grade: 200 };
    Engine {
        decide,
        solve,
        score_moves,
        scale: ScoreScale { unit: 1, blunder, span, is_race: false },
        nodes: MAX_POSITIONS,
        generator: if has_puzzles { Some(generator) } else { None },
    }
}

fn read(game: &dyn GameRules, options: &Options, text: &str) -> Option<Position> {
    Position::read(blocks::variant(game, options), Some(text)).ok()
}

/// No ending depends on history, so the moves need not be replayed.
fn current(info_set: &InformationSet) -> Option<Position> {
    read(info_set.game, &info_set.options, &notation::write_position(info_set.layout, &info_set.now))
}

fn table_of(position: &Position, limits: &Limits) -> Option<Arc<DistanceTable>> {
    DistanceTable::shared(&position.variant.tray, position.arrangement(), limits)
}

/// The score of the move that leads to `after`: a win in so many moves, or else a loss.
fn score(table: &DistanceTable, after: Arrangement) -> i32 {
    table.distance(after).map_or(1 - WIN, |distance| WIN - 1 - distance as i32)
}

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let position = current(info_set)?;
    let table = table_of(&position, limits)?;
    let best = table.best_moves(position.arrangement());
    let is_aimless = policy == MovePolicy::Random || best.is_empty();
    if is_aimless && info_set.plies.len() >= MAX_AIMLESS_MOVES {
        return None;
    }
    let errs = match policy {
        MovePolicy::Search(level, _) => rng.random::<f32>() < ERROR_RATES[usize::from(level.number()) - 1],
        MovePolicy::Random | MovePolicy::Greedy => false,
    };
    let candidates = if is_aimless || errs { table.moves(position.arrangement()) } else { best };
    let (chosen, after) = candidates.choose(rng)?.clone();
    let depth = table.distance(after).map_or(0, |distance| distance + 1);
    Some(Decision { chosen, score: score(&table, after), depth, nodes: 0 })
}

/// It builds a table of its own, so that it keeps to the caller's limits.
fn solve(info_set: &InformationSet, _: SolveGoal, limits: &Limits) -> Option<Solution> {
    let position = current(info_set)?;
    let start = position.arrangement();
    let table = DistanceTable::new(&position.variant.tray, start, &mut Budget::new(limits, MAX_POSITIONS)).ok()?;
    Some(match table.distance(start) {
        Some(_) => Solution { verdict: Verdict::Win, line: table.solution(start), is_shortest: true },
        None => Solution::of(Verdict::Loss, Vec::new()),
    })
}

fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    _: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let position = current(info_set)?;
    let table = table_of(&position, limits)?;
    let moves = table.moves(position.arrangement()).into_iter();
    let mut scored: Vec<RootMove> = moves.map(|(next, after)| (next, score(&table, after))).collect();
    multi_pv::shortlist(&mut scored, wanted.best, wanted.also.as_ref());
    Some(scored)
}
