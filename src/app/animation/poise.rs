//! Pieces that are not in flight: at rest, pointed at, picked up or carried.

use bevy::prelude::*;

use super::flight::Flight;
use crate::app::{
    board::{BoardLayout, Placed},
    floor::above,
    flow::{Clock, Hand},
    table::Table,
};

const POINTED_LIFT: f32 = 0.13;
const HELD_LIFT: f32 = 0.45;
const CARRIED_LIFT: f32 = 0.75;

pub(super) fn settle(
    placed: Placed,
    mut transforms: Query<&mut Transform, Without<Flight>>,
    board: Single<&BoardLayout>,
    hand: Res<Hand>,
    table: Res<Table>,
    mut clock: ResMut<Clock>,
) {
    for (entity, piece) in placed.iter() {
        let Ok(mut transform) = transforms.get_mut(entity) else { continue };
        let rest = board.floor.perch(piece.at, piece.layer).at;
        let is_top_of = |point: Option<_>| {
            point.is_some_and(|point| table.view.piece_at(point).is_none_or(|top| top.id == piece.id))
                && piece.point() == point
        };
        let wanted = match hand.carried_to {
            Some(spot) if is_top_of(hand.held) => above(spot.clamp_length_max(board.floor.radius()), CARRIED_LIFT),
            _ if is_top_of(hand.held) => rest + Vec3::Y * HELD_LIFT,
            None if is_top_of(hand.pointed.filter(|&point| table.can_start_at(point))) => rest + Vec3::Y * POINTED_LIFT,
            _ => rest,
        };
        if transform.translation != wanted {
            let eased = transform.translation.lerp(wanted, clock.easing(24.0));
            transform.translation = if eased.distance(wanted) < 0.003 { wanted } else { eased };
            clock.keep_drawing();
        }
    }
}
