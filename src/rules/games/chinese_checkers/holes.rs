//! `Holes`: a bitboard of the star-shaped board.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::rules::Point;

/// A set of the star's holes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Holes(u128);

impl Holes {
    pub const NONE: Self = Self(0);

    pub const fn only(hole: Point) -> Self {
        Self(1 << hole.index())
    }

    pub const fn has(self, hole: Point) -> bool {
        self.0 >> hole.index() & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The set after a marble in it has moved.
    pub const fn moved(self, from: Point, to: Point) -> Self {
        Self(self.0 ^ Self::only(from).0 ^ Self::only(to).0)
    }

    /// Removes and returns the first hole.
    pub fn pop(&mut self) -> Option<Point> {
        let first = (!self.is_empty()).then(|| Point::from_index(self.0.trailing_zeros() as usize));
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    pub fn to_vec(self) -> Vec<Point> {
        let mut holes = Vec::with_capacity(self.len());
        holes.extend(self.iter());
        holes
    }

    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        Point::all_in(self.0)
    }
}

impl FromIterator<Point> for Holes {
    fn from_iter<I: IntoIterator<Item = Point>>(holes: I) -> Self {
        holes.into_iter().fold(Self::NONE, |set, hole| set | Self::only(hole))
    }
}

impl BitOr for Holes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Holes {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Holes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Holes {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
