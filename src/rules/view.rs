//! What a seat can see of a position.

use super::{Outcome, Point, Seat};

/// A piece's identity: the point where it began the match, which gives away no rank or owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(pub Point);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub id: PieceId,
    pub owner: Seat,
    pub at: Point,
    /// Its character in a position's text.
    pub letter: char,
}

/// The points where a seat starts and those that it races to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    pub seat: Seat,
    pub home: Vec<Point>,
    pub goal: Vec<Point>,
}

/// How far a seat has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Pieces that have arrived, out of `total`.
    pub arrived: usize,
    pub total: usize,
    /// From 0 at the start to 1 at the finish.
    pub progress: f32,
    pub finished: bool,
    pub partner: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub pieces: Vec<Piece>,
    pub to_move: Seat,
    /// Whose pieces `to_move` moves: its own, or a partner's.
    pub moves_for: Seat,
    /// One a seat.
    pub standings: Vec<Standing>,
    pub zones: Vec<Zone>,
    /// Moves left before a counter ends the game, once that is near enough to warn of.
    pub ends_in: Option<usize>,
    pub outcome: Option<Outcome>,
}

impl View {
    pub fn piece_at(&self, point: Point) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.at == point)
    }
}
