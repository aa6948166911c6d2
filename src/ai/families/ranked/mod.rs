//! The engine of the `ranked` family, for games in which nothing is hidden.
//!
//! The top levels, hints and reviews use a selective search of its own. The shared alpha-beta search plays the lower
//! levels and makes proofs, with the same evaluation.

mod evaluation;
mod evaluator;
mod features;
mod puzzles;
mod search;
mod settings;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
pub mod training;

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use self::{
    evaluator::RankedPosition,
    search::{GameLine, PieceMove, Search},
};
use crate::{
    ai::{
        Decision, Limits, SeededRng,
        alpha_beta::{self, SearchSettings, evaluator::Evaluator},
        decision::MovePolicy,
        engine::{Engine, PuzzleGenerator},
        search::{
            budget::{Budget, thread_depths},
            multi_pv::{self, MultiPv, RootMove, ScoreScale},
            score::{MAX_DEPTH, WIN},
            transposition::TranspositionTable,
        },
    },
    rules::{
        InformationSet, Match, Move,
        board::{Action, Board},
        notation,
    },
};

const SHARED: Engine = alpha_beta::engine::<RankedPosition>();

/// The node budget of level 4, as a fraction of level 5's.
const LEVEL_4_DIVISOR: u64 = 40;

/// A game's engine, with values from its `[computer]` table.
pub const fn engine(has_puzzles: bool, blunder: i32, span: i32) -> Engine {
    Engine {
        decide,
        score_moves,
        scale: ScoreScale { blunder, span, ..SHARED.scale },
        generator: match SHARED.generator {
            Some(shared) if has_puzzles => Some(PuzzleGenerator { generate: puzzles::generate, ..shared }),
            _ => None,
        },
        ..SHARED
    }
}

/// The game so far, as the search sees it.
fn replay(info_set: &InformationSet) -> Option<(RankedPosition, GameLine)> {
    let start = notation::write_position(info_set.layout, &info_set.start);
    let mut board = RankedPosition::read(info_set.game, &info_set.options, &start).ok()?;
    let mut line = GameLine::starting_at(&board.position);
    for ply in &info_set.plies {
        let is_capture = board.apply(Action::of(&ply.played)?).victim.is_some();
        line.push(&board.position, is_capture);
    }
    Some((board, line))
}

fn legal_moves(board: &RankedPosition) -> Vec<PieceMove> {
    board.actions().into_iter().filter_map(Action::ends).map(|(from, to)| PieceMove { from, to }).collect()
}

/// The mover's score if the move ends the game. The search cannot tell a third occurrence from a second.
fn final_score(game: &Match, candidate: PieceMove) -> Option<i32> {
    let mut next = game.state().duplicate();
    next.play(&candidate.into()).ok()?;
    let winner = next.outcome()?.winners.first().copied();
    Some(winner.map_or(0, |seat| if seat == game.to_move() { WIN - 1 } else { 1 - WIN }))
}

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let (level, style) = match policy {
        MovePolicy::Search(level, style) if level.number() >= 4 => (level, style),
        _ => return (SHARED.decide)(info_set, policy, limits, rng),
    };
    let nodes = RankedPosition::NODES / if level.number() == 4 { LEVEL_4_DIVISOR } else { 1 };
    let mut budget = Budget::new(limits, nodes);
    let (board, line) = replay(info_set)?;
    let mut actions = board.actions();
    actions.shuffle(rng);
    let bonuses = SearchSettings::of::<RankedPosition>(level, style).root_moves(&board, &actions, rng);
    let root_moves: Vec<(PieceMove, i32)> = bonuses
        .into_iter()
        .filter_map(|(action, bonus)| action.ends().map(|(from, to)| (PieceMove { from, to }, bonus)))
        .collect();
    let depth = if root_moves.len() == 1 { 1 } else { limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) };
    let table = TranspositionTable::for_nodes(budget.left());
    let results = budget.in_parallel(|thread, budget| {
        let mut search = Search::new(board.settings, &table, line.clone());
        search.iterative_deepening(&board.position, &root_moves, thread_depths(thread, 1..=depth), budget)
    });
    let found = results.into_iter().flatten().min_by_key(|found| Reverse(found.depth))?;
    Some(Decision { chosen: found.best_move.into(), score: found.score, depth: found.depth, nodes: budget.spent() })
}

fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    _: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let (board, line) = replay(info_set)?;
    let game = info_set.as_match()?;
    let mut budget = Budget::new(limits, RankedPosition::NODES);
    let table = TranspositionTable::for_nodes(budget.left());
    let mut search = Search::new(board.settings, &table, line);
    let candidates: Vec<_> =
        legal_moves(&board).into_iter().map(|candidate| (candidate, final_score(&game, candidate))).collect();
    let also = candidates.iter().copied().find(|&(candidate, _)| Some(Move::from(candidate)) == wanted.also);
    let score = |(candidate, final_score): (PieceMove, Option<i32>), depth: u32, alpha: i32| match final_score {
        Some(score) => Ok(score),
        None => search.score_root_move(&board.position, candidate, depth, alpha, &mut budget),
    };
    let scored = multi_pv::iterative_deepening(candidates, (wanted.best, also), 1..=MAX_DEPTH, score);
    Some(scored.into_iter().map(|((candidate, _), score)| (candidate.into(), score)).collect())
}
