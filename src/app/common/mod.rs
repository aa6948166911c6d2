//! Resources and helpers that every plugin uses.

pub mod notice;
pub mod redraw;
pub mod schedule;
pub mod seeds;
pub mod time;
pub mod window;

use bevy::prelude::*;

use self::{
    notice::Notice,
    redraw::IdleFrames,
    schedule::GameSystems,
    seeds::Seeds,
    time::{FrameTime, Pause},
};

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (GameSystems::Devices, GameSystems::Entry, GameSystems::Turn, GameSystems::Animate, GameSystems::Show).chain(),
    )
    .init_resource::<FrameTime>()
    .init_resource::<IdleFrames>()
    .init_resource::<Pause>()
    .init_resource::<Notice>()
    .init_resource::<Seeds>();
}
