//! Keeps the screen in step with an open room, and closes the room when the player goes elsewhere.

use bevy::prelude::*;

use super::{navigator::Navigator, states::Screen};
use crate::app::{
    common::{schedule::GameSystems, time::FrameTime},
    model::{
        match_view::MatchView,
        online::{ConnectionState, RoomConnection, RoomRequest},
        requests::TurnRequest,
    },
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Title, Screen::Friends, Screen::Games, Screen::Setup, Screen::Library] {
        app.add_systems(OnEnter(screen), |mut requests: MessageWriter<RoomRequest>| {
            requests.write(RoomRequest::Close);
        });
    }
    app.add_systems(Update, follow_room.in_set(GameSystems::Show));
}

fn follow_room(
    connection: Res<RoomConnection>,
    match_view: Res<MatchView>,
    mut navigator: Navigator,
    mut requests: MessageWriter<TurnRequest>,
    mut frame_time: ResMut<FrameTime>,
) {
    let Some(connection) = &connection.0 else { return };
    let is_leaving = !matches!(*navigator.next_screen, NextState::Unchanged);
    if is_leaving || !matches!(navigator.screen(), Screen::Room | Screen::Army | Screen::Board) {
        return;
    }
    // A lesson that was opened from the Book has been left.
    if match_view.purpose.is_study() {
        requests.write(TurnRequest::Resume);
        return;
    }
    let has_started = match_view.room.as_ref().is_some_and(|room| room.info.has_started());
    let wanted = match connection.state {
        ConnectionState::Ended(_) => Screen::Room,
        _ if !has_started => Screen::Room,
        _ if !match_view.arranging.is_empty() => Screen::Army,
        _ => Screen::Board,
    };
    if wanted != navigator.screen() {
        navigator.leave_all_for(wanted);
        frame_time.request_redraw();
    }
}
