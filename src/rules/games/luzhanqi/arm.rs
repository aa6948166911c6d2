//! The part of a board on which one army is set up.

use super::Rank;
use crate::rules::{Landmark, Point, Seat};

/// An arm has six rows of five slots, the front row first, from its owner's left.
pub const SLOTS: usize = 30;
pub const COLUMNS: usize = 5;

/// The points on which a seat sets up its army, by slot.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub owner: Seat,
    pub points: &'static [Point; SLOTS],
}

pub(super) fn landmark(slot: usize) -> Option<Landmark> {
    match slot {
        6 | 8 | 12 | 16 | 18 => Some(Landmark::Camp),
        26 | 28 => Some(Landmark::Headquarters),
        _ => None,
    }
}

impl Arm {
    pub fn slot(self, point: Point) -> Option<usize> {
        self.points.iter().position(|&other| other == point)
    }

    /// Whether a piece of `rank` may start on `point`.
    pub fn may_start(self, rank: Rank, point: Point) -> bool {
        self.slot(point).is_some_and(|slot| super::Army::check_slot(slot, Some(rank)).is_ok())
    }
}
