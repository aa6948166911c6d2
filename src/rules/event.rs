use super::{PieceId, Point, Seat};

/// Something that a move brought about. Animation and sound know these, and no game.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// `path` holds the start and every landing.
    Moved {
        piece: PieceId,
        path: Vec<Point>,
        gait: Gait,
    },
    Passed,
    /// The move begins a named opening.
    Opened(Opening),
    /// The seat reached its aim; the game may go on.
    Finished(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Step,
    Hops,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub name: &'static str,
}
