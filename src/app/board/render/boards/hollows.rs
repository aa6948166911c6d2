//! The mesh and the carving of a sowing game's board: a slab with a bowl for each hole and a trough for each store.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::{
        board::render::{
            meshes::{MeshBuilder, ProfilePoint, Vertex, perimeter},
            painter::{TexturePainter, VectorShape, rgb},
        },
        look::{
            geometry::{BoardGeometry, above},
            heaps::floor_height,
        },
    },
    look::hollows::{self, HOLE_RADIUS, Hollows, Ornament, STORE_OFFSET, STORE_RADIUS, Timber},
    rules::Seat,
};

/// The width of the slab's rounded edge.
const EDGE: f32 = 0.22;
/// The width of a hollow's rounded lip.
const LIP: f32 = 0.04;
/// How far neighbouring flat parts overlap, so that no cracks show.
const OVERLAP: f32 = 0.015;

pub(super) fn slab(geometry: BoardGeometry) -> Mesh {
    let mut builder = MeshBuilder::default();
    let reach = hollows::store_reach(geometry.layout);
    for hole in geometry.layout.points() {
        hollow(&mut builder, geometry.spot(hole), 0.0, HOLE_RADIUS, 0.5);
    }
    for seat in Seat::all(2) {
        hollow(&mut builder, hollows::store_centre(seat).into(), reach, STORE_RADIUS, STORE_OFFSET);
    }
    // The flat wood round the hollows' cells, for a quarter of the board and mirrored.
    let top = geometry.half_size() - EDGE;
    let last_hole = geometry.layout.points().map(|hole| geometry.spot(hole)).fold(Vec2::ZERO, Vec2::max);
    let flats = [
        Rect::new(reach + STORE_OFFSET, 0.0, top.x, 2.0 * STORE_OFFSET),
        Rect::new(0.0, 2.0 * STORE_OFFSET, top.x, last_hole.y - 0.5),
        Rect::new(last_hole.x + 0.5, last_hole.y - 0.5, top.x, last_hole.y + 0.5),
        Rect::new(0.0, last_hole.y + 0.5, top.x, top.y),
    ];
    for flat in flats.map(|flat| flat.inflate(OVERLAP)) {
        for mirror in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            let ends = [flat.min.x, flat.max.x].map(|x| Vec2::new(x, flat.center().y) * mirror);
            builder.strip(ends, 0.0, flat.height(), 0.0, Vec4::ONE);
        }
    }
    let side = [(0.0, 0.0, 1.0), (0.4, 0.0, 1.0), (0.72, -0.02, 1.15), (0.93, -0.07, 1.1), (1.0, -0.14, 0.9)];
    let side = side.into_iter().chain([(1.0, -geometry.thickness(), 0.45)]);
    let side: Vec<ProfilePoint> =
        side.map(|(out, height, shade)| ProfilePoint::shaded(out * EDGE, height, shade)).collect();
    builder.sweep(&perimeter().map(|(corner, outward)| (corner * top, outward)).collect::<Vec<_>>(), &side);
    builder.build()
}

/// Adds a hollow whose straight sides reach `reach` either way, and the flat wood out to `margin` from its middle.
fn hollow(builder: &mut MeshBuilder, centre: Vec2, reach: f32, radius: f32, margin: f32) {
    let core = Vec2::X * reach;
    // A hollow is darker towards its floor, since there is no ambient occlusion.
    let bowl = [0.0, 0.35, 0.55, 0.7, 0.82, 0.91, 0.97]
        .map(|part: f32| ProfilePoint::shaded(part * radius, floor_height(part), 0.5 + 0.2 * part.powi(4)));
    let lip = [(0.1, -0.008, 1.05), (0.5, 0.0, 1.2), (1.0, 0.0, 1.0)]
        .map(|(part, height, shade)| ProfilePoint::shaded(radius + part * LIP, height, shade));
    builder.plate(above(centre, 0.0), core, &[bowl.as_slice(), &lip].concat());
    let ring = |offset: &dyn Fn(Vec2) -> Vec2| {
        let vertex = |(corner, outward)| Vertex::flat(centre + corner * core + offset(outward), 0.0, Vec4::ONE);
        perimeter().map(vertex).collect()
    };
    let to_cell = |outward: Vec2| outward * (margin + OVERLAP) / outward.abs().max_element();
    builder.rings([ring(&|outward| outward * (radius + LIP - 0.002)), ring(&to_cell)]);
}

/// A border, and an ornament at each end of the stores.
pub(super) fn print(geometry: BoardGeometry, style: Hollows) -> TexturePainter {
    let half = geometry.half_size();
    let mut painter = TexturePainter::new(half, UVec2::new(if half.x > 1.5 * half.y { 2048 } else { 1024 }, 1024));
    let inner = hollows::store_reach(geometry.layout) + STORE_RADIUS;
    let ornament = match style.ornament {
        Ornament::Horns => horns(),
        Ornament::Sun => sun(),
    };
    let middle = Vec2::X * inner.midpoint(half.x - 0.18);
    let placed = |side: f32| ornament.iter().map(move |line| line.iter().map(|&at| (middle + at) * side).collect());
    let lines: Vec<Vec<Vec2>> = placed(1.0).chain(placed(-1.0)).collect();
    let colour = if style.wood == Timber::Warm { rgb(226, 184, 108) } else { rgb(128, 44, 28) };
    painter.carve(0.01, colour, |painter, colour| {
        painter.stroke(&VectorShape::rounded(Vec2::ZERO, half - 0.17, 0.12), 0.022, colour);
        painter.stroke(&VectorShape::lines(&lines), 0.03, colour);
    });
    painter
}

/// A pair of ram's horns on a stem, opening outward.
fn horns() -> Vec<Vec<Vec2>> {
    let horn = |side: f32| {
        let curl = (0..=60_u8).map(|step| {
            let part = f32::from(step) / 60.0;
            Vec2::new(0.08, 0.3) + Vec2::from_angle(TAU * (1.6 * part - 0.25)) * 0.3 * (1.0 - 0.85 * part)
        });
        std::iter::once(Vec2::new(-0.16, 0.0)).chain(curl).map(|at| at * Vec2::new(1.0, side)).collect()
    };
    let bud = [[-0.16, 0.0], [-0.27, 0.1], [-0.38, 0.0], [-0.27, -0.1], [-0.16, 0.0]].map(Vec2::from);
    vec![horn(1.0), horn(-1.0), bud.to_vec()]
}

/// A sun of twelve rays in a ring.
fn sun() -> Vec<Vec<Vec2>> {
    let ring = |corners: u8, radii: [f32; 2]| {
        let corner =
            |step: u8| Vec2::from_angle(TAU * f32::from(step) / f32::from(corners)) * radii[usize::from(step % 2)];
        (0..=corners).map(corner).collect()
    };
    vec![ring(24, [0.33, 0.17]), ring(48, [0.41; 2]), ring(24, [0.07; 2])]
}
