//! Wooden blocks that fill the cells of a tray, each carved with a head and a name.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::{
    PartQuery,
    assets::{PartBehaviour, PartMaterial, PieceAppearance, PieceAssets, PiecePart},
    carvings,
};
use crate::{
    ai::SeededRng,
    app::{
        board::{
            entities::BoardPiece,
            render::{
                meshes::{MeshBuilder, ProfilePoint},
                painter::{TexturePainter, VectorShape, rgb},
                style::DrawOrder,
            },
        },
        common::time::FrameTime,
        look::geometry::{BoardGeometry, above},
        model::{animation::AnimationStatus, match_view::MatchView},
        settings::Settings,
    },
    rules::{Face, PieceId, PieceKind, Reason},
};

/// The room between a block and the edge of its cells.
const GAP: f32 = 0.018;
const BEVEL: f32 = 0.09;
/// A block rises by only this fraction of the height to which its piece is lifted, so it stays between the walls.
const LIFT: f32 = 0.1;
const EXIT_SECONDS: f32 = 1.6;

pub(super) fn block(assets: &mut PieceAssets, appearance: PieceAppearance, kind: Option<&PieceKind>) -> Vec<PiecePart> {
    let height = appearance.style.properties().height;
    let cells = Vec2::from(appearance.face.size.map(f32::from));
    let (half, middle) = (cells / 2.0 - GAP, above(appearance.face.middle().into(), 0.0));
    let outline =
        [(0.1, 1.0, 1.0), (0.35, 1.0, 1.0), (0.75, 0.95, 1.08), (1.0, 0.8, 0.8), (1.0, 0.1, 0.45), (0.85, 0.0, 0.3)];
    let outline = outline.map(|(out, up, shade)| ProfilePoint::shaded(out * BEVEL, up * height, shade));
    let mut shape = MeshBuilder::default();
    shape.plate(middle, half - BEVEL, &outline);
    // Each size is cut from its own wood, so that the sizes differ at a glance.
    let (wood, pigment) = match cells.element_product() as u32 {
        1 => (rgb(250, 232, 192), rgb(52, 34, 24)),
        2 => (rgb(228, 180, 116), rgb(44, 26, 18)),
        _ => (rgb(196, 62, 40), rgb(255, 216, 120)),
    };
    let pixels = appearance.face.size.map(|side| (256 * u32::from(side)).min(512).next_power_of_two());
    let mut painter = TexturePainter::new(half, pixels.into());
    grain(&mut painter, half - 0.7 * BEVEL, appearance.face.letter.into());
    let border = VectorShape::rounded(Vec2::ZERO, half - 0.085, 0.035);
    painter.carve(0.006, pigment.mix(&wood, 0.25), |painter, colour| painter.stroke(&border, 0.012, colour));
    if let Some(kind) = kind {
        decorate(&mut painter, kind, cells, pigment);
    }
    let (quad, decal) = painter.into_decal(height + 0.004, &mut assets.images);
    let decal = assets.materials.add(StandardMaterial { depth_bias: DrawOrder::OnPieces.bias(), ..decal });
    let top = (assets.meshes.add(quad.translated_by(middle)), PartMaterial::Decal(decal), PartBehaviour::Slides);
    let body = StandardMaterial { base_color: wood.into(), perceptual_roughness: 0.5, reflectance: 0.25, ..default() };
    vec![assets.solid(shape, body, PartBehaviour::Slides), top]
}

/// Faint wavy streaks along the block's length.
fn grain(painter: &mut TexturePainter, half: Vec2, seed: u64) {
    let mut rng = SeededRng::seed_from_u64(seed);
    let along = if half.x > half.y { Vec2::X } else { Vec2::Y };
    for _ in 0..(40.0 * half.min_element()) as u32 + 12 {
        let (offset, phase): (f32, f32) = (rng.random_range(-0.97..0.97), rng.random_range(0.0..0.9));
        let streak = (-8..=8).map(|step| {
            let fraction = step as f32 / 8.0;
            half * (along * fraction + along.yx() * (offset + 0.025 * (3.0 * (fraction + offset) + phase).sin()))
        });
        let shade = rgb(84, 40, 16).with_alpha(rng.random_range(0.04..0.16));
        painter.stroke(&VectorShape::line(streak), rng.random_range(0.004..0.02), shade);
    }
}

/// The head, and the name in characters and in Latin letters, wherever the block's shape has room for them.
fn decorate(painter: &mut TexturePainter, kind: &PieceKind, cells: Vec2, pigment: LinearRgba) {
    let (chinese, latin) = (kind.chinese_names[0], kind.name().to_string());
    // Each is a centre and a size.
    let (head, characters, letters) = match (cells.x > 1.0, cells.y > 1.0) {
        (true, true) => (([0.0, -0.2], 1.3), ([-0.46, 0.67], 0.33), Some(([0.37, 0.67], 0.2))),
        (false, true) => (([0.0, -0.38], 0.8), ([0.0, 0.33], 0.35), Some(([0.0, 0.69], 0.155))),
        (true, false) => (([-0.45, 0.0], 0.74), ([0.4, -0.11], 0.36), Some(([0.4, 0.23], 0.155))),
        (false, false) => (([0.04, 0.04], 0.64), ([-0.26, -0.255], 0.2), None),
    };
    let mut lettering = vec![VectorShape::text(chinese, characters.0, characters.1)];
    // A long name is set smaller, to keep within the width of a cell.
    let fitted = |size: f32| size.min(1.24 / latin.len() as f32 * if cells.x > 1.0 { 1.15 } else { 1.0 });
    lettering.extend(letters.map(|(centre, size)| VectorShape::text(&latin, centre, fitted(size))));
    carvings::draw(painter, kind.id, head.0.into(), head.1);
    painter.carve(0.007, pigment, |painter, colour| {
        for text in &lettering {
            painter.bold(text, 0.003, colour);
        }
    });
}

/// The block that has won by reaching a gate.
fn escaper(match_view: &MatchView) -> Option<PieceId> {
    match_view.view.outcome.as_ref().filter(|outcome| outcome.reason == Reason::Goal)?;
    let layout = match_view.geometry.layout;
    Some(match_view.view.piece_over(layout, *layout.walls()?.gate.first()?)?.id)
}

/// A block slides from the goal through the gate, and dwindles beyond it, where the table may end.
fn exit_pose(geometry: BoardGeometry, face: Face, progress: f32) -> Transform {
    let depth = f32::from(face.size[1]);
    let bottom_row = geometry.layout.points().map(|point| geometry.spot(point).y).fold(0.0, f32::max);
    let length = geometry.half_size().y - bottom_row + depth - 0.5;
    let slid = length * EaseFunction::SmoothStep.sample_clamped(progress / 0.8);
    // A scale of zero has no inverse, which lighting needs.
    let scale = (1.0 - EaseFunction::SmoothStep.sample_clamped((progress - 0.7) / 0.3)).max(1e-3);
    let middle = above(face.middle().into(), 0.0);
    Transform::from_translation(Vec3::Z * slid + middle * (1.0 - scale)).with_scale(Vec3::splat(scale))
}

/// Keeps the blocks down in their tray, and slides the winner out of it.
pub(super) fn slide_blocks(
    mut parts: PartQuery,
    pieces: Query<(&Transform, &BoardPiece)>,
    (match_view, animation, settings): (Res<MatchView>, Res<AnimationStatus>, Res<Settings>),
    mut frame_time: ResMut<FrameTime>,
    mut progress: Local<f32>,
) {
    let escaper = escaper(&match_view);
    if escaper.is_none() {
        *progress = 0.0;
    } else if *progress < 1.0 && animation.actor.is_none() {
        *progress = (*progress + frame_time.delta * settings.animation_speed / EXIT_SECONDS).min(1.0);
        frame_time.request_redraw();
    }
    for (mut transform, _, child_of) in parts.iter_mut().filter(|(_, has, _)| **has == PartBehaviour::Slides) {
        let Ok((pose, piece)) = pieces.get(child_of.parent()) else { continue };
        let mut posed =
            exit_pose(match_view.geometry, piece.face, if Some(piece.id) == escaper { *progress } else { 0.0 });
        posed.translation.y -= pose.translation.y * (1.0 - LIFT) / pose.scale.y.max(1e-3);
        transform.set_if_neq(posed);
    }
}
