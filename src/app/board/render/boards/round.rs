//! The meshes of a round, bevelled board with a dimple for each hole.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3};

use bevy::prelude::*;

use crate::app::{
    board::render::meshes::{MeshBuilder, ProfilePoint, Vertex, around, lathe_rings},
    look::{
        geometry::{BoardGeometry, GUTTER_DEPTH, GUTTER_WIDTH, RIM_WIDTH, above},
        styles::BoardStyle,
    },
};

const DIMPLE_RADIUS: f32 = 0.3;
/// Vertices in each ring. It must be a multiple of 24, so that there is one at each corner of a square or hexagonal
/// cell.
const SIDES: usize = 24;

fn gutter_width(geometry: BoardGeometry) -> f32 {
    if geometry.style == BoardStyle::Gutter { GUTTER_WIDTH } else { 0.0 }
}

/// Builds the playing surface: a grid of cells, dimpled where there is a hole, and clipped under the rim.
pub(super) fn face(geometry: BoardGeometry) -> Mesh {
    let edge = geometry.radius() - RIM_WIDTH - gutter_width(geometry) + 0.02;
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
    let dimple = dimple.map(|(radius, height, shade)| ProfilePoint::shaded(radius, height, shade));
    let plain = [ProfilePoint::shaded(0.0, 0.0, 1.0)];
    let lines = geometry.layout.lines().iter().map(|line| line.ends.map(|end| geometry.spot(end)));
    let is_square = lines.clone().all(|[a, b]| (a - b).abs().min_element() < 0.1);
    let between_sides = if is_square { FRAC_PI_2 } else { FRAC_PI_3 };
    let origin = geometry.layout.points().next().map_or(Vec2::ZERO, |point| geometry.spot(point));
    let mut builder = MeshBuilder::default();
    let extent = (edge * 2.4) as i32 + 1;
    for (column, row) in (-extent..=extent).flat_map(|column| (-extent..=extent).map(move |row| (column, row))) {
        let centre = origin + Vec2::X * column as f32 + Vec2::from_angle(between_sides) * row as f32;
        if centre.length() > edge + 0.75 {
            continue;
        }
        let is_hole = geometry.layout.points().any(|point| geometry.distance(point, centre) < 0.1);
        let border = around(SIDES).map(|outward| {
            let off_centre = (outward.to_angle() + between_sides / 2.0).rem_euclid(between_sides) - between_sides / 2.0;
            Vertex::flat(snapped(centre + outward * 0.5 / off_centre.cos()).clamp_length_max(edge), 0.0, Vec4::ONE)
        });
        let outline: &[ProfilePoint] = if is_hole { &dimple } else { &plain };
        builder.rings(lathe_rings(above(centre.clamp_length_max(edge), 0.0), outline, SIDES).chain([border.collect()]));
    }
    for ends in lines {
        builder.strip(ends, DIMPLE_RADIUS, 0.042, 0.002, Vec4::new(0.52, 0.45, 0.4, 1.0));
    }
    builder.build()
}

/// Makes the corners that neighbouring cells share exactly equal, so that no cracks show.
fn snapped(spot: Vec2) -> Vec2 {
    (spot * 512.0).round() / 512.0
}

/// Builds the rim: the gutter if there is one, the raised bead round the edge, and the side below it.
pub(super) fn rim(geometry: BoardGeometry) -> Mesh {
    let width = gutter_width(geometry);
    let lip = [(0.1, -0.005, 0.6), (0.07, 0.035, 1.1), (0.02, 0.04, 1.2)]
        .map(|(inset, height, shade)| (RIM_WIDTH + width + inset, height, shade));
    let trough = (0..10).map(|step| step as f32 / 10.0).map(|fraction| {
        let depth = (fraction * std::f32::consts::PI).sin().powf(0.7);
        (RIM_WIDTH + width * (1.0 - fraction) - 0.02, -GUTTER_DEPTH * depth, 1.0 - 0.45 * depth)
    });
    let bead = [
        (RIM_WIDTH, -0.01, if width > 0.0 { 1.0 } else { 0.45 }),
        (0.43, 0.04, 0.8),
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
        (0.32, -geometry.thickness(), 0.3),
    ];
    let outline = lip.into_iter().chain(trough).filter(|_| width > 0.0).chain(bead);
    let outline: Vec<ProfilePoint> =
        outline.map(|(inset, height, shade)| ProfilePoint::shaded(geometry.radius() - inset, height, shade)).collect();
    let mut builder = MeshBuilder::default();
    builder.lathe(Vec3::ZERO, &outline, 160);
    builder.build()
}
