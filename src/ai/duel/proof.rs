//! Proving a win or a loss, by a search that leaves no move out.

use super::{Judge, Manner, Search, replay, search::Found};
use crate::{
    ai::{
        Aim, Limits, Solution, Verdict,
        budget::Budget,
        score::{WIN, is_decided},
        table::Table,
    },
    rules::{Knowledge, State, board::Action},
};

const NODES: u64 = 3_000_000;

/// The quickest ending among `actions` within `depth` moves that the budget lets it prove.
pub(super) fn prove<B: Judge>(
    board: &B,
    actions: &[Action],
    past: &[u64],
    depth: u32,
    budget: &mut Budget,
) -> Option<Found> {
    let (table, actions) =
        (Table::for_nodes(budget.left()), actions.iter().map(|&action| (action, 0)).collect::<Vec<_>>());
    let found = Search::new(budget, &table, past, Manner::Hasty).best(board, &actions, 1..=depth)?;
    is_decided(found.score).then_some(found)
}

pub fn solve<B: Judge>(knowledge: &Knowledge, _: Aim, limits: &Limits) -> Option<Solution> {
    let mut bout = replay::<B>(knowledge)?;
    let (seat, mut line, mut depth) = (bout.to_move(), Vec::new(), super::DEEPEST);
    while bout.outcome().is_none() {
        let mut budget = Budget::new(limits, NODES);
        let found = prove(bout.board(), &bout.board().actions(), &bout.past_keys(), depth, &mut budget)?;
        depth = (WIN - found.score.abs()) as u32;
        // A loss is proved only once every move has been tried, and the search does not count quiet moves.
        if found.score < 0 && budget.left() == 0 || bout.quiet_moves_left().is_some_and(|left| left < depth as usize) {
            return None;
        }
        line.push(found.action.into());
        bout.play(line.last()?).ok()?;
    }
    Some(Solution::of(Verdict::of(&bout.outcome()?, seat, 2), line))
}
