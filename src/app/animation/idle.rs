//! Eases pieces that have no tween towards their pose: at rest, hovered, picked up or dragged.

use bevy::prelude::*;

use super::tween::TweenSequence;
use crate::app::{
    board::entities::{BoardLayout, PlacedPieces},
    common::time::FrameTime,
    look::geometry::above,
    model::{input::MoveDraft, match_view::MatchView},
};

const HOVER_LIFT: f32 = 0.13;
const HELD_LIFT: f32 = 0.45;
const DRAG_LIFT: f32 = 0.75;

pub(super) fn ease_idle_pieces(
    placed: PlacedPieces,
    mut transforms: Query<&mut Transform, Without<TweenSequence>>,
    board: Single<&BoardLayout>,
    move_draft: Res<MoveDraft>,
    match_view: Res<MatchView>,
    mut frame_time: ResMut<FrameTime>,
) {
    for (entity, piece) in placed.iter() {
        let Ok(mut transform) = transforms.get_mut(entity) else { continue };
        let rest = board.geometry.rest_pose(piece.at, piece.layer).at;
        let is_top_of = |point: Option<_>| {
            point.is_some_and(|point| match_view.view.piece_at(point).is_none_or(|top| top.id == piece.id))
                && piece.point() == point
        };
        let target = match move_draft.carried_to {
            Some(spot) if is_top_of(move_draft.held) => {
                above(spot.clamp_length_max(board.geometry.radius()), DRAG_LIFT)
            }
            _ if is_top_of(move_draft.held) => rest + Vec3::Y * HELD_LIFT,
            None if is_top_of(move_draft.pointed.filter(|&point| match_view.can_start_at(point))) => {
                rest + Vec3::Y * HOVER_LIFT
            }
            _ => rest,
        };
        if transform.translation != target {
            let eased = transform.translation.lerp(target, frame_time.easing(24.0));
            transform.translation = if eased.distance(target) < 0.003 { target } else { eased };
            frame_time.request_redraw();
        }
    }
}
