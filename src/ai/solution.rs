//! A solver's goal and its result.

use serde::Serialize;

use crate::rules::{GameResult, Move, Point, Seat};

/// The extra conditions that a solution of a game for one must meet.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolveGoal {
    pub finish: Option<Point>,
    /// Whether to minimise the number of moves, counting a chain as one.
    pub shortest: bool,
}

/// The result for the seat to move, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Loss,
    Draw,
    /// Nothing was proved.
    Unknown,
}

impl Verdict {
    /// The verdict of a finished game for `seat`. In a single-player game, anything but a win is a loss.
    pub fn of(outcome: &GameResult, seat: Seat, seats: usize) -> Self {
        match outcome.winners.as_slice() {
            winners if winners.contains(&seat) => Self::Win,
            [] if seats > 1 => Self::Draw,
            _ => Self::Loss,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub verdict: Verdict,
    /// The principal variation to the end of the game, or in a draw, one move that holds it.
    /// It is empty if a single-player game cannot be won.
    pub line: Vec<Move>,
    /// Whether the line is proved to be the quickest win.
    pub is_shortest: bool,
}

impl Solution {
    pub const fn of(verdict: Verdict, line: Vec<Move>) -> Self {
        Self { verdict, line, is_shortest: false }
    }
}
