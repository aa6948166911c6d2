//! Animals on plinths in their side's colour, and the numbered studs that show a piece's rank.

use bevy::prelude::*;

use super::{
    assets::{PartBehaviour, PieceAppearance, PieceAssets, PiecePart, footprint},
    beasts,
};
use crate::{
    app::{
        board::render::{
            billboard::Billboard,
            meshes::{MeshBuilder, ProfilePoint},
            painter::{TexturePainter, VectorShape, rgb},
        },
        look::{colour::Colour, geometry::above},
    },
    rules::{PieceKind, Seat},
};

const PLINTH_HEIGHT: f32 = 0.1;
const PLINTH_RADIUS: f32 = 0.45;

fn glaze(colour: Option<Colour>) -> Vec3 {
    let [red, green, blue] = colour.unwrap_or(Colour::Black).rgb();
    rgb(red, green, blue).to_vec3() * 0.62
}

fn glazed() -> StandardMaterial {
    StandardMaterial { perceptual_roughness: 0.5, reflectance: 0.25, ..default() }
}

/// The profile of a low drum with a rounded edge.
fn drum(radius: f32, height: f32) -> [ProfilePoint; 5] {
    let points = [(0.0, 0.0, 1.0), (0.8, 0.0, 1.0), (0.94, 0.012, 1.25), (1.0, 0.04, 0.9), (1.0, height, 0.5)];
    points.map(|(fraction, drop, shade)| ProfilePoint::shaded(fraction * radius, height - drop, shade))
}

pub(super) fn statue(
    assets: &mut PieceAssets,
    appearance: PieceAppearance,
    kind: Option<&PieceKind>,
) -> Vec<PiecePart> {
    // Seat 1's plinths are round and seat 2's square, so that hue is never needed.
    let mut plinth = MeshBuilder::default();
    if appearance.face.owner == Some(Seat::FIRST) {
        plinth.lathe(Vec3::ZERO, &drum(PLINTH_RADIUS, PLINTH_HEIGHT), 40);
    } else {
        plinth.plate(Vec3::ZERO, Vec2::splat(0.3), &drum(0.12, PLINTH_HEIGHT)[1..]);
    }
    plinth.tint(|_| glaze(appearance.colour));
    let mut parts = vec![
        assets.solid(plinth, glazed(), PartBehaviour::Fixed),
        assets.overlay(footprint(PLINTH_RADIUS + 0.08), PartBehaviour::Grounded),
    ];
    if let Some(mut animal) = kind.and_then(|kind| beasts::beast(kind.short_id())) {
        animal.transform(Transform::from_xyz(-0.045, PLINTH_HEIGHT, 0.0));
        let clay = StandardMaterial { perceptual_roughness: 0.65, reflectance: 0.25, ..default() };
        parts.push(assets.solid(animal, clay, PartBehaviour::Faces(Billboard::Leaning)));
    }
    parts.extend(stud(assets, appearance, Vec2::new(0.315, 0.33), [0.18, 0.34]));
    parts
}

/// A stud at `centre`, as the camera sees the piece, with its rank on it. It is empty for a piece that has none.
pub(super) fn stud(
    assets: &mut PieceAssets,
    appearance: PieceAppearance,
    centre: Vec2,
    [radius, height]: [f32; 2],
) -> Vec<PiecePart> {
    let Some(rank) = appearance.rank else { return Vec::new() };
    let mut shape = MeshBuilder::default();
    shape.lathe(above(centre, 0.0), &drum(radius, height), 24);
    shape.tint(|_| glaze(appearance.colour));
    let mut painter = TexturePainter::new(Vec2::splat(0.5), UVec2::splat(128));
    painter.bold(&VectorShape::text(&rank.to_string(), centre, 1.85 * radius), 0.012, LinearRgba::WHITE);
    vec![
        assets.solid(shape, glazed(), PartBehaviour::Faces(Billboard::Camera)),
        assets.label(painter, height, Billboard::Camera),
    ]
}
