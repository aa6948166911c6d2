//! Go stones: lenses of slate and of shell, which all but touch on the board.

use bevy::prelude::*;

use super::assets::{PartBehaviour, PieceAssets, PiecePart, footprint};
use crate::app::{
    board::render::meshes::MeshBuilder,
    look::{colour::Colour, styles::PieceStyle},
};

/// Adds a stone that lies on the origin, placed by `pose`.
pub fn add_stone(shape: &mut MeshBuilder, is_pale: bool, sides: usize, pose: Transform) {
    let radius = PieceStyle::Stones.properties().radius;
    let colour = if is_pale { Vec3::new(0.9, 0.88, 0.82) } else { Vec3::new(0.012, 0.013, 0.016) };
    let lens = |ball: Vec3| pose.transform_point(ball * Vec3::new(radius, 0.19, radius) + Vec3::Y * 0.18);
    // The underside is in its own shade.
    shape.deformed_sphere(sides, lens, |ball| colour * (0.85 + 0.35 * ball.y).min(1.0));
}

pub fn stone_material() -> StandardMaterial {
    StandardMaterial { perceptual_roughness: 0.33, reflectance: 0.4, ..default() }
}

pub(super) fn stone(assets: &mut PieceAssets, colour: Colour) -> Vec<PiecePart> {
    let mut shape = MeshBuilder::default();
    add_stone(&mut shape, colour.is_pale(), 24, Transform::IDENTITY);
    vec![
        assets.solid(shape, stone_material(), PartBehaviour::Fixed),
        assets.overlay(footprint(0.44), PartBehaviour::Grounded),
    ]
}
