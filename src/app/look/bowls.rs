//! The two bowls of stones beside a Go board.

use bevy::prelude::*;

use super::geometry::above;
use crate::rules::Seat;

/// The size of a bowl's stones, against those on the board. Smaller ones leave the board more of the window.
pub const STONE_SCALE: f32 = 0.8;
/// The height of the heap of stones, in radii of the bowl.
pub const HEAP_HEIGHT: f32 = 0.72;
const GAP: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Bowl {
    pub centre: Vec2,
    pub radius: f32,
}

impl Bowl {
    /// A seat's bowl, beside a board of half-size `half`: at its own end, or else on the left, clear of the moves.
    pub fn of(seat: Seat, half: Vec2, is_portrait: bool) -> Self {
        let radius = 0.6 + 0.11 * half.x;
        let (outward, along) = (half.x + GAP + radius, half.x - 1.6 * radius);
        let side = if seat == Seat::FIRST { 1.0 } else { -1.0 };
        let on_left = Vec2::new(-outward, 0.25 * half.y + 1.2 * side * radius);
        Self { centre: if is_portrait { Vec2::new(along, outward) * side } else { on_left }, radius }
    }

    pub fn area(self) -> Rect {
        Rect::from_center_half_size(self.centre, Vec2::splat(self.radius))
    }

    /// Where the next stone to be played lies, above the table. It is just under the heap, so that it comes unseen.
    pub fn next_stone(self) -> Vec3 {
        above(self.centre, HEAP_HEIGHT * self.radius - 0.4)
    }
}
