//! Puzzles in the games of capture: positions from careless play, in which a search proves a gain or a win.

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
    rules::{GameState, Match, Move, Options, board::Action, board_state::BoardState},
};

/// The least piece.
const LEAST_GAIN: i32 = 100;
const LONGEST_GAME: usize = 300;

pub(super) fn pose<B: Evaluator>(
    start: &Match,
    grade: Grade,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Option<PuzzleSpec> {
    let (moves, most_pieces) = B::PUZZLES?[grade as usize];
    let mut board = B::read(start.options(), &start.position()).ok()?;
    let (table, opening) = (TranspositionTable::for_nodes(1 << 16), rng.random_range(6..24));
    for ply in 0..LONGEST_GAME {
        budget.visit().ok()?;
        let mut actions = board.actions();
        actions.shuffle(rng);
        if board.ending(!actions.is_empty()).is_some() {
            return None;
        }
        let pieces: usize =
            board.layout().points().filter_map(|point| board.stack(point)).map(|(_, count)| usize::from(count)).sum();
        let is_fair = board.evaluate().abs() <= B::SCALE.span && actions.len() > 3;
        if ply >= opening && pieces <= most_pieces && is_fair {
            let mut search = AlphaBeta::new(budget, &table, &[], SearchMode::MaterialOnly);
            if let Some(draft) = try_out(&board, &actions, 2 * moves - 1, grade, &mut search) {
                return Some(draft);
            }
        }
        // Most of what can be taken is, which thins the board and leaves little that is simply hanging.
        let takes = |&action: &Action| {
            board.gain(action) > 0 || board.clone().apply(action).captures[0].is_some() && board.gain(action) == 0
        };
        let capture = actions.iter().copied().find(takes).filter(|_| rng.random_ratio(9, 10));
        board.apply(capture.or(actions.first().copied())?);
    }
    None
}

/// A puzzle, if few moves gain within `plies` and none gains sooner.
fn try_out<B: Evaluator>(
    board: &B,
    actions: &[Action],
    plies: u32,
    grade: Grade,
    search: &mut AlphaBeta,
) -> Option<PuzzleSpec> {
    let mut reaching = |plies: u32, least: i32, most: usize| {
        let reaches = |&action: &Action| {
            search.reaches(board, action, plies, least).map(|does| does.then_some(action)).transpose()
        };
        actions
            .iter()
            .filter_map(reaches)
            .take(most + 1)
            .collect::<Result<Vec<Action>, _>>()
            .ok()
            .filter(|found| found.len() <= most)
    };
    let least = board.material() + LEAST_GAIN;
    (1..plies).step_by(2).try_for_each(|sooner| reaching(sooner, least, 0).map(drop))?;
    let gains = reaching(plies, least, grade.most_solutions())?;
    let scores = gains.into_iter().filter_map(|action| search.score_above(board, action, plies, -INFINITY).ok());
    let target = scores.max().filter(|&score| !is_decided(score) || score == WIN - plies as i32)?;
    let position = BoardState::new(board.clone()).position();
    Some(PuzzleSpec { position, plies, target, steps: None })
}

pub(super) fn best<B: Evaluator>(
    options: &Options,
    position: &str,
    plies: u32,
    budget: &mut Budget,
) -> Option<(Move, i32)> {
    let (board, table) = (B::read(options, position).ok()?, TranspositionTable::for_nodes(1 << 16));
    let mut search = AlphaBeta::new(budget, &table, &[], SearchMode::MaterialOnly);
    let actions: Vec<(Action, i32)> = board.actions().into_iter().map(|action| (action, 0)).collect();
    // Among equals, the move that was best in a shorter search stays first: the quickest gain, or the stiffest defence.
    let found = search.best(&board, &actions, 1..=plies.max(1))?;
    Some((found.action.into(), if plies == 0 { search.settled(&board).ok()? } else { found.score }))
}
