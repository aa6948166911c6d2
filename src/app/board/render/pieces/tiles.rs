//! Bevelled tiles with a rank's number and name, or a plain back.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::assets::{PartBehaviour, PieceAppearance, PieceAssets, PiecePart};
use crate::{
    app::{
        board::render::{
            billboard::Billboard,
            meshes::{MeshBuilder, ProfilePoint},
            painter::{TexturePainter, VectorShape, rgb},
        },
        look::colour::Colour,
    },
    rules::PieceKind,
};

const HALF_SIZE: Vec2 = Vec2::new(0.77, 0.38);
/// The position of the rank's number, left of the name.
const NUMBER_POSITION: Vec2 = Vec2::new(-0.54, 0.0);

pub(super) fn tile(assets: &mut PieceAssets, appearance: PieceAppearance, kind: Option<&PieceKind>) -> Vec<PiecePart> {
    let height = appearance.style.properties().height;
    let outline =
        [(0.01, 1.0, 1.0), (0.04, 1.0, 1.0), (0.075, 0.94, 1.15), (0.1, 0.76, 1.0), (0.1, 0.15, 0.6), (0.08, 0.0, 0.4)];
    let mut shape = MeshBuilder::default();
    shape.plate(
        Vec3::ZERO,
        HALF_SIZE - 0.1,
        &outline.map(|(radius, fraction, shade)| ProfilePoint::shaded(radius, fraction * height, shade)),
    );
    let lacquer = match appearance.colour {
        Some(Colour::Red) => rgb(172, 44, 36),
        Some(_) => rgb(40, 78, 142),
        None => rgb(58, 100, 80),
    };
    let mut painter = TexturePainter::new(HALF_SIZE, UVec2::new(256, 128));
    let ivory = rgb(255, 248, 230);
    let gold = rgb(255, 210, 96);
    match kind {
        Some(kind) => {
            painter.bold(&VectorShape::text(kind.chinese_names[0], [0.17, 0.0], 0.53), 0.007, ivory);
            match kind.rank {
                Some(rank) => painter.fill(&VectorShape::text(&rank.to_string(), NUMBER_POSITION, 0.5), gold),
                None => emblem(&mut painter, kind.letter, gold),
            }
            if appearance.face.mark == Some('+') {
                painter.stroke(&VectorShape::rounded(Vec2::ZERO, HALF_SIZE - 0.06, 0.05), 0.035, gold);
            }
        }
        None => {
            let faint = lacquer.mix(&ivory, 0.16);
            painter.stroke(&VectorShape::rounded(Vec2::ZERO, HALF_SIZE - 0.13, 0.04), 0.022, faint);
            painter.fill(&star(Vec2::ZERO, 5, [0.17, 0.07]), faint);
        }
    }
    let material =
        StandardMaterial { base_color: lacquer.into(), perceptual_roughness: 0.42, reflectance: 0.3, ..default() };
    vec![assets.solid(shape, material, PartBehaviour::Fixed), assets.label(painter, height, Billboard::EitherEnd)]
}

fn star(centre: Vec2, points: usize, radii: [f32; 2]) -> VectorShape {
    let corner = |index: usize| {
        centre + Vec2::from_angle(index as f32 / points as f32 * TAU / 2.0).rotate(Vec2::NEG_Y) * radii[index % 2]
    };
    VectorShape::polygon((0..2 * points).map(corner))
}

/// Draws the picture that the bomb, the mine and the flag have in place of a number.
fn emblem(painter: &mut TexturePainter, letter: char, colour: LinearRgba) {
    let at = |x: f32, y: f32| NUMBER_POSITION + Vec2::new(x, y);
    match letter {
        'X' => {
            painter.fill(&VectorShape::circle(at(-0.01, 0.07), 0.135), colour);
            painter.stroke(&VectorShape::line([at(0.0, -0.05), at(0.02, -0.13), at(0.07, -0.17)]), 0.04, colour);
            painter.fill(&star(at(0.1, -0.2), 4, [0.075, 0.025]), colour);
        }
        'L' => painter.fill(&star(NUMBER_POSITION, 8, [0.18, 0.1]), colour),
        _ => {
            painter.stroke(&VectorShape::line([at(-0.11, 0.22), at(-0.11, -0.22)]), 0.045, colour);
            painter.fill(&VectorShape::polygon([at(-0.11, -0.22), at(0.17, -0.1), at(-0.11, 0.04)]), colour);
        }
    }
}
