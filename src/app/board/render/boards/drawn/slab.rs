//! The body of a drawn board, and the wooden frame that holds a loose surface.

use bevy::prelude::*;

use super::terrain;
use crate::{
    app::{
        board::render::meshes::{MeshBuilder, ProfilePoint, around},
        look::geometry::{BoardGeometry, DRAWN_MARGIN},
    },
    look::drawing::{Drawing, Ground, Outline, Print},
};

/// The longest straight piece of an edge, so that there are vertices to roughen.
const STEP: f32 = 0.08;

/// Walks round the board's smooth edge, giving each place and its outward direction.
pub(super) fn edge(geometry: BoardGeometry, drawing: Drawing) -> Vec<(Vec2, Vec2)> {
    let half = geometry.half_size();
    // Every outline is the convex hull of some corners, grown by a radius.
    let (corners, radius): (Vec<Vec2>, f32) = match drawing.outline {
        Outline::Round => (vec![Vec2::ZERO], half.x),
        Outline::Fitted => {
            (Print::Lines.strokes(geometry.layout).into_iter().flatten().map(Vec2::from).collect(), DRAWN_MARGIN)
        }
        Outline::Square => {
            let radius = if has_frame(drawing) || drawing.surface == Ground::Granite { 0.3 } else { 0.16 };
            let signs = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
            (signs.map(|sign| sign * (half - radius)).to_vec(), radius)
        }
    };
    let furthest = |outward: Vec2| {
        let corner = corners.iter().copied().max_by(|a, b| a.dot(outward).total_cmp(&b.dot(outward)));
        (corner.unwrap_or_default() + outward * radius, outward)
    };
    let hull: Vec<_> = around(96).map(|outward| furthest(Vec2::from_angle(0.033).rotate(outward))).collect();
    let mut edge = Vec::new();
    for (&(from, out), &(to, next_out)) in hull.iter().zip(hull.iter().cycle().skip(1)) {
        let steps = (from.distance(to) / STEP).ceil();
        let fractions = (0..steps as usize).map(|step| step as f32 / steps);
        edge.extend(fractions.map(|fraction| (from.lerp(to, fraction), out.lerp(next_out, fraction))));
    }
    edge
}

fn has_frame(drawing: Drawing) -> bool {
    matches!(drawing.surface, Ground::Earth | Ground::Sand | Ground::Slate | Ground::Bamboo | Ground::Grass)
}

/// How far the edge strays from its outline at `at`: chipped, torn or rumpled.
fn roughness(ground: Ground, at: Vec2) -> f32 {
    let wave = |rate: f32| (rate * (at.x + 0.6 * at.y) + rate).sin() * (rate * (0.9 * at.y - 0.4 * at.x) + 1.0).cos();
    match ground {
        Ground::Granite => 0.06 * wave(1.3) + 0.03 * wave(4.1) + 0.014 * wave(13.0),
        Ground::RedBrick | Ground::GreyBrick => 0.008 * wave(17.0) - 0.12 * (wave(3.7) - 0.62).max(0.0),
        Ground::Hemp | Ground::Indigo | Ground::Felt => 0.035 * wave(1.4) + 0.012 * wave(4.3),
        Ground::Paper | Ground::RedPaper => 0.01 * wave(3.0) + 0.008 * wave(11.0) + 0.007 * wave(29.0),
        _ => 0.0,
    }
}

pub fn slab(geometry: BoardGeometry, drawing: Drawing) -> Mesh {
    let thickness = geometry.thickness();
    let bevel = (0.4 * thickness).min(0.09);
    let profile = [
        (-0.1, 0.0, 1.0),
        (-bevel, 0.0, 1.0),
        (-0.35 * bevel, -0.25 * bevel, 1.1),
        (0.0, -bevel, 0.85),
        (0.0, -thickness, 0.4),
    ];
    let mut edge = edge(geometry, drawing);
    for (at, outward) in &mut edge {
        *at += *outward * roughness(drawing.surface, *at);
    }
    let mut builder = MeshBuilder::default();
    let top: Vec<Vec2> = edge.iter().map(|&(at, outward)| at + outward * profile[0].0).collect();
    if terrain::has_pools(geometry) {
        terrain::fill_round_pools(&mut builder, geometry, &top);
    } else {
        builder.fan(top.into_iter());
    }
    builder.sweep(&edge, &profile.map(|(radius, height, shade)| ProfilePoint::shaded(radius, height, shade)));
    builder.build()
}

pub fn frame(geometry: BoardGeometry, drawing: Drawing) -> Option<Mesh> {
    let profile = [
        (-0.15, -0.01, 0.4),
        (-0.14, 0.045, 0.9),
        (-0.11, 0.07, 1.15),
        (-0.02, 0.07, 1.15),
        (0.02, 0.035, 1.0),
        (0.02, -geometry.thickness(), 0.45),
    ];
    has_frame(drawing).then(|| {
        let mut builder = MeshBuilder::default();
        let profile = profile.map(|(radius, height, shade)| ProfilePoint::shaded(radius, height, shade));
        builder.sweep(&edge(geometry, drawing), &profile);
        builder.build()
    })
}
