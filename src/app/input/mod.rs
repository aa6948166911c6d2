//! Turns what devices do into intents, and intents into requests.

mod aim;
mod cursor;
mod dispatch;
mod entry;
mod intents;
mod keys;
mod mouse;
mod pads;
#[cfg(test)]
mod tests;
mod touch;

use bevy::{
    input::gamepad::{GamepadConnectionEvent, RawGamepadEvent},
    prelude::*,
    window::WindowEvent,
};

use self::{
    cursor::Cursor,
    dispatch::Presses,
    entry::Entry,
    intents::{Intent, Intents},
};
use super::{
    camera::Lens,
    devices::{Device, Devices},
    floor::Floor,
    flow::{Clock, Hand, Happening, Hurry, Listener, Notice, Picked, Request, Selection, Shield, Step},
    seating::Purpose,
    table::{Post, Table},
};
use crate::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    let devices = (mouse::read, touch::read, keys::read, pads::read, dispatch::pass_on);
    app.add_message::<WindowEvent>()
        .add_message::<RawGamepadEvent>()
        .add_message::<GamepadConnectionEvent>()
        .init_resource::<Presses>()
        .init_resource::<Intents>()
        .init_resource::<Entry>()
        .init_resource::<Cursor>()
        .add_systems(Update, devices.chain().in_set(Step::Devices))
        .add_systems(Update, enter_moves.in_set(Step::Entry))
        .add_systems(Update, forget_old_points.after(Step::Turn).before(Step::Animate))
        .add_systems(Update, let_go_when_rearranged.in_set(Step::Animate));
}

fn enter_moves(
    (mut intents, mut entry, mut cursor): (ResMut<Intents>, ResMut<Entry>, ResMut<Cursor>),
    (table, lens, shield, devices): (Res<Table>, Res<Lens>, Res<Shield>, Res<Devices>),
    (mut hand, mut clock, mut notice): (ResMut<Hand>, ResMut<Clock>, ResMut<Notice>),
    mut requests: MessageWriter<Request>,
    (mut hurry, mut picks): (MessageWriter<Hurry>, MessageWriter<Picked>),
) {
    let is_held_up = table.is_curtained
        || table.help.doubted.is_some()
        || table.draw_offer.is_some()
        || table.post == Some(Post::Due);
    let turn_will_come = table.is_under_way() && !is_held_up && !table.people_playing_here().is_empty();
    if table.prompt.is_none() {
        entry.let_go();
        intents.forget_all_but_the_last_acts();
    }
    cursor.keep_on(&table, &lens);
    while let Some((device, intent)) = intents.pop_front() {
        if intent.is_act() {
            hurry.write(Hurry);
        }
        if intent.is_act() && table.prompt.is_none() && turn_will_come {
            intents.push_front((device, intent));
            break;
        }
        if !devices.may_play(device, &table) {
            if intent.is_act() {
                *notice = Notice::Refusal(whose_turn(device, &devices, &table));
            }
            continue;
        }
        if device.controller().is_some() {
            cursor.follow(&intent, &lens, &entry.choices(&table));
            entry.point_at(cursor.point());
        }
        if !table.purpose.takes_moves() {
            picks.write_batch(entry.pick(&intent).map(Picked));
        }
        let request = entry.handle(intent, &table);
        cursor.keep_up_with(entry.pointed());
        if let Some(request) = request {
            requests.write(request);
            // The rest waits for the position that this request brings.
            clock.keep_drawing();
            break;
        }
    }
    let has_focus = devices.last.controller().is_some() && shield.listener == Listener::Board;
    let cursor = cursor.point().filter(|_| has_focus);
    if devices.last.controller().is_some() {
        entry.point_at(cursor);
    }
    let typed = hand.typed.clone();
    hand.set_if_neq(Hand { typed, cursor, ..entry.hand(&table) });
}

/// Why a device may not act.
fn whose_turn(device: Device, devices: &Devices, table: &Table) -> Phrase {
    let seat = if let Purpose::Arrange(seat) = table.purpose { seat } else { table.view.to_move };
    let name = table.occupant(seat).called();
    let number = |pad: Option<Entity>| pad.and_then(|pad| devices.number_of(pad));
    match (number(devices.claimant(seat)), number(device.pad())) {
        (Some(owner), _) => phrase!("pad-owns-seat", name = name, pad = owner),
        (None, other) => phrase!("pad-has-seat", name = name, pad = other.unwrap_or(1)),
    }
}

/// A point is only an index into its board, so none may be left for the systems that show another board.
fn forget_old_points(
    table: Res<Table>,
    (mut intents, mut entry): (ResMut<Intents>, ResMut<Entry>),
    (mut hand, mut selection): (ResMut<Hand>, ResMut<Selection>),
    mut picks: ResMut<Messages<Picked>>,
    mut floor: Local<Option<Floor>>,
) {
    if floor.replace(table.floor).is_some_and(|old| !std::ptr::eq(old.layout, table.floor.layout)) {
        intents.clear();
        picks.clear();
        (*entry, *selection) = default();
        *hand = Hand { typed: hand.typed.take(), ..default() };
    }
}

fn let_go_when_rearranged(
    mut happenings: MessageReader<Happening>,
    mut intents: ResMut<Intents>,
    mut entry: ResMut<Entry>,
    devices: Res<Devices>,
) {
    for happening in happenings.read() {
        if matches!(happening, Happening::Arranged { .. }) {
            intents.retain(|(_, intent)| matches!(intent, Intent::Point { .. }));
        }
        if matches!(happening, Happening::Arranged { .. } | Happening::Played { .. }) {
            entry.let_go();
            // A finger that has left the screen points at nothing, and another board has other points.
            if devices.last != Device::Mouse || matches!(happening, Happening::Arranged { .. }) {
                entry.point_at(None);
            }
        }
    }
}
