//! Proving a win or a loss, by a search that leaves no move out.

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

/// The quickest ending among `actions` within `depth` moves that the budget lets it prove.
pub(super) fn prove<B: Evaluator>(
    board: &B,
    actions: &[Action],
    past: &[u64],
    depth: u32,
    budget: &mut Budget,
) -> Option<SearchResult> {
    let (table, actions) =
        (TranspositionTable::for_nodes(budget.left()), actions.iter().map(|&action| (action, 0)).collect::<Vec<_>>());
    let found = AlphaBeta::new(budget, &table, past, SearchMode::FixedDepth).best(board, &actions, 1..=depth)?;
    is_decided(found.score).then_some(found)
}

pub fn solve<B: Evaluator>(info_set: &InformationSet, _: SolveGoal, limits: &Limits) -> Option<Solution> {
    let mut board_state = replay::<B>(info_set)?;
    let (seat, mut line, mut depth) = (board_state.to_move(), Vec::new(), super::DEEPEST);
    while board_state.outcome().is_none() {
        let mut budget = Budget::new(limits, NODES);
        let found =
            prove(board_state.board(), &board_state.board().actions(), &board_state.past_keys(), depth, &mut budget)?;
        depth = (WIN - found.score.abs()) as u32;
        // A loss is proved only once every move has been tried, and the search does not count quiet moves.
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
