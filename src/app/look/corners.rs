//! The corners of the cross-shaped board, where lost tiles lie.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::geometry::{RestPose, above};
use crate::rules::Seat;

/// The middle of the corner on seat 1's right.
const CENTRE: Vec2 = Vec2::splat(6.45);
const COLUMNS: usize = 5;
const CELL: f32 = 0.72;
const TILE_SCALE: f32 = 0.78;
/// Half the side of the square that holds a whole army.
pub const HALF_SIDE: f32 = CELL * COLUMNS as f32 / 2.0 + 0.12;

/// Turns a spot on seat 1's side of the board to the same spot on `seat`'s.
fn turned(spot: Vec2, seat: Seat) -> Vec2 {
    Vec2::from_angle(-FRAC_PI_2 * seat.index() as f32).rotate(spot)
}

pub fn centre(seat: Seat) -> Vec2 {
    turned(CENTRE, seat)
}

/// The place of a seat's lost tile. They fill the corner from its outer edge.
pub fn rest_pose(seat: Seat, layer: usize) -> RestPose {
    let middle = (COLUMNS - 1) as f32 / 2.0;
    let cell = Vec2::new((layer % COLUMNS) as f32 - middle, middle - (layer / COLUMNS % COLUMNS) as f32);
    RestPose { at: above(turned(CENTRE + cell * CELL, seat), 0.0), scale: TILE_SCALE }
}
