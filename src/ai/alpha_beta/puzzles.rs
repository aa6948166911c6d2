//! Puzzles for the capture games: positions from random play in which a search proves a material gain or a win.

use rand::{RngExt, seq::SliceRandom};

use super::{AlphaBeta, SearchMode, evaluator::Evaluator};
use crate::{
    ai::{
        Grade, SeededRng,
        engine::PuzzleSpec,
        search::{
            budget::Budget,
            score::{INFINITY, WIN, is_decided},
            transposition::TranspositionTable,
        },
    },
    rules::{GameState, Match, Move, board::Action, board_state::BoardState},
};

/// The smallest gain that makes a puzzle: the value of the least valuable piece.
const MIN_GAIN: i32 = 100;
const MAX_GAME_PLIES: usize = 300;

pub fn generate<B: Evaluator>(
    start: &Match,
    grade: Grade,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Option<PuzzleSpec> {
    let mut board = B::read(start.game(), start.options(), &start.position()).ok()?;
    let (moves, max_pieces) = board.puzzle_sizes()?[grade as usize];
    let table = TranspositionTable::for_nodes(1 << 16);
    let opening_plies = rng.random_range(6..24);
    for ply in 0..MAX_GAME_PLIES {
        budget.count_node().ok()?;
        let mut actions = board.actions();
        actions.shuffle(rng);
        if board.ending(!actions.is_empty()).is_some() {
            return None;
        }
        let pieces: usize =
            board.layout().points().filter_map(|point| board.stack(point)).map(|(_, count)| usize::from(count)).sum();
        let is_balanced = board.evaluate().abs() <= board.span() && actions.len() > 3;
        if ply >= opening_plies && pieces <= max_pieces && is_balanced {
            let mut search = AlphaBeta::new(budget, &table, &[], SearchMode::MaterialOnly);
            if let Some(spec) =
                puzzle_at(&board, &actions, 2 * moves - 1, board.material() + MIN_GAIN, grade, &mut search)
            {
                return Some(spec);
            }
        }
        // Usually play a capture, which thins the board and leaves few pieces hanging.
        let is_good_capture = |&action: &Action| {
            board.gain(action) > 0 || board.clone().apply(action).victim.is_some() && board.gain(action) == 0
        };
        let capture = actions.iter().copied().find(is_good_capture).filter(|_| rng.random_ratio(9, 10));
        board.apply(capture.or(actions.first().copied())?);
    }
    None
}

/// Makes a puzzle of the position, if only a few moves win the game within `plies` and none does sooner.
pub fn win_at<B: Evaluator>(board: &B, plies: u32, grade: Grade, budget: &mut Budget) -> Option<PuzzleSpec> {
    let table = TranspositionTable::for_nodes(1 << 16);
    let mut search = AlphaBeta::new(budget, &table, &[], SearchMode::MaterialOnly);
    puzzle_at(board, &board.actions(), plies, WIN - plies as i32, grade, &mut search)
}

/// Makes a puzzle of the position, if only a few moves reach `min_score` within `plies` and none does sooner.
fn puzzle_at<B: Evaluator>(
    board: &B,
    actions: &[Action],
    plies: u32,
    min_score: i32,
    grade: Grade,
    search: &mut AlphaBeta,
) -> Option<PuzzleSpec> {
    let mut moves_reaching = |plies: u32, min_score: i32, max_moves: usize| {
        let reaches = |&action: &Action| {
            search.scores_at_least(board, action, plies, min_score).map(|does| does.then_some(action)).transpose()
        };
        actions
            .iter()
            .filter_map(reaches)
            .take(max_moves + 1)
            .collect::<Result<Vec<Action>, _>>()
            .ok()
            .filter(|found| found.len() <= max_moves)
    };
    // Reject the position if any move makes the gain in fewer plies.
    for sooner in (1..plies).step_by(2) {
        moves_reaching(sooner, min_score, 0)?;
    }
    let solutions = moves_reaching(plies, min_score, grade.max_solutions())?;
    let scores =
        solutions.into_iter().filter_map(|action| search.score_root_move(board, action, plies, -INFINITY).ok());
    let target = scores.max().filter(|&score| !is_decided(score) || score == WIN - plies as i32)?;
    let position = BoardState::new(board.clone()).position();
    Some(PuzzleSpec { position, plies, target, steps: None })
}

pub fn best_move<B: Evaluator>(game: &Match, plies: u32, budget: &mut Budget) -> Option<(Move, i32)> {
    let board = B::read(game.game(), game.options(), &game.position()).ok()?;
    let table = TranspositionTable::for_nodes(1 << 16);
    let mut search = AlphaBeta::new(budget, &table, &[], SearchMode::MaterialOnly);
    let actions: Vec<(Action, i32)> = board.actions().into_iter().map(|action| (action, 0)).collect();
    // Ties go to the move that was best at a shallower depth: the quickest gain, or the longest defence.
    let found = search.iterative_deepening(&board, &actions, 1..=plies.max(1))?;
    Some((found.action.into(), if plies == 0 { search.quiescence(&board).ok()? } else { found.score }))
}
