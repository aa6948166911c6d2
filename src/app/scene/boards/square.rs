//! The meshes of a square board and of its trays.

use bevy::prelude::*;

use crate::app::{
    floor::{Floor, TRAY_FLOOR, above},
    scene::meshes::{Builder, Turn},
};

pub(super) fn slab(floor: Floor) -> Mesh {
    let size = floor.thickness().min(0.3);
    let edge = [(0.3, 0.0, 1.0), (0.5, 0.0, 1.0), (0.76, -0.06, 1.15), (0.94, -0.22, 1.1), (1.0, -0.45, 0.9)];
    let edge = edge.map(|(radius, height, shade)| Turn::shaded(radius * size, height * size, shade));
    let mut builder = Builder::default();
    builder.plate(
        Vec3::ZERO,
        floor.half_size() - size,
        &[edge.as_slice(), &[Turn::shaded(size, -floor.thickness(), 0.45)]].concat(),
    );
    builder.build()
}

/// A shallow dish that stands at `height`.
pub(super) fn tray(area: Rect, height: f32) -> Mesh {
    let outline = [
        (0.02, TRAY_FLOOR, 0.75),
        (0.08, TRAY_FLOOR, 0.6),
        (0.125, TRAY_FLOOR + 0.015, 0.45),
        (0.15, 0.13, 1.0),
        (0.18, 0.145, 1.2),
        (0.21, 0.13, 1.1),
        (0.22, 0.0, 0.5),
    ];
    let mut builder = Builder::default();
    builder.plate(
        above(area.center(), height),
        area.half_size() - 0.18,
        &outline.map(|(radius, height, shade)| Turn::shaded(radius, height, shade)),
    );
    builder.build()
}
