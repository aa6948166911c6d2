//! The dishes beside a drawn board, which hold each seat's unplaced and lost pieces.

use bevy::prelude::*;

use crate::{look::drawing::Drawing, rules::Seat};

/// The room between a dish's edge and its pieces.
const RIM: f32 = 0.07;
/// The gap between the board and a dish, and between two dishes.
const GAP: f32 = 0.14;
/// The width that a piece of full size needs.
const PIECE_WIDTH: f32 = 0.74;

/// A dish, and the grid in which its pieces lie.
#[derive(Clone, Copy, Debug)]
pub struct Dish {
    centre: Vec2,
    /// The unit direction in which it fills.
    along: Vec2,
    cell: f32,
    abreast: usize,
    rows: usize,
}

impl Dish {
    /// The dish with the largest cells that holds `count` pieces within `room`, which is a length and a width.
    fn holding(count: u8, room: Vec2) -> Option<Self> {
        let with = |abreast: usize| {
            let rows = usize::from(count).div_ceil(abreast);
            let cell = ((room - 2.0 * RIM) / Vec2::new(rows as f32, abreast as f32)).min_element();
            Self { centre: Vec2::ZERO, along: Vec2::X, cell: cell.min(0.7 * PIECE_WIDTH), abreast, rows }
        };
        // Of equals, `max_by` takes the last, which is the narrowest.
        (1..=3).rev().filter(|_| count > 0).map(with).max_by(|a, b| a.cell.total_cmp(&b.cell))
    }

    /// Its length and width.
    fn size(self) -> Vec2 {
        Vec2::new(self.rows as f32, self.abreast as f32) * self.cell + 2.0 * RIM
    }

    pub fn area(self) -> Rect {
        Rect::from_center_size(self.centre, self.along.rotate(self.size()).abs())
    }

    /// The scale of its pieces.
    pub fn scale(self) -> f32 {
        self.cell / PIECE_WIDTH
    }

    /// Where the piece with this index lies, and how many full layers are under it.
    pub fn slot(self, index: usize) -> (Vec2, usize) {
        let (slot, level) = (index % (self.rows * self.abreast), index / (self.rows * self.abreast));
        let cell = Vec2::new((slot / self.abreast) as f32, (slot % self.abreast) as f32);
        let middle = Vec2::new(self.rows as f32 - 1.0, self.abreast as f32 - 1.0) / 2.0;
        (self.centre + self.along.rotate(cell - middle) * self.cell, level)
    }
}

/// A seat's hand and tray, end to end along one edge of a board of half-size `half`: on seat 1's left or at its own
/// end, and opposite for seat 2.
pub fn dishes_of(drawing: Drawing, seat: Seat, half: Vec2, is_portrait: bool) -> [Option<Dish>; 2] {
    // A tall board fills a portrait window's height before its width, but large pieces need all the width.
    let is_at_ends = is_portrait && (half.y < 1.2 * half.x || drawing.large_pieces);
    let side = if seat == Seat::FIRST { 1.0 } else { -1.0 };
    let (outward, along) = if is_at_ends { (Vec2::Y * side, Vec2::X) } else { (Vec2::NEG_X * side, Vec2::NEG_Y) };
    let length = 2.0 * half.dot(along.abs()) - GAP;
    let width = (length * if is_portrait { 0.125 } else { 0.15 }).max(0.56);
    let [hand, tray] = [drawing.hands, drawing.trays].map(|counts| counts.get(seat.index()).copied().unwrap_or(0));
    // Pieces still to be played matter more, and so get more room.
    let weights = [1.7 * f32::from(hand), f32::from(tray)];
    let room = |index: usize| Vec2::new(length * weights[index] / (weights[0] + weights[1]).max(1.0), width);
    let mut dishes = [Dish::holding(hand, room(0)), Dish::holding(tray, room(1))];
    let mut start = -dishes.iter().flatten().map(|dish| dish.size().x + GAP).sum::<f32>() / 2.0;
    for dish in dishes.iter_mut().flatten() {
        let size = dish.size();
        dish.along = along;
        dish.centre = along * (start + (size.x + GAP) / 2.0) + outward * (half + GAP + size.y / 2.0);
        start += size.x + GAP;
    }
    dishes
}
