//! The systems that open and close an online game, run its socket, and pass on what it has changed.

use bevy::prelude::*;

use super::{active_session::ActiveSession, online::OnlineGame};
use crate::{
    app::{
        common::{notice::Notice, time::FrameTime},
        model::{
            match_view::MatchView,
            online::{RoomConnection, RoomEvent, RoomRequest},
            session::SessionPurpose,
            updates::MatchUpdate,
        },
        platform::Network,
    },
    online::Token,
};

pub(super) fn handle_requests(
    mut requests: ResMut<Messages<RoomRequest>>,
    mut active: ResMut<ActiveSession>,
    mut match_view: ResMut<MatchView>,
    network: Res<Network>,
) {
    for request in requests.drain() {
        let opened = match request {
            RoomRequest::Create(server, room, join) => {
                let mut game = OnlineGame::create(&network, server, room, Token::random());
                game.request(join);
                Some(game)
            }
            RoomRequest::Open(link, token) => Some(OnlineGame::open(&network, link, token)),
            RoomRequest::Send(request) => {
                if let Some(game) = &mut active.online {
                    game.request(request);
                }
                continue;
            }
            RoomRequest::Close if active.online.is_none() => continue,
            RoomRequest::Close => None,
        };
        // A local game has been saved after its last move, so Continue brings it back.
        active.game = None;
        active.online = opened;
        if active.overlay.is_none() {
            freeze(&mut match_view);
        }
    }
}

/// Leaves the pieces of a game that has gone as a picture, until another takes the board.
fn freeze(match_view: &mut MatchView) {
    let MatchView { game, options, geometry, seats, facing, view, .. } = std::mem::take(match_view);
    *match_view =
        MatchView { game, options, geometry, seats, facing, view, purpose: SessionPurpose::Preview, ..default() };
}

pub(super) fn exchange(mut active: ResMut<ActiveSession>, mut frame_time: ResMut<FrameTime>) {
    let Some(game) = &mut active.online else { return };
    let had_board = game.has_board();
    game.exchange(frame_time.now);
    if let Some(delay) = game.watch_for_absence(frame_time.now) {
        frame_time.request_frame_in(delay);
    }
    // Whatever was on the board stays there until the room has something to show.
    if game.has_board() && !had_board {
        active.overlay = None;
    }
}

pub(super) fn publish(
    mut active: ResMut<ActiveSession>,
    mut match_view: ResMut<MatchView>,
    mut connection: ResMut<RoomConnection>,
    mut notice: ResMut<Notice>,
    mut updates: MessageWriter<MatchUpdate>,
    mut events: MessageWriter<RoomEvent>,
) {
    connection.set_if_neq(RoomConnection(active.online.as_ref().map(OnlineGame::connection)));
    let is_on_board = active.overlay.is_none();
    let Some(game) = &mut active.online else { return };
    events.write_batch(game.events.drain(..));
    if let Some(cause) = game.rejection.take() {
        *notice = Notice::Error(cause.phrase().sentence());
    }
    let output = std::mem::take(&mut game.output);
    if !is_on_board {
        return;
    }
    if output.view_changed
        && let Some(view) = game.match_view()
    {
        *match_view = view;
    }
    updates.write_batch(output.updates);
}
