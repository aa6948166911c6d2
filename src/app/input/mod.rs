//! Turns what devices do into intents, and intents into requests.

mod cursor;
mod dispatch;
mod intents;
mod keys;
mod mouse;
mod move_entry;
mod pads;
mod picking;
pub mod rumble;
#[cfg(test)]
mod tests;
mod touch;

use bevy::{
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
        animation::SkipAnimation,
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
    let devices = (mouse::read, touch::read, keys::read, pads::read, dispatch::pass_on);
    app.add_message::<WindowEvent>()
        .add_message::<RawGamepadEvent>()
        .add_message::<GamepadConnectionEvent>()
        .init_resource::<PressQueue>()
        .init_resource::<IntentQueue>()
        .init_resource::<MoveEntry>()
        .init_resource::<BoardCursor>()
        .add_systems(Update, devices.chain().in_set(GameSystems::Devices))
        .add_systems(Update, enter_moves.in_set(GameSystems::Entry))
        .add_systems(Update, forget_old_points.after(GameSystems::Turn).before(GameSystems::Animate))
        .add_systems(Update, let_go_when_rearranged.in_set(GameSystems::Animate));
}

fn enter_moves(
    (mut intents, mut entry, mut cursor): (ResMut<IntentQueue>, ResMut<MoveEntry>, ResMut<BoardCursor>),
    (match_view, camera_view, capture, devices): (Res<MatchView>, Res<CameraView>, Res<UiInputCapture>, Res<Devices>),
    (mut move_draft, mut frame_time, mut notice): (ResMut<MoveDraft>, ResMut<FrameTime>, ResMut<Notice>),
    mut requests: MessageWriter<TurnRequest>,
    (mut skip, mut picks): (MessageWriter<SkipAnimation>, MessageWriter<PointPicked>),
) {
    let is_held_up = match_view.is_curtained
        || match_view.help.doubted.is_some()
        || match_view.draw_offer.is_some()
        || match_view.post == Some(LinkStatus::Due);
    let turn_will_come = match_view.is_under_way() && !is_held_up && !match_view.people_playing_here().is_empty();
    if match_view.move_options.is_none() {
        entry.let_go();
        intents.forget_all_but_the_last_acts();
    }
    cursor.keep_on(&match_view, &camera_view);
    while let Some((device, intent)) = intents.pop_front() {
        if intent.is_act() {
            skip.write(SkipAnimation);
        }
        if intent.is_act() && match_view.move_options.is_none() && turn_will_come {
            intents.push_front((device, intent));
            break;
        }
        if !devices.may_play(device, &match_view) {
            if intent.is_act() {
                *notice = Notice::Error(whose_turn(device, &devices, &match_view));
            }
            continue;
        }
        if device.controller().is_some() {
            cursor.follow(&intent, &camera_view, &entry.choices(&match_view));
            entry.point_at(cursor.point());
        }
        if !match_view.purpose.takes_moves() {
            picks.write_batch(entry.pick(&intent).map(PointPicked));
        }
        let request = entry.handle(intent, &match_view);
        cursor.keep_up_with(entry.pointed());
        if let Some(request) = request {
            requests.write(request);
            // The rest waits for the position that this request brings.
            frame_time.request_redraw();
            break;
        }
    }
    let has_focus = devices.last.controller().is_some() && capture.target == InputTarget::Board;
    let cursor = cursor.point().filter(|_| has_focus);
    if devices.last.controller().is_some() {
        entry.point_at(cursor);
    }
    let typed = move_draft.typed.clone();
    move_draft.set_if_neq(MoveDraft { typed, cursor, ..entry.move_draft(&match_view) });
}

/// Why a device may not act.
fn whose_turn(device: Device, devices: &Devices, match_view: &MatchView) -> Phrase {
    let seat = if let SessionPurpose::Arrange(seat) = match_view.purpose { seat } else { match_view.view.to_move };
    let name = match_view.seat_config(seat).display_name();
    let number = |pad: Option<Entity>| pad.and_then(|pad| devices.number_of(pad));
    match (number(devices.claimant(seat)), number(device.pad())) {
        (Some(owner), _) => phrase!("pad-owns-seat", name = name, pad = owner),
        (None, other) => phrase!("pad-has-seat", name = name, pad = other.unwrap_or(1)),
    }
}

/// A point is only an index into its board, so none may be left for the systems that show another board.
fn forget_old_points(
    match_view: Res<MatchView>,
    (mut intents, mut entry): (ResMut<IntentQueue>, ResMut<MoveEntry>),
    (mut move_draft, mut selection): (ResMut<MoveDraft>, ResMut<SelectedPoint>),
    mut picks: ResMut<Messages<PointPicked>>,
    mut geometry: Local<Option<BoardGeometry>>,
) {
    if geometry.replace(match_view.geometry).is_some_and(|old| !std::ptr::eq(old.layout, match_view.geometry.layout)) {
        intents.clear();
        picks.clear();
        (*entry, *selection) = default();
        *move_draft = MoveDraft { typed: move_draft.typed.take(), ..default() };
    }
}

fn let_go_when_rearranged(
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
            entry.let_go();
            // A finger that has left the screen points at nothing, and another board has other points.
            if devices.last != Device::Mouse || matches!(update, MatchUpdate::BoardReset { .. }) {
                entry.point_at(None);
            }
        }
    }
}
