//! Poses the table for a card of the Games screen: no panels and no markers, from a chosen angle.

use bevy::prelude::*;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use crate::app::{
    board::render::marker_meshes::Marker,
    common::schedule::GameSystems,
    model::{input::CameraCommand, ui_input::UiInputCapture},
};

/// `turn` is added to the game's usual yaw and pitch.
pub(super) fn plugin(turn: Vec2, zoom: f32) -> impl Plugin {
    move |app: &mut App| {
        let pose_camera = move |mut commands: MessageWriter<CameraCommand>, mut capture: ResMut<UiInputCapture>| {
            capture.free = None;
            commands.write_batch([CameraCommand::Reset, CameraCommand::Orbit(turn), CameraCommand::Zoom(zoom)]);
        };
        app.add_systems(Update, (pose_camera.before(GameSystems::Show), hide_markers)).add_systems(
            PostUpdate,
            hide_panels.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
        );
    }
}

fn hide_markers(mut markers: Query<&mut Visibility, With<Marker>>) {
    for mut visibility in &mut markers {
        *visibility = Visibility::Hidden;
    }
}

fn hide_panels(mut outputs: Query<&mut EguiFullOutput>) {
    for mut output in &mut outputs {
        if let Some(output) = &mut output.0 {
            output.shapes.clear();
        }
    }
}
