//! Puzzles for the sowing games: gain a number of seeds within a few moves, and keep them through the last reply.
//!
//! Nearly every position has a capture, so a quiescence search would make a verdict depend on exchanges that the solver
//! never sees. The search here counts the scores alone, and stops one reply after the solver's last move.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;

use super::{
    evaluation::{SEED, SowingPosition},
    settings::{PuzzleSize, SETTINGS},
};
use crate::{
    ai::{
        Grade, SeededRng,
        alpha_beta::{AlphaBeta, SearchMode, evaluator::Evaluator},
        engine::{PuzzleGenerator, PuzzleSpec},
        search::{
            budget::Budget,
            score::{INFINITY, is_decided},
            transposition::TranspositionTable,
        },
    },
    rules::{
        GameState, Match, Move,
        board::{Action, Board},
        board_state::BoardState,
    },
};

pub(super) const GENERATOR: PuzzleGenerator =
    PuzzleGenerator { generate, best_move, nodes_per_grade: 2 * SowingPosition::NODES };

const MAX_GAME_PLIES: usize = 300;
const FEWEST_MOVES: usize = 4;
const TABLE_NODES: u64 = 1 << 12;

/// The match's position, evaluated by its scores alone.
fn unweighted(game: &Match) -> Option<SowingPosition> {
    let mut board = SowingPosition::read(game.game(), game.options(), &game.position()).ok()?;
    board.settings.weights = &[];
    Some(board)
}

fn generate(start: &Match, grade: Grade, rng: &mut SeededRng, budget: &mut Budget) -> Option<PuzzleSpec> {
    let size = SETTINGS.of(start.game()).puzzles?[grade as usize];
    let mut board = unweighted(start)?;
    for _ in 0..MAX_GAME_PLIES {
        budget.count_node().ok()?;
        let actions = board.actions();
        let is_settled =
            board.position.scores.iter().any(|&it| 2 * usize::from(it) > board.position.variant.total_seeds());
        if is_settled || board.ending(!actions.is_empty()).is_some() {
            return None;
        }
        if board.position.seeds_on_board() <= size.seeds
            && actions.len() >= FEWEST_MOVES
            && let Some(spec) = puzzle_at(&board, size, grade, budget)
        {
            return Some(spec);
        }
        board.apply(*actions.choose(rng)?);
    }
    None
}

/// Makes a puzzle of the position, if a few moves gain far more than the rest, and far more than one move could.
fn puzzle_at(board: &SowingPosition, size: PuzzleSize, grade: Grade, budget: &mut Budget) -> Option<PuzzleSpec> {
    let plies = 2 * size.moves - 1;
    let margin = SEED * size.gain;
    let scored = scored_moves(board, plies, budget)?;
    let target = scored.first()?.1;
    let (solutions, others) = scored.split_at(scored.partition_point(|&(_, score)| score == target));
    let is_clear = !is_decided(target)
        && target >= board.material() + margin
        && solutions.len() <= grade.max_solutions()
        && others.first()?.1 + margin <= target;
    // Only an easy puzzle may start with the largest capture.
    let largest = scored.iter().map(|&(action, _)| board.gain(action)).max()?;
    let is_obvious = largest > 0 && solutions.iter().any(|&(action, _)| board.gain(action) == largest);
    if !is_clear || is_obvious && grade != Grade::Easy {
        return None;
    }
    let sooner = scored_moves(board, plies - 2, budget)?.first()?.1;
    let position = BoardState::new(*board).position();
    (sooner + margin <= target).then_some(PuzzleSpec { position, plies, target, steps: None })
}

/// Every move with its exact score after `plies` and one more, the best first. Of equals, the largest capture is first.
fn scored_moves(board: &SowingPosition, plies: u32, budget: &mut Budget) -> Option<Vec<(Action, i32)>> {
    let table = TranspositionTable::for_nodes(TABLE_NODES);
    let mut search = AlphaBeta::new(budget, &table, &[], SearchMode::FixedDepth);
    let score = |action: Action| Some((action, search.score_root_move(board, action, plies + 1, -INFINITY).ok()?));
    let mut scored: Vec<(Action, i32)> = board.actions().into_iter().map(score).collect::<Option<_>>()?;
    scored.sort_by_cached_key(|&(action, score)| Reverse((score, board.gain(action))));
    Some(scored)
}

fn best_move(game: &Match, plies: u32, budget: &mut Budget) -> Option<(Move, i32)> {
    let &(action, score) = scored_moves(&unweighted(game)?, plies, budget)?.first()?;
    Some((action.into(), score))
}
