//! The positions of the game and of the line being searched, for the endings that depend on history.

use crate::rules::{board::Board, families::ranked::Position};

/// The score of a win by the enemy's perpetual check. It is no mate score, since the enemy can still vary.
const PERPETUAL_CHECK: i32 = 5_000;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    is_check: bool,
    /// The moves since the last capture.
    quiet_moves: usize,
}

#[derive(Clone)]
pub struct GameLine {
    entries: Vec<Entry>,
    quiet_move_limit: usize,
}

impl GameLine {
    pub fn starting_at(position: &Position) -> Self {
        let mut line =
            Self { entries: Vec::new(), quiet_move_limit: position.quiet_move_limit().unwrap_or(usize::MAX) };
        line.push(position, true);
        line
    }

    /// Adds the position after a move. No position before one that `is_irreversible` can occur again.
    pub fn push(&mut self, position: &Position, is_irreversible: bool) {
        let quiet_moves = if is_irreversible { 0 } else { self.quiet_moves() + 1 };
        self.entries.push(Entry {
            key: position.key(),
            is_check: position.is_in_check(position.to_move()),
            quiet_moves,
        });
    }

    pub(super) fn pop(&mut self) {
        self.entries.pop();
    }

    /// Whether the seat to move is in check.
    pub fn is_check(&self) -> bool {
        self.entries.last().is_some_and(|entry| entry.is_check)
    }

    fn quiet_moves(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.quiet_moves)
    }

    /// Shrinks a score as a draw by quiet moves comes nearer, so that the leader tries to make progress.
    pub(super) fn damped(&self, score: i32) -> i32 {
        let span = 2 * self.quiet_move_limit.min(1_000) as i32;
        score * (span - self.quiet_moves() as i32) / span
    }

    /// The score for the seat to move, if the position has occurred before or too many quiet moves have passed.
    pub fn verdict(&self) -> Option<i32> {
        let (now, before) = self.entries.split_last()?;
        let is_same = |&back: &usize| before[before.len() - back].key == now.key;
        let Some(back) = (4..=now.quiet_moves).step_by(2).find(is_same) else {
            return (now.quiet_moves >= self.quiet_move_limit && !now.is_check).then_some(0);
        };
        let cycle = &self.entries[self.entries.len() - back..];
        let is_always_checked = |skip: usize| cycle.iter().rev().skip(skip).step_by(2).all(|entry| entry.is_check);
        Some(PERPETUAL_CHECK * (i32::from(is_always_checked(0)) - i32::from(is_always_checked(1))))
    }
}
