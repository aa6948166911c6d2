//! Animates match updates one after another. It works from game events, and has no game-specific code.

mod animator;
mod idle;
mod seed_piles;
mod sowing;
#[cfg(test)]
mod sowing_tests;
#[cfg(test)]
mod tests;
mod tween;
mod tween_builder;

use std::collections::VecDeque;

use bevy::prelude::*;

use self::{animator::Animator, sowing::SeedAnimation, tween::TweenSequence};
use super::{
    board::entities::BoardLayout,
    common::{schedule::GameSystems, time::FrameTime},
    model::{
        animation::{AnimationStatus, SkipAnimation},
        match_view::MatchView,
        updates::MatchUpdate,
    },
};

/// With more updates than this waiting, animations hurry, so that the board catches up with a live game.
const LONGEST_BACKLOG: usize = 8;

pub fn plugin(app: &mut App) {
    let systems = (
        queue_updates,
        spawn_board,
        start_next,
        tween::advance_tweens,
        idle::ease_idle_pieces,
        sowing::advance_seeds,
        sowing::pose_seeds,
        update_status,
    );
    app.init_resource::<AnimationQueue>()
        .init_resource::<SeedAnimation>()
        .add_systems(Update, systems.chain().in_set(GameSystems::Animate));
}

/// The updates waiting to be animated. They are queued because messages expire, and a chain of hops takes a while.
#[derive(Resource, Default)]
struct AnimationQueue(VecDeque<MatchUpdate>);

fn queue_updates(
    mut updates: MessageReader<MatchUpdate>,
    mut skips: MessageReader<SkipAnimation>,
    mut queue: ResMut<AnimationQueue>,
    mut seeds: ResMut<SeedAnimation>,
    mut animation: ResMut<AnimationStatus>,
) {
    let mut skip = skips.read().count() > 0;
    for update in updates.read() {
        if matches!(update, MatchUpdate::BoardReset { .. }) {
            queue.0.clear();
            seeds.cut_short();
            skip = true;
        }
        queue.0.push_back(update.clone());
    }
    // Only animations that are already playing are sped up, not the move that this same input makes.
    animation.is_skipping |= skip && animation.busy || queue.0.len() > LONGEST_BACKLOG;
}

fn spawn_board(mut commands: Commands, queue: Res<AnimationQueue>, boards: Query<(Entity, &BoardLayout)>) {
    let Some(&MatchUpdate::BoardReset { geometry, .. }) = queue.0.front() else { return };
    if !boards.iter().any(|(_, board)| board.geometry == geometry) {
        for (old, _) in &boards {
            commands.entity(old).despawn();
        }
        BoardLayout::spawn(&mut commands, geometry);
    }
}

fn start_next(
    mut queue: ResMut<AnimationQueue>,
    sequences: Query<&TweenSequence>,
    mut animation: ResMut<AnimationStatus>,
    mut animator: Animator,
    mut seeds: ResMut<SeedAnimation>,
    mut commands: Commands,
) {
    let next_is_move = matches!(queue.0.front(), Some(MatchUpdate::Played { .. }));
    if !seeds.is_busy()
        && sequences.iter().all(|sequence| sequence.is_background && next_is_move)
        && let Some(next) = queue.0.pop_front()
    {
        animation.actor = if let MatchUpdate::Played { seat, .. } = next { Some(seat) } else { None };
        animation.is_skipping &= !queue.0.is_empty();
        animator.animate(&next);
        seeds.start(&next, &mut commands);
    }
}

fn update_status(
    queue: Res<AnimationQueue>,
    sequences: Query<(), With<TweenSequence>>,
    seeds: Res<SeedAnimation>,
    match_view: Res<MatchView>,
    mut animation: ResMut<AnimationStatus>,
    mut frame_time: ResMut<FrameTime>,
) {
    animation.busy = !sequences.is_empty() || seeds.is_busy() || !queue.0.is_empty();
    if animation.busy {
        frame_time.request_redraw();
    } else {
        animation.actor = None;
        animation.is_skipping &= match_view.move_options.is_none();
    }
}
