//! Shows what has happened, one thing after another. It knows events, and no game.

mod animator;
mod idle;
#[cfg(test)]
mod tests;
mod tween;
mod tween_builder;

use std::collections::VecDeque;

use bevy::prelude::*;

use self::{animator::Animator, tween::TweenSequence};
use super::{
    board::entities::BoardLayout,
    common::{schedule::GameSystems, time::FrameTime},
    model::{
        animation::{AnimationStatus, SkipAnimation},
        match_view::MatchView,
        updates::MatchUpdate,
    },
};

pub fn plugin(app: &mut App) {
    let systems = (queue_happenings, lay_board, start_next, tween::fly, idle::settle, report_stage);
    app.init_resource::<AnimationQueue>().add_systems(Update, systems.chain().in_set(GameSystems::Animate));
}

/// What is still to be shown. A queue, since messages expire and a chain takes a while.
#[derive(Resource, Default)]
struct AnimationQueue(VecDeque<MatchUpdate>);

fn queue_happenings(
    mut updates: MessageReader<MatchUpdate>,
    mut skips: MessageReader<SkipAnimation>,
    mut queue: ResMut<AnimationQueue>,
    mut animation: ResMut<AnimationStatus>,
) {
    let mut skip = skips.read().count() > 0;
    for update in updates.read() {
        if matches!(update, MatchUpdate::BoardReset { .. }) {
            queue.0.clear();
            skip = true;
        }
        queue.0.push_back(update.clone());
    }
    // Only what is already in flight is hurried, not the move that this very input makes.
    animation.is_skipping |= skip && animation.busy;
}

fn lay_board(mut commands: Commands, queue: Res<AnimationQueue>, boards: Query<(Entity, &BoardLayout)>) {
    let Some(&MatchUpdate::BoardReset { geometry, .. }) = queue.0.front() else { return };
    if !boards.iter().any(|(_, board)| board.geometry == geometry) {
        boards.iter().for_each(|(old, _)| commands.entity(old).despawn());
        BoardLayout::spawn(&mut commands, geometry);
    }
}

fn start_next(
    mut queue: ResMut<AnimationQueue>,
    sequences: Query<&TweenSequence>,
    mut animation: ResMut<AnimationStatus>,
    mut animator: Animator,
) {
    let follows_on = matches!(queue.0.front(), Some(MatchUpdate::Played { .. }));
    if sequences.iter().all(|sequence| sequence.is_aside && follows_on)
        && let Some(next) = queue.0.pop_front()
    {
        animation.actor = if let MatchUpdate::Played { seat, .. } = next { Some(seat) } else { None };
        animation.is_skipping &= !queue.0.is_empty();
        animator.animate(&next);
    }
}

fn report_stage(
    queue: Res<AnimationQueue>,
    sequences: Query<(), With<TweenSequence>>,
    match_view: Res<MatchView>,
    mut animation: ResMut<AnimationStatus>,
    mut frame_time: ResMut<FrameTime>,
) {
    animation.busy = !sequences.is_empty() || !queue.0.is_empty();
    if animation.busy {
        frame_time.request_redraw();
    } else {
        animation.actor = None;
        animation.is_skipping &= match_view.move_options.is_none();
    }
}
