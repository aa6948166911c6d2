//! Bevelled tiles with a rank's name or number or both, or a plain back.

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
        look::{colour::Colour, styles::PieceStyle},
    },
    rules::PieceKind,
};

const WIDE_HALF_SIZE: Vec2 = Vec2::new(0.68, 0.39);
/// On a board that is played from four sides, a tile is square.
const SQUARE_HALF_SIZE: Vec2 = Vec2::splat(0.435);
/// The small mark of rank beside a name: its centre, in the top left corner, and its radius.
const BADGE_CENTRE: Vec2 = Vec2::new(-0.515, -0.2);
const SQUARE_BADGE_CENTRE: Vec2 = Vec2::splat(-0.255);
const BADGE_RADIUS: f32 = 0.155;

pub(super) fn tile(assets: &mut PieceAssets, appearance: PieceAppearance, kind: Option<&PieceKind>) -> Vec<PiecePart> {
    let height = appearance.style.properties().height;
    let (half_size, pixels, billboard) = if appearance.is_square {
        (SQUARE_HALF_SIZE, UVec2::splat(128), Billboard::AnySide)
    } else {
        (WIDE_HALF_SIZE, UVec2::new(256, 128), Billboard::EitherEnd)
    };
    let outline =
        [(0.01, 1.0, 1.0), (0.04, 1.0, 1.0), (0.075, 0.94, 1.15), (0.1, 0.76, 1.0), (0.1, 0.15, 0.6), (0.08, 0.0, 0.4)];
    let mut shape = MeshBuilder::default();
    shape.plate(
        Vec3::ZERO,
        half_size - 0.1,
        &outline.map(|(radius, fraction, shade)| ProfilePoint::shaded(radius, fraction * height, shade)),
    );
    let lacquer = match appearance.colour {
        Some(Colour::Red) => rgb(172, 44, 36),
        Some(Colour::Yellow) => rgb(226, 164, 44),
        Some(Colour::Green) => rgb(24, 112, 76),
        Some(_) => rgb(40, 78, 142),
        None => rgb(58, 100, 80),
    };
    let mut painter = TexturePainter::new(half_size, pixels);
    let (dark, gold) = (rgb(50, 28, 16), rgb(255, 210, 96));
    let lettering = if appearance.colour.is_some_and(Colour::is_pale) { dark } else { rgb(255, 248, 230) };
    match kind {
        Some(kind) => {
            let name = kind.chinese_names[0];
            match appearance.style {
                PieceStyle::NumberTiles => rank_mark(&mut painter, kind, Vec2::ZERO, 0.78, lettering),
                PieceStyle::PlainTiles if appearance.is_square => {
                    painter.bold(&VectorShape::text(&kind.short_chinese_name(), Vec2::ZERO, 0.7), 0.014, lettering)
                }
                _ if appearance.is_square => {
                    painter.bold(&VectorShape::text(&kind.short_chinese_name(), [0.06, 0.06], 0.62), 0.012, lettering);
                    painter.fill(&VectorShape::circle(SQUARE_BADGE_CENTRE, BADGE_RADIUS), gold);
                    rank_mark(&mut painter, kind, SQUARE_BADGE_CENTRE, 0.29, dark);
                }
                PieceStyle::PlainTiles => painter.bold(&VectorShape::text(name, Vec2::ZERO, 0.6), 0.008, lettering),
                _ => {
                    painter.bold(&VectorShape::text(name, [0.13, 0.02], 0.52), 0.008, lettering);
                    painter.fill(&VectorShape::circle(BADGE_CENTRE, BADGE_RADIUS), gold);
                    rank_mark(&mut painter, kind, BADGE_CENTRE, 0.29, dark);
                }
            }
            if appearance.face.mark == Some('+') {
                painter.stroke(&VectorShape::rounded(Vec2::ZERO, half_size - 0.06, 0.05), 0.035, gold);
            }
        }
        None => {
            let faint = lacquer.mix(&lettering, 0.16);
            painter.stroke(&VectorShape::rounded(Vec2::ZERO, half_size - 0.13, 0.04), 0.022, faint);
            painter.fill(&star(Vec2::ZERO, 5, [0.17, 0.07]), faint);
        }
    }
    let material =
        StandardMaterial { base_color: lacquer.into(), perceptual_roughness: 0.42, reflectance: 0.3, ..default() };
    vec![assets.solid(shape, material, PartBehaviour::Fixed), assets.label(painter, height, billboard)]
}

fn star(centre: Vec2, points: usize, radii: [f32; 2]) -> VectorShape {
    let corner = |index: usize| {
        centre + Vec2::from_angle(index as f32 / points as f32 * TAU / 2.0).rotate(Vec2::NEG_Y) * radii[index % 2]
    };
    VectorShape::polygon((0..2 * points).map(corner))
}

/// Draws the rank's number, or the picture that the bomb, the mine and the flag have instead, `size` high.
fn rank_mark(painter: &mut TexturePainter, kind: &PieceKind, centre: Vec2, size: f32, colour: LinearRgba) {
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * size;
    match (kind.rank, kind.letter) {
        (Some(rank), _) => painter.fill(&VectorShape::text(&rank.to_string(), centre, size), colour),
        (_, 'X') => {
            painter.fill(&VectorShape::circle(at(-0.02, 0.12), 0.25 * size), colour);
            painter.stroke(&VectorShape::line([at(0.0, -0.1), at(0.04, -0.22), at(0.14, -0.28)]), 0.08 * size, colour);
            painter.fill(&star(at(0.2, -0.3), 4, [0.13 * size, 0.045 * size]), colour);
        }
        (_, 'L') => painter.fill(&star(centre, 8, [0.38 * size, 0.22 * size]), colour),
        _ => {
            painter.stroke(&VectorShape::line([at(-0.2, 0.35), at(-0.2, -0.35)]), 0.09 * size, colour);
            painter.fill(&VectorShape::polygon([at(-0.2, -0.37), at(0.36, -0.15), at(-0.2, 0.1)]), colour);
        }
    }
}
