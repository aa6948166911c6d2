//! The bare wood between the points of the star, where each seat lays out the marbles that it has taken.

use std::f32::consts::FRAC_PI_3;

use bevy::prelude::*;

use crate::rules::Seat;

pub const MARBLE_SCALE: f32 = 0.6;
/// The distance between two marbles, and between two rows.
const SPACING: f32 = 0.5;
/// The radius of the outermost row.
const OUTER_RADIUS: f32 = 7.5;
/// The marbles in each row, from the rim inwards. Rows of ten are easy to count.
const ROWS: [usize; 5] = [10, 10, 10, 8, 5];
/// Each seat's bay, counted clockwise from the lower left. Any number of seats are spread round the board.
const BAYS: [f32; 6] = [0.0, 3.0, 5.0, 2.0, 1.0, 4.0];

/// Where a seat's marble with this index lies, and how many full layers are under it.
pub fn slot(seat: Seat, index: usize) -> (Vec2, usize) {
    let room: usize = ROWS.iter().sum();
    let (mut row, mut place) = (0, index % room);
    while place >= ROWS[row] {
        place -= ROWS[row];
        row += 1;
    }
    let radius = OUTER_RADIUS - SPACING * row as f32;
    let along = SPACING * (place as f32 - (ROWS[row] - 1) as f32 / 2.0);
    let angle = FRAC_PI_3 * (BAYS[seat.index() % BAYS.len()] + 0.5) + along / radius;
    (Vec2::from_angle(angle).rotate(Vec2::Y) * radius, index / room)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::look::geometry::BoardGeometry, rules::testing::checkers};

    #[test]
    fn taken_marbles_touch_neither_the_holes_nor_each_other() {
        let geometry = BoardGeometry::of(&checkers("mode=capture"), false);
        let slots: Vec<_> = Seat::all(6).flat_map(|seat| (0..60).map(move |index| slot(seat, index))).collect();
        for (index, &(spot, level)) in slots.iter().enumerate() {
            assert!(geometry.layout.points().all(|hole| geometry.distance(hole, spot) > 0.62), "{index}");
            assert!(slots[..index].iter().all(|&(other, its_level)| its_level != level || other.distance(spot) > 0.47));
        }
    }
}
