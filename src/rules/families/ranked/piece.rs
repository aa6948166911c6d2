//! A piece: its kind and its owner.

use crate::rules::{Point, Seat};

/// The bitboard of one point.
pub const fn bit(point: Point) -> u128 {
    1 << point.index()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Piece(u8);

impl Piece {
    pub const MAX_KINDS: usize = 8;
    /// The length of a table that [`Self::index`] indexes.
    pub const COUNT: usize = 2 * Self::MAX_KINDS;

    /// `kind` is an index into the game's `kinds`.
    pub const fn new(kind: usize, owner: Seat) -> Self {
        Self((2 * kind + owner.index()) as u8)
    }

    /// Both seats' pieces of the first `kinds` kinds, in the order of their indices.
    pub fn all(kinds: usize) -> impl Iterator<Item = Self> + Clone {
        (0..2 * kinds as u8).map(Self)
    }

    pub const fn kind(self) -> usize {
        self.index() / 2
    }

    pub const fn owner(self) -> Seat {
        Seat::from_index(self.index() % 2)
    }

    pub const fn index(self) -> usize {
        // The remainder lets the compiler drop bounds checks.
        self.0 as usize % Self::COUNT
    }

    /// The same kind of piece, of the other seat.
    pub const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}
