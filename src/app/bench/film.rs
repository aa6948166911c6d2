//! Saves every frame at a fixed time step, so that motion can be captured and judged on any machine.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, save_to_disk},
};

use crate::app::common::{redraw::is_complete, time::FrameTime};

const FRAME_SECONDS: f32 = 0.04;
/// A screenshot takes a few frames to come back from the renderer.
const READBACK_FRAMES: usize = 5;

pub(super) fn plugin(folder: PathBuf, frames: usize) -> impl Plugin {
    move |app: &mut App| {
        let folder = folder.clone();
        let mut frame = 0;
        let capture_frame =
            move |mut commands: Commands, mut frame_time: ResMut<FrameTime>, mut exit: MessageWriter<AppExit>| {
                frame_time.delta = FRAME_SECONDS;
                if frame < frames {
                    commands
                        .spawn(Screenshot::primary_window())
                        .observe(save_to_disk(folder.join(format!("{frame:04}.png"))));
                }
                frame += 1;
                if frame > frames + READBACK_FRAMES {
                    exit.write(AppExit::Success);
                }
            };
        app.add_systems(
            PreUpdate,
            (|mut frame_time: ResMut<FrameTime>| frame_time.delta = 0.0, capture_frame.run_if(is_complete)).chain(),
        );
    }
}
