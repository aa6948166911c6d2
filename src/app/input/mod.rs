//! Turns device input into intents, and intents into turn requests.

mod cursor;
mod dispatch;
mod ime;
mod intents;
mod keys;
mod mouse;
mod move_entry;
mod pads;
mod picking;
pub mod rumble;
mod sliding;
#[cfg(test)]
mod tests;
mod touch;

use bevy::{
    ecs::system::SystemParam,
    input::gamepad::{GamepadConnectionEvent, RawGamepadEvent},
    prelude::*,
    window::WindowEvent,
};

use self::{
    cursor::BoardCursor,
    dispatch::PressQueue,
    intents::{Intent, IntentQueue},
    move_entry::MoveEntry,
};
use super::{
    common::{notice::Notice, schedule::GameSystems, time::FrameTime},
    look::geometry::BoardGeometry,
    model::{
        animation::{AnimationStatus, SkipAnimation},
        camera_view::CameraView,
        devices::{Device, Devices},
        input::{MoveDraft, PointPicked, SelectedPoint},
        match_view::{LinkStatus, MatchView},
        requests::TurnRequest,
        session::SessionPurpose,
        ui_input::{InputTarget, UiInputCapture},
        updates::MatchUpdate,
    },
};
use crate::i18n::Phrase;

pub fn plugin(app: &mut App) {
    let devices = (mouse::read, touch::read, keys::read, ime::read, pads::read, dispatch::dispatch_presses);
    app.add_message::<WindowEvent>()
        .add_message::<RawGamepadEvent>()
        .add_message::<GamepadConnectionEvent>()
        .init_resource::<PressQueue>()
        .init_resource::<IntentQueue>()
        .init_resource::<MoveEntry>()
        .init_resource::<BoardCursor>()
        .add_systems(Update, devices.chain().in_set(GameSystems::Devices))
        .add_systems(Update, ime::allow.after(GameSystems::Devices))
        .add_systems(Update, enter_moves.in_set(GameSystems::Entry))
        .add_systems(Update, clear_stale_points.after(GameSystems::Turn).before(GameSystems::Animate))
        .add_systems(Update, deselect_on_board_change.in_set(GameSystems::Animate));
}

/// The queued intents, and the move and cursor that earlier ones have built.
#[derive(SystemParam)]
struct EntryState<'w> {
    intents: ResMut<'w, IntentQueue>,
    entry: ResMut<'w, MoveEntry>,
    cursor: ResMut<'w, BoardCursor>,
}

/// The read-only state needed to interpret intents.
#[derive(SystemParam)]
struct EntryContext<'w> {
    match_view: Res<'w, MatchView>,
    camera_view: Res<'w, CameraView>,
    capture: Res<'w, UiInputCapture>,
    devices: Res<'w, Devices>,
    animation: Res<'w, AnimationStatus>,
}

/// The messages and the notice that intents produce.
#[derive(SystemParam)]
struct EntryOutput<'w> {
    notice: ResMut<'w, Notice>,
    requests: MessageWriter<'w, TurnRequest>,
    skip: MessageWriter<'w, SkipAnimation>,
    picks: MessageWriter<'w, PointPicked>,
}

fn enter_moves(
    mut state: EntryState,
    context: EntryContext,
    mut move_draft: ResMut<MoveDraft>,
    mut frame_time: ResMut<FrameTime>,
    mut output: EntryOutput,
) {
    let is_blocked = context.match_view.is_curtained
        || context.match_view.hints.suspected_blunder.is_some()
        || context.match_view.question.is_some()
        // A press must not wait for a person elsewhere, who may take minutes.
        || context.match_view.room.as_ref().is_some_and(|room| !room.is_sending)
        || context.match_view.link_status == Some(LinkStatus::Due);
    let turn_will_come =
        context.match_view.is_under_way() && !is_blocked && !context.match_view.people_playing_here().is_empty();
    if context.match_view.move_options.is_none() {
        state.entry.deselect();
        state.intents.drop_stale_presses();
    }
    state.cursor.sync(&context.match_view, &context.camera_view);
    while let Some((device, intent)) = state.intents.pop_front() {
        if intent.needs_turn() {
            output.skip.write(SkipAnimation);
        }
        // One press can sow, so a press that hurries a sowing must not also play in a position that is not yet shown.
        let is_waiting =
            context.animation.actor.is_some() || context.match_view.move_options.is_none() && turn_will_come;
        if matches!(intent, Intent::Press(_)) && context.match_view.view.heaps.is_some() && is_waiting {
            continue;
        }
        if intent.needs_turn() && context.match_view.move_options.is_none() && turn_will_come {
            state.intents.push_front((device, intent));
            break;
        }
        if !context.devices.may_play(device, &context.match_view) {
            if intent.needs_turn() {
                *output.notice = Notice::Error(wrong_device_message(device, &context.devices, &context.match_view));
            }
            continue;
        }
        if device.controller().is_some() {
            state.cursor.navigate(&intent, &context.camera_view, &state.entry.choices(&context.match_view));
            state.entry.point_at(state.cursor.point());
        }
        if !context.match_view.purpose.takes_moves()
            && let Some(point) = state.entry.pick(&intent)
        {
            output.picks.write(PointPicked(point));
        }
        let request = state.entry.handle(intent, &context.match_view);
        state.cursor.move_to(state.entry.pointed());
        if let Some(request) = request {
            output.requests.write(request);
            // The remaining intents wait for the position that results from this request.
            frame_time.request_redraw();
            break;
        }
    }
    let has_focus = context.devices.last.controller().is_some() && context.capture.target == InputTarget::Board;
    let cursor = state.cursor.point().filter(|_| has_focus);
    if context.devices.last.controller().is_some() {
        state.entry.point_at(cursor);
    }
    let typed = move_draft.typed.clone();
    move_draft.set_if_neq(MoveDraft { typed, cursor, ..state.entry.move_draft(&context.match_view) });
}

/// Returns the message that explains why `device` may not move now.
fn wrong_device_message(device: Device, devices: &Devices, match_view: &MatchView) -> Phrase {
    let seat = if let SessionPurpose::Arrange(seat) = match_view.purpose { seat } else { match_view.view.to_move };
    let name = match_view.seat_config(seat).display_name();
    let number = |pad: Option<Entity>| pad.and_then(|pad| devices.number_of(pad));
    match (number(devices.claimant(seat)), number(device.pad())) {
        (Some(owner), _) => phrase!("pad-owns-seat", name = name, pad = owner),
        (None, other) => phrase!("pad-has-seat", name = name, pad = other.unwrap_or(1)),
    }
}

/// Clears every stored point when the layout changes. A point is only an index into its own board, so the systems that
/// show the new board must not see an old one.
fn clear_stale_points(
    match_view: Res<MatchView>,
    mut intents: ResMut<IntentQueue>,
    mut entry: ResMut<MoveEntry>,
    mut move_draft: ResMut<MoveDraft>,
    mut selection: ResMut<SelectedPoint>,
    mut picks: ResMut<Messages<PointPicked>>,
    mut geometry: Local<Option<BoardGeometry>>,
) {
    let previous = geometry.replace(match_view.geometry);
    if previous.is_some_and(|old| !std::ptr::eq(old.layout, match_view.geometry.layout)) {
        intents.clear();
        picks.clear();
        *entry = default();
        *selection = default();
        *move_draft = MoveDraft { typed: move_draft.typed.take(), ..default() };
    }
}

fn deselect_on_board_change(
    mut updates: MessageReader<MatchUpdate>,
    mut intents: ResMut<IntentQueue>,
    mut entry: ResMut<MoveEntry>,
    devices: Res<Devices>,
) {
    for update in updates.read() {
        if matches!(update, MatchUpdate::BoardReset { .. }) {
            intents.retain(|(_, intent)| matches!(intent, Intent::Point { .. }));
        }
        if matches!(update, MatchUpdate::BoardReset { .. } | MatchUpdate::Played { .. }) {
            entry.deselect();
            // Clear the hover: a lifted finger points at nothing, and a new board has different points.
            if devices.last != Device::Mouse || matches!(update, MatchUpdate::BoardReset { .. }) {
                entry.point_at(None);
            }
        }
    }
}
