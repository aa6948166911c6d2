use serde::{Deserialize, Serialize};

use super::{PieceId, Point, Seat};
use crate::i18n::Phrase;

/// Something that a move brought about. Animation and sound know these, and no game.
///
/// Events name pieces only by identity, so every seat may see them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameEvent {
    /// `path` holds the start, and every landing or corner.
    Moved {
        piece: PieceId,
        path: Vec<Point>,
        style: MoveStyle,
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
    /// The seat left the game, with its partner and all their pieces.
    Resigned(Seat),
    Checked,
}

impl GameEvent {
    pub fn hops(&self) -> usize {
        if let Self::Moved { path, style: MoveStyle::Hops, .. } = self { path.len() - 1 } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveStyle {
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
    pub fn name(self) -> Phrase {
        match self {
            Self::Inward => phrase!("opening-inward"),
            Self::Outward => phrase!("opening-outward"),
        }
    }
}
