//! Proves a win or a loss by full-width alpha-beta search.

use super::{
    AlphaBeta, SearchMode,
    evaluator::{Evaluator, replay},
    search::SearchResult,
};
use crate::{
    ai::{
        Limits, Solution, SolveGoal, Verdict,
        search::{
            budget::Budget,
            score::{WIN, is_decided},
            transposition::TranspositionTable,
        },
    },
    rules::{GameState, InformationSet, board::Action},
};

const NODES: u64 = 3_000_000;

/// The quickest forced win, or slowest forced loss, that can be proved within `depth` plies and the budget.
pub(super) fn prove<B: Evaluator>(
    board: &B,
    actions: &[Action],
    past: &[u64],
    depth: u32,
    budget: &mut Budget,
) -> Option<SearchResult> {
    let table = TranspositionTable::for_nodes(budget.left());
    let actions: Vec<_> = actions.iter().map(|&action| (action, 0)).collect();
    let found =
        AlphaBeta::new(budget, &table, past, SearchMode::FixedDepth).iterative_deepening(board, &actions, 1..=depth)?;
    is_decided(found.score).then_some(found)
}

pub fn solve<B: Evaluator>(info_set: &InformationSet, _: SolveGoal, limits: &Limits) -> Option<Solution> {
    let mut board_state = replay::<B>(info_set)?;
    let seat = board_state.to_move();
    let mut line = Vec::new();
    let mut depth = super::MAX_DEPTH;
    while board_state.outcome().is_none() {
        let mut budget = Budget::new(limits, NODES);
        let found =
            prove(board_state.board(), &board_state.board().actions(), &board_state.past_keys(), depth, &mut budget)?;
        depth = (WIN - found.score.abs()) as u32;
        // A loss is proved only if every move was searched. The search also ignores the limit on quiet moves.
        if found.score < 0 && budget.left() == 0
            || board_state.quiet_moves_left().is_some_and(|left| left < depth as usize)
        {
            return None;
        }
        line.push(found.action.into());
        board_state.play(line.last()?).ok()?;
    }
    Some(Solution::of(Verdict::of(&board_state.outcome()?, seat, 2), line))
}
