//! A Go board's print, and its bowls with their heaps of stones.

use bevy::prelude::*;

use crate::{
    app::{
        board::render::{
            meshes::{MeshBuilder, ProfilePoint},
            painter::{TexturePainter, VectorShape, rgb},
            pieces::stones::add_stone,
        },
        look::{
            bowls::{Bowl, HEAP_HEIGHT, STONE_SCALE},
            geometry::{BoardGeometry, above},
        },
    },
    rules::Landmark,
};

/// The angle between one seed of a sunflower and the next, which spreads any number evenly over a disc.
const GOLDEN_ANGLE: f32 = 2.4;

/// Fine ruled lines with a bolder edge, and the star points.
pub(super) fn print(painter: &mut TexturePainter, geometry: BoardGeometry) {
    let (layout, ink) = (geometry.layout, rgb(38, 24, 16));
    let edge = layout.points().map(|point| geometry.spot(point).x).fold(0.0, f32::max);
    // A large board is seen from further off, so its lines are bolder.
    let width = 0.022 + 0.0035 * edge;
    let ruled = |row: &Vec<_>| {
        let offset = geometry.spot(row[0]).y;
        [
            vec![Vec2::new(-edge, offset), Vec2::new(edge, offset)],
            vec![Vec2::new(offset, -edge), Vec2::new(offset, edge)],
        ]
    };
    painter.stroke(&VectorShape::lines(&layout.rows().iter().flat_map(ruled).collect::<Vec<_>>()), width, ink);
    let corners = [[-edge, -edge], [edge, -edge], [edge, edge], [-edge, edge]];
    painter.stroke(&VectorShape::polygon(corners), 1.8 * width, ink);
    let stars = layout.points().filter(|&point| layout.landmark(point) == Some(Landmark::Star));
    painter
        .fill(&VectorShape::circles(&stars.map(|it| geometry.spot(it)).collect::<Vec<_>>(), 0.05 + 1.6 * width), ink);
}

/// A turned, round-bellied bowl that stands at `height`.
pub(super) fn bowl(bowl: Bowl, height: f32) -> Mesh {
    let outline = [
        (0.0, 0.42, 0.05),
        (0.8, 0.45, 0.1),
        (0.8, 0.72, 0.5),
        (0.81, 0.8, 1.1),
        (0.85, 0.82, 1.3),
        (0.89, 0.79, 1.1),
        (0.96, 0.66, 1.0),
        (1.0, 0.48, 1.0),
        (0.96, 0.28, 0.85),
        (0.82, 0.1, 0.6),
        (0.6, 0.0, 0.4),
    ];
    let outline = outline.map(|(out, up, shade)| ProfilePoint::shaded(out * bowl.radius, up * bowl.radius, shade));
    let mut builder = MeshBuilder::default();
    builder.lathe(above(bowl.centre, height), &outline, 48);
    builder.build()
}

/// The stones that show in a bowl: two layers, each lying a little askew.
pub(super) fn heap(bowl: Bowl, height: f32, is_pale: bool) -> Mesh {
    let mut builder = MeshBuilder::default();
    let spread = 0.8 * bowl.radius - 0.42 * STONE_SCALE;
    let count = (3.0 + 10.0 * spread * spread) as usize;
    for (layer, depth) in [0.3, 0.1].into_iter().enumerate() {
        for index in 0..count {
            let (out, turn) = ((index as f32 / (count - 1) as f32).sqrt(), (index + 7 * layer) as f32 * GOLDEN_ANGLE);
            let top = height + HEAP_HEIGHT * bowl.radius - depth - 0.14 * out * out + 0.05 * (3.0 * turn).sin();
            let pose = Transform {
                translation: above(bowl.centre + Vec2::from_angle(turn) * out * spread, top),
                rotation: Quat::from_axis_angle(above(Vec2::from_angle(1.7 * turn), 0.0), 0.3),
                scale: Vec3::splat(STONE_SCALE),
            };
            add_stone(&mut builder, is_pale, 14, pose);
        }
    }
    builder.build()
}
