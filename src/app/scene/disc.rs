//! The mesh of a round, bevelled board with a dimple for each hole of a triangular grid.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};

use bevy::prelude::*;

use super::meshes::{Builder, Turn, Vertex, around, turned};
use crate::{
    app::board::{above, radius_of, spot_of},
    rules::Layout,
};

pub(super) const THICKNESS: f32 = 0.7;
pub(super) const DIMPLE_RADIUS: f32 = 0.3;
const RIM_WIDTH: f32 = 0.46;
/// A multiple of 12, so that a ring has a vertex at each corner of its hexagonal cell.
const SIDES: usize = 24;

/// The playing surface: a honeycomb of cells, some of them hollowed, cut off under the rim.
pub(super) fn face(layout: &Layout) -> Mesh {
    let edge = radius_of(layout) - RIM_WIDTH + 0.06;
    let dimple = [
        (0.0, -0.17, 0.5),
        (0.09, -0.158, 0.48),
        (0.17, -0.125, 0.45),
        (0.235, -0.075, 0.47),
        (0.272, -0.028, 0.62),
        (0.292, -0.006, 1.0),
        (0.315, 0.0, 1.06),
        (0.33, 0.0, 1.0),
    ];
    let dimple = dimple.map(|(radius, height, shade)| Turn::shaded(radius, height, shade));
    let plain = [Turn::shaded(0.0, 0.0, 1.0)];
    let mut builder = Builder::default();
    let reach = (edge * 1.2) as i32 + 1;
    for (column, row) in (-reach..=reach).flat_map(|column| (-reach..=reach).map(move |row| (column, row))) {
        let centre = Vec2::X * column as f32 + Vec2::from_angle(FRAC_PI_3) * row as f32;
        if centre.length() > edge + 0.6 {
            continue;
        }
        let is_hole = layout.points().any(|point| spot_of(layout, point).distance(centre) < 0.1);
        let border = around(SIDES).map(|outward| {
            let off_centre = (outward.to_angle() + FRAC_PI_6).rem_euclid(FRAC_PI_3) - FRAC_PI_6;
            Vertex::flat(snapped(centre + outward * 0.5 / off_centre.cos()).clamp_length_max(edge), 0.0, Vec4::ONE)
        });
        let outline: &[Turn] = if is_hole { &dimple } else { &plain };
        builder.rings(turned(above(centre.clamp_length_max(edge), 0.0), outline, SIDES).chain([border.collect()]));
    }
    let ink = Vec4::new(0.52, 0.45, 0.4, 1.0);
    for &(from, to) in layout.lines() {
        builder.strip([from, to].map(|point| spot_of(layout, point)), DIMPLE_RADIUS, 0.042, 0.002, ink);
    }
    builder.build()
}

/// Makes the corners that neighbouring cells share exactly equal, so that no cracks show.
fn snapped(spot: Vec2) -> Vec2 {
    (spot * 512.0).round() / 512.0
}

/// The raised bead round the edge, and the side below it.
pub(super) fn rim(layout: &Layout) -> Mesh {
    let radius = radius_of(layout);
    let outline = [
        (RIM_WIDTH, -0.01, 0.45),
        (0.43, 0.04, 0.7),
        (0.39, 0.1, 1.0),
        (0.32, 0.145, 1.15),
        (0.23, 0.16, 1.2),
        (0.14, 0.14, 1.15),
        (0.06, 0.08, 1.05),
        (0.015, -0.01, 1.0),
        (0.0, -0.12, 1.0),
        (0.0, -0.36, 0.9),
        (0.04, -0.5, 0.7),
        (0.14, -0.62, 0.5),
        (0.32, -THICKNESS, 0.3),
    ];
    let mut builder = Builder::default();
    builder.lathe(Vec3::ZERO, &outline.map(|(inset, height, shade)| Turn::shaded(radius - inset, height, shade)), 160);
    builder.build()
}

pub(super) fn table_top() -> Mesh {
    let mut builder = Builder::default();
    builder.halo(Vec3::Y * -THICKNESS, &[(0.0, Vec4::ONE), (60.0, Vec4::ONE)]);
    builder.build()
}
