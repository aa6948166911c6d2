use serde::{Deserialize, Serialize};

use super::{PieceId, Point, Seat};

/// Something that a move brought about. Animation and sound know these, and no game.
///
/// Events name pieces only by identity, so every seat may see them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// `path` holds the start, and every landing or corner.
    Moved {
        piece: PieceId,
        path: Vec<Point>,
        gait: Gait,
    },
    /// From its tray.
    Placed {
        piece: PieceId,
        on: Point,
    },
    Turned {
        piece: PieceId,
    },
    /// To its tray. `by` are the pieces that stood by the mover to take it.
    Taken {
        piece: PieceId,
        from: Point,
        by: Vec<Point>,
    },
    Passed,
    /// The move begins a named opening.
    Opened(Opening),
    /// The seat reached its aim; the game may go on.
    Finished(Seat),
    Checked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    /// Along the board.
    Slide,
    /// Through the air.
    Hops,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    Inward,
    Outward,
}

impl Opening {
    pub fn name(self) -> &'static str {
        match self {
            Self::Inward => "the Sidewinder or Cross Caterpillar",
            Self::Outward => "Squad's opening",
        }
    }
}
