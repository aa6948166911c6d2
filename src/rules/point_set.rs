//! A bitboard: a set of points in `N` words of 64 bits.

use std::{
    hash::{Hash, Hasher},
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not},
};

use crate::rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PointSet<const N: usize>([u64; N]);

impl<const N: usize> PointSet<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const CAPACITY: usize = 64 * N;

    pub fn of(point: Point) -> Self {
        let mut words = [0; N];
        words[point.index() / 64 % N] = 1 << (point.index() % 64);
        Self(words)
    }

    pub fn contains(self, point: Point) -> bool {
        self.0[point.index() / 64 % N] >> (point.index() % 64) & 1 == 1
    }

    /// Adds the point if it is missing, and otherwise removes it.
    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64 % N] ^= 1 << (point.index() % 64);
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self & !other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The points, in order.
    pub fn iter(mut self) -> impl Iterator<Item = Point> + Clone {
        std::iter::from_fn(move || {
            let index = self.0.iter().position(|&word| word != 0)?;
            let word = self.0[index];
            self.0[index] = word & (word - 1);
            Some(Point::from_index(64 * index + word.trailing_zeros() as usize))
        })
    }
}

impl<const N: usize> FromIterator<Point> for PointSet<N> {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |set, point| set | Self::of(point))
    }
}

/// Writes whole words, where the derived hash would write the length and then each byte.
impl<const N: usize> Hash for PointSet<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for word in self.0 {
            hasher.write_u64(word);
        }
    }
}

impl<const N: usize> Not for PointSet<N> {
    type Output = Self;

    fn not(mut self) -> Self {
        for word in &mut self.0 {
            *word = !*word;
        }
        self
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident, $assigning_operator:ident, $assigning_method:ident) => {
        impl<const N: usize> $assigning_operator for PointSet<N> {
            #[inline]
            fn $assigning_method(&mut self, other: Self) {
                for index in 0..N {
                    self.0[index].$assigning_method(other.0[index]);
                }
            }
        }

        impl<const N: usize> $operator for PointSet<N> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assigning_method(other);
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand, BitAndAssign, bitand_assign);
word_by_word!(BitOr, bitor, BitOrAssign, bitor_assign);
word_by_word!(BitXor, bitxor, BitXorAssign, bitxor_assign);
