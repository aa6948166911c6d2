//! Where seeds lie in the hollows of a sowing game's board.

use bevy::prelude::*;

use super::geometry::above;
use crate::{
    look::hollows::{self, HOLE_RADIUS, SEED_RADIUS, STORE_RADIUS},
    rules::{Layout, Point, Seat},
};

const HOLLOW_DEPTH: f32 = 0.24;

/// The height of a hollow's floor at `fraction` of the way from its middle to its rim.
pub fn floor_height(fraction: f32) -> f32 {
    -HOLLOW_DEPTH * (1.0 - fraction.powi(4))
}

/// The height of a seed's centre above the floor. High layers are squeezed, so that a hoard stays a mound.
pub fn layer_height(layer: usize) -> f32 {
    SEED_RADIUS * (1.0 + 1.5 * layer.min(3) as f32 + 0.5 * layer.saturating_sub(3) as f32)
}

pub fn in_hole(layout: &Layout, hole: Point, index: usize) -> Vec3 {
    let (offset, layer) = hollows::hole_slot(index);
    let floor = floor_height(Vec2::from(offset).length() / HOLE_RADIUS);
    above(Vec2::from(layout.place(hole)) + Vec2::from(offset), floor + layer_height(layer))
}

pub fn in_store(layout: &Layout, seat: Seat, index: usize) -> Vec3 {
    let (spot, layer) = hollows::store_slot(layout, seat, index);
    let floor = floor_height((spot[1] - hollows::store_centre(seat)[1]) / STORE_RADIUS);
    above(spot.into(), floor + layer_height(layer))
}
