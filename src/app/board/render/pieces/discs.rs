//! Thick wooden discs with a carved character or picture.

use bevy::prelude::*;

use super::{
    assets::{PartBehaviour, PieceAppearance, PieceAssets, PiecePart, footprint},
    pictograms,
};
use crate::{
    app::{
        board::render::{
            billboard::Billboard,
            meshes::{MeshBuilder, ProfilePoint},
            painter::{TexturePainter, VectorShape, rgb},
        },
        look::{colour::Colour, styles::PieceStyle},
    },
    rules::PieceKind,
};

pub(super) fn disc(assets: &mut PieceAssets, appearance: PieceAppearance, kind: Option<&PieceKind>) -> Vec<PiecePart> {
    let height = appearance.style.properties().height;
    let outline = [
        (0.0, 1.0, 1.0),
        (0.37, 1.0, 1.0),
        (0.395, 0.99, 1.0),
        (0.425, 0.9, 0.95),
        (0.447, 0.7, 0.85),
        (0.452, 0.48, 0.75),
        (0.44, 0.22, 0.6),
        (0.4, 0.0, 0.4),
    ];
    let mut shape = MeshBuilder::default();
    shape.lathe(
        Vec3::ZERO,
        &outline.map(|(radius, fraction, shade)| ProfilePoint::shaded(radius, fraction * height, shade)),
        48,
    );
    let is_red = appearance.colour == Some(Colour::Red);
    let pigment = if is_red { rgb(184, 28, 22) } else { rgb(30, 30, 34) };
    // The rim is lacquered too, so that the sides differ at a glance.
    shape.tint(|position| if position.y < 0.8 * height { pigment.to_vec3() + 0.015 } else { Vec3::ONE });
    let mut painter = TexturePainter::new(Vec2::splat(0.4), UVec2::splat(128));
    painter.carve(0.012, pigment, |painter, colour| {
        painter.stroke(&VectorShape::circle(Vec2::ZERO, 0.362), 0.016, colour);
        match kind.zip(appearance.face.owner) {
            Some((kind, _)) if appearance.style == PieceStyle::Pictograms => pictograms::draw(painter, kind, colour),
            Some((kind, owner)) => {
                painter.bold(&VectorShape::text(kind.chinese_name(owner), Vec2::ZERO, 0.54), 0.012, colour)
            }
            None => {}
        }
    });
    let boxwood = StandardMaterial {
        base_color: Color::srgb_u8(250, 232, 196),
        perceptual_roughness: 0.45,
        reflectance: 0.35,
        ..default()
    };
    vec![
        assets.solid(shape, boxwood, PartBehaviour::Fixed),
        assets.label(painter, height, Billboard::Camera),
        assets.overlay(footprint(0.54), PartBehaviour::Grounded),
    ]
}
