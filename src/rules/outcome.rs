//! The result of a finished game, and the reason that it ended.

use serde::{Deserialize, Serialize};

use super::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// The winning seats. There are none in a draw.
    pub winners: Vec<Seat>,
    pub reason: Reason,
    /// The finishing order, best first, if the game was played on for places.
    pub places: Option<Vec<Vec<Seat>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Finished,
    /// A race in which nobody has gained ground for too long.
    Stalled,
    OnePeg,
    /// A solitaire with no move left.
    Stuck,
    Eaten,
    /// The loser has no legal move.
    NoMove,
    BareKing,
    Checkmate,
    PerpetualCheck,
    Flag,
    /// The winner completed a shape.
    Line,
    /// A piece of the winner reached its goal.
    Goal,
    /// The loser is shut in where the game says that it loses.
    Trapped,
    /// The winner has lasted the game's number of moves.
    Escaped,
    /// The board has filled with no piece taken.
    Full,
    /// The game is over, and the scores decide it.
    Count,
    /// A draw, because no piece of either side is left.
    Bare,
    Repetition,
    /// A draw after too many moves without a capture.
    Quiet,

    Resigned,
    Agreed,
    /// The loser ran out of time.
    Time,
    /// The loser passed for the last time that it may.
    Timeout,
}

impl Reason {
    /// The word used in JSON output.
    pub fn id(self) -> &'static str {
        match self {
            Self::Finished => "finished",
            Self::Stalled => "stalled",
            Self::OnePeg => "one-peg",
            Self::Stuck => "stuck",
            Self::Eaten => "eaten",
            Self::NoMove => "no-move",
            Self::BareKing => "bare-king",
            Self::Checkmate => "checkmate",
            Self::PerpetualCheck => "perpetual-check",
            Self::Flag => "flag",
            Self::Line => "line",
            Self::Goal => "goal",
            Self::Trapped => "trapped",
            Self::Escaped => "escaped",
            Self::Full => "full",
            Self::Count => "count",
            Self::Bare => "bare",
            Self::Repetition => "repetition",
            Self::Quiet => "quiet",
            Self::Resigned => "resigned",
            Self::Agreed => "agreed",
            Self::Time => "time",
            Self::Timeout => "timeout",
        }
    }
}
