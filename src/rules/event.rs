//! The events that a move causes.

use serde::{Deserialize, Serialize};

use super::{PieceId, Point, Reason, Seat, heaps::Sowing};
use crate::i18n::Phrase;

/// An event caused by a move. Animation and sound depend only on these, not on any particular game.
///
/// Events name pieces only by identity, so every seat may see them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameEvent {
    /// A piece moved. `path` holds the start, and every landing or corner.
    Moved {
        piece: PieceId,
        path: Vec<Point>,
        style: MoveStyle,
    },
    /// A piece was placed from its seat's hand.
    Placed {
        piece: PieceId,
        on: Point,
    },
    Turned {
        piece: PieceId,
    },
    /// A piece was captured and went to its tray. `by` holds the points of the pieces that captured it together.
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
    /// The seat is out of the game, and its pieces went to its tray. Its partner plays on.
    WentOut {
        seat: Seat,
        reason: Reason,
    },
    Checked,
    /// The move completed a shape on these points.
    Completed(Vec<Point>),
    /// A piece was captured, but stays on its point and blocks it.
    Pinned {
        piece: PieceId,
        on: Point,
    },
    /// A piece was captured, and changed sides where it stands.
    Converted {
        piece: PieceId,
        on: Point,
        by: Vec<Point>,
    },
    /// Seeds were sown.
    Sown(Sowing),
    /// All the seeds of a hole went to a seat's store.
    Reaped {
        hole: Point,
        seeds: u8,
        seat: Seat,
    },
    /// A hole became the seat's, with every seed that falls there from now on.
    Claimed {
        hole: Point,
        seat: Seat,
    },
}

impl GameEvent {
    /// The piece that the event captures, in whatever way.
    pub fn victim(&self) -> Option<PieceId> {
        match self {
            Self::Taken { piece, .. } | Self::Pinned { piece, .. } | Self::Converted { piece, .. } => Some(*piece),
            _ => None,
        }
    }

    /// The seat that the event puts out, and why.
    pub fn exit(&self) -> Option<(Seat, Reason)> {
        if let Self::WentOut { seat, reason } = *self { Some((seat, reason)) } else { None }
    }

    pub fn hops(&self) -> usize {
        if let Self::Moved { path, style: MoveStyle::Hops, .. } = self { path.len() - 1 } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveStyle {
    /// The piece slides along the board.
    Slide,
    /// The piece jumps through the air.
    Hops,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    Inward,
    Outward,
}

impl Opening {
    /// The name as a label.
    pub fn short_name(self) -> Phrase {
        match self {
            Self::Inward => phrase!("opening-inward-short"),
            Self::Outward => phrase!("opening-outward-short"),
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Inward => phrase!("opening-inward"),
            Self::Outward => phrase!("opening-outward"),
        }
    }
}
