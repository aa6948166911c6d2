//! The back of a disc that lies face down. All are alike.

use bevy::prelude::*;

use super::assets::{PartBehaviour, PieceAppearance, PieceAssets, PiecePart, footprint};
use crate::app::board::render::meshes::{MeshBuilder, ProfilePoint};

pub(super) fn back(assets: &mut PieceAssets, appearance: PieceAppearance) -> Vec<PiecePart> {
    let height = appearance.style.properties().height;
    // A low dome with one turned groove, closed below since a flip shows its underside.
    let outline = [
        (0.0, 1.04, 1.15),
        (0.15, 1.03, 1.15),
        (0.275, 1.0, 1.1),
        (0.295, 0.95, 0.55),
        (0.315, 1.0, 1.3),
        (0.38, 0.97, 1.05),
        (0.425, 0.88, 0.95),
        (0.447, 0.7, 0.85),
        (0.452, 0.48, 0.75),
        (0.44, 0.22, 0.6),
        (0.4, 0.0, 0.4),
        (0.0, 0.0, 0.4),
    ];
    let mut shape = MeshBuilder::default();
    let profile = outline.map(|(radius, fraction, shade)| ProfilePoint::shaded(radius, fraction * height, shade));
    shape.lathe(Vec3::ZERO, &profile, 48);
    let lacquer = StandardMaterial {
        base_color: Color::srgb_u8(44, 108, 84),
        perceptual_roughness: 0.4,
        reflectance: 0.3,
        ..default()
    };
    vec![assets.solid(shape, lacquer, PartBehaviour::Fixed), assets.overlay(footprint(0.54), PartBehaviour::Grounded)]
}
