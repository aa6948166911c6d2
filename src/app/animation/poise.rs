//! Pieces that are not in flight: at rest, pointed at, picked up or carried.

use bevy::prelude::*;

use super::flight::Flight;
use crate::app::{
    board::{BoardLayout, Hole, OnHole, above, radius_of},
    flow::{Clock, Hand},
    table::Table,
};

const POINTED_LIFT: f32 = 0.13;
const HELD_LIFT: f32 = 0.45;
const CARRIED_LIFT: f32 = 0.75;

pub(super) fn settle(
    mut pieces: Query<(&mut Transform, &OnHole), Without<Flight>>,
    holes: Query<&Hole>,
    board: Single<&BoardLayout>,
    hand: Res<Hand>,
    table: Res<Table>,
    mut clock: ResMut<Clock>,
) {
    for (mut transform, on) in &mut pieces {
        let Ok(&Hole(point)) = holes.get(on.0) else { continue };
        let rest = board.place(point);
        let wanted = match hand.carried_to {
            Some(spot) if hand.held == Some(point) => {
                above(spot.clamp_length_max(radius_of(board.layout)), CARRIED_LIFT)
            }
            _ if hand.held == Some(point) => rest + Vec3::Y * HELD_LIFT,
            None if hand.pointed == Some(point) && table.can_pick(point) => rest + Vec3::Y * POINTED_LIFT,
            _ => rest,
        };
        if transform.translation != wanted {
            let eased = transform.translation.lerp(wanted, clock.easing(24.0));
            transform.translation = if eased.distance(wanted) < 0.003 { wanted } else { eased };
            clock.keep_drawing();
        }
    }
}
