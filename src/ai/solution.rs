//! What can be proved about a position.

use serde::Serialize;

use crate::rules::{GameResult, Move, Point, Seat};

/// In peg solitaire, what counts as solved.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolveGoal {
    pub finish: Option<Point>,
    /// In the fewest moves, counting a chain as one.
    pub shortest: bool,
}

/// For the seat to move, with best play.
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
    /// A lone player who has not won has lost.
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
    /// Best play to the end of the game, or in a draw, a move that holds it. Empty where a lone player cannot win.
    pub line: Vec<Move>,
    /// Whether it is proved that the winner has no quicker way.
    pub is_shortest: bool,
}

impl Solution {
    pub const fn of(verdict: Verdict, line: Vec<Move>) -> Self {
        Self { verdict, line, is_shortest: false }
    }
}
