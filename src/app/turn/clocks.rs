//! Runs a local game's time, and publishes the clocks of whichever game has the board.

use bevy::prelude::*;

use super::active_session::ActiveSession;
use crate::app::{
    common::time::{FrameTime, Pause},
    model::{animation::AnimationStatus, clocks::Clocks},
};

/// Charges the time since the last frame before any move of this one is played.
pub(super) fn advance(mut active: ResMut<ActiveSession>, frame_time: Res<FrameTime>) {
    if let Some(game) = &mut active.game
        && let Some(earlier) = game.timed_until.take()
    {
        game.host.now += frame_time.now.saturating_sub(earlier);
        game.timed_until = Some(frame_time.now);
    }
}

/// At one screen, time passes only while the person to move can see the board at rest and play on it.
pub(super) fn pause_or_run(
    mut active: ResMut<ActiveSession>,
    pause: Res<Pause>,
    animation: Res<AnimationStatus>,
    frame_time: Res<FrameTime>,
) {
    let is_paused = active.overlay.is_some() || pause.is_paused || pause.is_screenshot;
    let Some(game) = active.game.as_mut().filter(|game| game.client.public().status.clock.is_some()) else { return };
    // A game that is left from a menu keeps the time that this turn has used.
    if is_paused && game.timed_until.is_some() && !game.client.public().plies.is_empty() {
        game.client.output.needs_save = true;
    }
    let is_still = !animation.busy && game.client.output.updates.is_empty();
    game.timed_until = (!is_paused && is_still && game.client.awaits_person()).then_some(frame_time.now);
}

pub(super) fn publish(
    mut active: ResMut<ActiveSession>,
    mut clocks: ResMut<Clocks>,
    mut frame_time: ResMut<FrameTime>,
) {
    let status = match active.on_board() {
        Some(game) => game.host.clock_status().map(|mut status| {
            status.running = status.running.filter(|_| game.timed_until.is_some());
            status
        }),
        None => active.online.as_ref().and_then(|game| game.clock_status(frame_time.now)),
    };
    clocks.set_if_neq(Clocks(status));
    if let Some(delay) = clocks.next_change() {
        frame_time.request_frame_in(delay);
    }
}
