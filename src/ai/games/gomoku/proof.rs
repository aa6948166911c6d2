//! Proves a win or a loss by threat search, and plays it out against the longest defence.

use super::{
    board::Board,
    board_of,
    evaluation::Kind,
    search::LONGEST_ATTACK,
    threats::{QUIET_WIN, ThreatSearch, Win, after, replies},
};
use crate::{
    ai::{
        Limits, Solution, SolveGoal, Verdict,
        search::{
            budget::{Budget, OutOfBudget},
            transposition::TranspositionTable,
        },
    },
    rules::{InformationSet, Move, Point},
};

const NODES: u64 = 3_000_000;

/// The mover's win by threats, as quick a one as the budget finds.
pub fn find_win(board: &mut Board, table: &TranspositionTable, budget: &mut Budget) -> Option<Win> {
    let win = ThreatSearch::selective(budget, table).quickest_win(board, LONGEST_ATTACK).ok()??;
    quicker_win(board, win.length, table, budget).or(Some(win))
}

/// A win in fewer plies than `length`. It is looked for with half of the budget.
pub fn quicker_win(board: &mut Board, length: i32, table: &TranspositionTable, budget: &mut Budget) -> Option<Win> {
    budget.half(|budget| ThreatSearch::exact(budget, table).quickest_win(board, length - 2).ok()?)
}

/// The win that begins with `first`, if the threat search finds that it does win.
pub fn win_by(board: &mut Board, first: Point, table: &TranspositionTable, budget: &mut Budget) -> Option<Win> {
    if board.own(Kind::Five).contains(first) {
        return Some(Win { first, length: 1 });
    }
    let mut search = ThreatSearch::selective(budget, table);
    for most in (2..LONGEST_ATTACK).step_by(2) {
        if let Some(rest) = after(board, first, |board| search.defend(board, most)).ok()? {
            return Some(Win { first, length: rest + 1 });
        }
    }
    None
}

/// The reply that lasts longest, with the rival's win after it. That is `None` if the reply escapes.
pub fn best_defence(
    board: &mut Board,
    mut attack: impl FnMut(&mut Board) -> Result<Option<Win>, OutOfBudget>,
) -> Option<(Point, Option<Win>)> {
    if let Some(five) = board.own(Kind::Five).iter().next() {
        return Some((five, None));
    }
    let mut longest: Option<(Point, Win)> = None;
    for reply in replies(board) {
        let Some(win) = after(board, reply, &mut attack).ok()? else { return Some((reply, None)) };
        if longest.is_none_or(|(_, longest)| win.length > longest.length) {
            longest = Some((reply, win));
        }
    }
    longest.map(|(reply, win)| (reply, Some(win)))
}

pub fn solve(info_set: &InformationSet, _: SolveGoal, limits: &Limits) -> Option<Solution> {
    let mut board = board_of(info_set.game, &info_set.options, &info_set.now)?;
    let mut budget = Budget::new(limits, NODES);
    let table = TranspositionTable::for_nodes(budget.left() / 4);
    let own_win = budget.half(|budget| {
        let short = budget.half(|budget| ThreatSearch::exact(budget, &table).quickest_win(&mut board, QUIET_WIN));
        short.ok().flatten().or_else(|| find_win(&mut board, &table, budget))
    });
    let mut line = Vec::new();
    let mut next = own_win;
    loop {
        if let Some(win) = next {
            line.push(Move::Place(win.first));
            if board.own(Kind::Five).contains(win.first) {
                let verdict = if own_win.is_some() { Verdict::Win } else { Verdict::Loss };
                return Some(Solution::of(verdict, line));
            }
            board.play(win.first);
        }
        // Each further move of a line that is already proved gets a budget of its own.
        let mut fresh = Budget::new(limits, NODES);
        let budget = if next.is_some() { &mut fresh } else { &mut budget };
        let attack = |board: &mut Board| {
            let most = next.map_or(QUIET_WIN, |win| QUIET_WIN.min(win.length - 2));
            match ThreatSearch::exact(budget, &table).quickest_win(board, most)? {
                None => ThreatSearch::selective(budget, &table).quickest_win(board, LONGEST_ATTACK),
                short => Ok(short),
            }
        };
        let (reply, win) = best_defence(&mut board, attack)?;
        line.push(Move::Place(reply));
        board.play(reply);
        next = Some(win?);
    }
}
