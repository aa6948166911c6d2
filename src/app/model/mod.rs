//! The messages and resources through which the plugins communicate, so that no plugin imports another.

pub mod animation;
mod blocks;
pub mod camera_view;
pub mod clocks;
pub mod devices;
pub mod input;
pub mod local_state;
pub mod match_view;
pub mod online;
pub mod requests;
pub mod session;
pub mod ui_input;
pub mod updates;

use bevy::prelude::*;

use self::{
    animation::{AnimationCue, AnimationStatus, SkipAnimation},
    camera_view::CameraView,
    clocks::Clocks,
    devices::Devices,
    input::{CameraCommand, MoveDraft, PointPicked, SelectedPoint},
    match_view::MatchView,
    online::{Hosting, RoomConnection, RoomEvent, RoomRequest},
    requests::{StudyInput, TurnRequest},
    ui_input::{PendingUiInput, UiInputCapture},
    updates::{MatchUpdate, SaveRequest},
};

pub fn plugin(app: &mut App) {
    app.add_message::<TurnRequest>()
        .add_message::<StudyInput>()
        .add_message::<MatchUpdate>()
        .add_message::<SaveRequest>()
        .add_message::<AnimationCue>()
        .add_message::<SkipAnimation>()
        .add_message::<PointPicked>()
        .add_message::<CameraCommand>()
        .add_message::<RoomRequest>()
        .add_message::<RoomEvent>()
        .init_resource::<RoomConnection>()
        .init_resource::<Hosting>()
        .init_resource::<Clocks>()
        .init_resource::<MatchView>()
        .init_resource::<MoveDraft>()
        .init_resource::<SelectedPoint>()
        .init_resource::<AnimationStatus>()
        .init_resource::<UiInputCapture>()
        .init_resource::<PendingUiInput>()
        .init_resource::<CameraView>()
        .init_resource::<Devices>();
}
