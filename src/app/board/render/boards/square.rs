//! The meshes of a square board and of its trays.

use bevy::prelude::*;

use crate::app::{
    board::render::meshes::{MeshBuilder, ProfilePoint},
    look::geometry::{BoardGeometry, TRAY_FLOOR, above},
};

pub(super) fn slab(geometry: BoardGeometry) -> Mesh {
    let size = geometry.thickness().min(0.3);
    let edge = [(0.3, 0.0, 1.0), (0.5, 0.0, 1.0), (0.76, -0.06, 1.15), (0.94, -0.22, 1.1), (1.0, -0.45, 0.9)];
    let edge = edge.map(|(radius, height, shade)| ProfilePoint::shaded(radius * size, height * size, shade));
    let mut builder = MeshBuilder::default();
    builder.plate(
        Vec3::ZERO,
        geometry.half_size() - size,
        &[edge.as_slice(), &[ProfilePoint::shaded(size, -geometry.thickness(), 0.45)]].concat(),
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
    let mut builder = MeshBuilder::default();
    builder.plate(
        above(area.center(), height),
        area.half_size() - 0.18,
        &outline.map(|(radius, height, shade)| ProfilePoint::shaded(radius, height, shade)),
    );
    builder.build()
}
