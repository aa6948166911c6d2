//! Threat search: proves wins by continuous fours (VCF), and by continuous threats (VCT), which include open threes.
//!
//! Only the attacker's moves are narrowed. The defender tries every move that could hold, so a win is a proof.
//! A length is in plies, up to and including the stone that makes five.

use std::cmp::Reverse;

use super::{
    board::{Board, PointSet},
    evaluation::Kind,
};
use crate::{
    ai::search::{
        budget::{Budget, OutOfBudget},
        score::{INFINITY, WIN, plies_to_end},
        transposition::{TranspositionEntry, TranspositionTable},
    },
    rules::Point,
};

/// The lengths of a win by making five, by making a double four, and by threatening one.
const FIVE: i32 = 1;
const DOUBLE_FOUR: i32 = 3;
const DOUBLE_THREAT: i32 = 5;
/// The length of a win that begins with a move that threatens no double four. An exact search tries those only here.
pub const QUIET_WIN: i32 = 7;
/// How far fours may run on past a selective search's nominal length.
const FOURS_EXTENSION: i32 = 16;
/// Keep the selective and the exact search apart from each other, and from alpha-beta, in a table that they share.
const TABLE_KEYS: [u64; 2] = [0x5851_f42d_4c95_7f2d, 0x1405_7b7e_f767_814f];

/// A forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub first: Point,
    pub length: i32,
}

/// The points, the most promising first.
pub fn ordered(board: &Board, points: PointSet) -> Vec<Point> {
    let mut points: Vec<Point> = points.iter().collect();
    points.sort_by_key(|&point| Reverse(board.promise(point)));
    points
}

/// The mover's win with no search: a five, or a double four while the rival has no four.
pub fn plain_win(board: &Board) -> Option<Win> {
    let win = |kind: Kind, length: i32| board.own(kind).iter().next().map(|first| Win { first, length });
    win(Kind::Five, FIVE).or_else(|| win(Kind::DoubleFour, DOUBLE_FOUR).filter(|_| board.theirs(Kind::Five).is_empty()))
}

/// Runs `search` with a move played. The move is undone even if the budget runs out.
pub fn after<'a, T>(board: &mut Board<'a>, point: Point, search: impl FnOnce(&mut Board<'a>) -> T) -> T {
    board.play(point);
    let result = search(board);
    board.undo();
    result
}

/// VCF, selectively: each four must build on another line too, and must lie in line with the `last` one.
pub fn by_fours(
    board: &mut Board,
    most: i32,
    last: Option<Point>,
    budget: &mut Budget,
) -> Result<Option<Win>, OutOfBudget> {
    if let Some(win) = plain_win(board) {
        return Ok(Some(win).filter(|win| win.length <= most));
    }
    let must_block = board.theirs(Kind::Five);
    let fours = if must_block.is_empty() { board.own(Kind::UsefulFour) } else { board.own(Kind::Four) & must_block };
    if fours.is_empty() || must_block.len() > 1 || most < DOUBLE_FOUR {
        return Ok(None);
    }
    for first in fours.iter() {
        if must_block.is_empty() && last.is_some_and(|last| board.line_between(last, first).is_none()) {
            continue;
        }
        budget.count_node()?;
        let rest = after(board, first, |board| match board.theirs(Kind::Five).iter().next() {
            Some(block) => after(board, block, |board| by_fours(board, most - 2, Some(first), budget)),
            None => Ok(None),
        })?;
        if let Some(rest) = rest {
            return Ok(Some(Win { first, length: rest.length + 2 }));
        }
    }
    Ok(None)
}

pub struct ThreatSearch<'a, 'b> {
    pub budget: &'a mut Budget<'b>,
    pub table: &'a TranspositionTable,
    /// An exact search keeps to its length, and misses no win of up to [`QUIET_WIN`] plies. A selective one is faster,
    /// and may return a longer win than it was asked for.
    is_exact: bool,
    /// The search gives up once the budget has spent this many nodes.
    pub give_up_at: u64,
}

impl<'a, 'b> ThreatSearch<'a, 'b> {
    pub fn exact(budget: &'a mut Budget<'b>, table: &'a TranspositionTable) -> Self {
        Self { budget, table, is_exact: true, give_up_at: u64::MAX }
    }

    pub fn selective(budget: &'a mut Budget<'b>, table: &'a TranspositionTable) -> Self {
        Self { is_exact: false, ..Self::exact(budget, table) }
    }

    /// Iterative deepening: the mover's quickest win that is found within `most` plies.
    pub fn quickest_win(&mut self, board: &mut Board, most: i32) -> Result<Option<Win>, OutOfBudget> {
        for length in (FIVE..=most).step_by(2) {
            if let Some(win) = self.attack(board, length)? {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    fn count_node(&mut self) -> Result<(), OutOfBudget> {
        if self.budget.spent() >= self.give_up_at { Err(OutOfBudget) } else { self.budget.count_node() }
    }

    fn longest(&self, most: i32) -> i32 {
        if self.is_exact { most } else { most + FOURS_EXTENSION }
    }

    /// The mover's win within `most` plies.
    pub fn attack(&mut self, board: &mut Board, most: i32) -> Result<Option<Win>, OutOfBudget> {
        if let Some(win) = plain_win(board) {
            return Ok(Some(win).filter(|win| win.length <= self.longest(most)));
        }
        let must_block = board.theirs(Kind::Five);
        if self.longest(most) < DOUBLE_FOUR || must_block.len() > 1 {
            return Ok(None);
        }
        if !must_block.is_empty() {
            return self.try_moves(board, must_block, most);
        }
        let key = board.key() ^ TABLE_KEYS[usize::from(self.is_exact)];
        if let Some(entry) = self.table.probe(key, 0) {
            match plies_to_end(entry.score).map(|length| length as i32) {
                Some(length) if length <= self.longest(most) => {
                    return Ok(Some(Win { first: Point::from_index(entry.best_move.into()), length }));
                }
                None if i32::from(entry.depth) >= self.longest(most) => return Ok(None),
                _ => {}
            }
        }
        let mut win = if self.is_exact { None } else { by_fours(board, self.longest(most), None, self.budget)? };
        if win.is_none() && most >= DOUBLE_THREAT {
            win = self.try_moves(board, self.attacking_moves(board, most), most)?;
        }
        let (score, first) = win.map_or((0, 0), |win| (WIN - win.length, win.first.index() as u16));
        self.table.store(key, 0, TranspositionEntry::new(score, -INFINITY..INFINITY, self.longest(most), first));
        Ok(win)
    }

    fn attacking_moves(&self, board: &Board, most: i32) -> PointSet {
        let fours = board.own(if self.is_exact { Kind::Four } else { Kind::UsefulFour });
        let others = match (self.is_exact, most) {
            (true, QUIET_WIN) => board.empty(),
            // Two blocked threes that cross threaten a double four as well.
            (true, _) => board.own(Kind::Useful),
            (false, _) => board.own(Kind::OpenThree) & !board.own(Kind::Four),
        };
        fours | if board.theirs(Kind::DoubleFour).is_empty() { others } else { others & board.defences() }
    }

    fn try_moves(&mut self, board: &mut Board, moves: PointSet, most: i32) -> Result<Option<Win>, OutOfBudget> {
        let mut moves: Vec<Point> = moves.iter().collect();
        moves.sort_by_key(|&point| Reverse(board.value(point, board.to_move()).promise));
        for first in moves {
            self.count_node()?;
            let may_be_quiet = self.is_exact && most == QUIET_WIN;
            let rest = after(board, first, |board| {
                if may_be_quiet || is_threatened(board) { self.defend(board, most - 1) } else { Ok(None) }
            })?;
            if let Some(rest) = rest {
                return Ok(Some(Win { first, length: rest + 1 }));
            }
        }
        Ok(None)
    }

    /// The most plies that the mover can last, if it loses within `most` whatever it plays.
    pub fn defend(&mut self, board: &mut Board, most: i32) -> Result<Option<i32>, OutOfBudget> {
        if plain_win(board).is_some() || !is_threatened(board) && !self.loses_by_passing(board, most)? {
            return Ok(None);
        }
        let mut longest = None;
        for reply in replies(board) {
            self.count_node()?;
            let Some(win) = after(board, reply, |board| self.attack(board, most - 1))? else { return Ok(None) };
            longest = longest.max(Some(win.length + 1));
        }
        Ok(longest)
    }

    fn loses_by_passing(&mut self, board: &mut Board, most: i32) -> Result<bool, OutOfBudget> {
        board.pass();
        let win = self.attack(board, most - 1);
        board.undo();
        Ok(win?.is_some())
    }
}

/// Whether the rival could make five, or a double four.
pub fn is_threatened(board: &Board) -> bool {
    !board.theirs(Kind::DoubleFour).is_empty()
}

/// Every move of a mover with no plain win, less those that lose at once, unless all do. The best come first.
pub fn replies(board: &Board) -> Vec<Point> {
    let must_block = board.theirs(Kind::Five);
    if !must_block.is_empty() {
        return ordered(board, must_block);
    } else if !is_threatened(board) {
        return ordered(board, board.empty());
    }
    let defences = board.defences();
    // A counter-four seldom does more than put off the defence.
    let mut moves = ordered(board, defences);
    moves.extend(ordered(board, board.own(Kind::Four) & !defences));
    if moves.is_empty() {
        moves.extend(board.theirs(Kind::DoubleFour).iter().next());
    }
    moves
}
