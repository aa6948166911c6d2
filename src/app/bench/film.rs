//! Saves every frame on a stepped clock, so that motion can be captured and judged on any machine.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, save_to_disk},
};

use crate::app::common::{redraw::is_complete, time::FrameTime};

const FRAME: f32 = 0.04;
/// A screenshot takes a few frames to come back from the renderer.
const LAG: usize = 5;

pub(super) fn plugin(folder: PathBuf, frames: usize) -> impl Plugin {
    move |app: &mut App| {
        let (folder, mut frame) = (folder.clone(), 0);
        let shoot =
            move |mut commands: Commands, mut frame_time: ResMut<FrameTime>, mut exit: MessageWriter<AppExit>| {
                frame_time.delta = FRAME;
                if frame < frames {
                    commands
                        .spawn(Screenshot::primary_window())
                        .observe(save_to_disk(folder.join(format!("{frame:04}.png"))));
                }
                frame += 1;
                exit.write_batch((frame > frames + LAG).then_some(AppExit::Success));
            };
        app.add_systems(
            PreUpdate,
            (|mut frame_time: ResMut<FrameTime>| frame_time.delta = 0.0, shoot.run_if(is_complete)).chain(),
        );
    }
}
