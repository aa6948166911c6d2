//! Turns what devices do into intents, and intents into requests.

mod entry;
mod keys;
mod pointer;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowEvent};

use self::entry::Entry;
use super::{
    flow::{Clock, Hand, Happening, Hurry, Picked, Request, Step},
    seating::Purpose,
    table::Table,
};
use crate::rules::Point;

/// Of the presses made ahead of one's turn, this many are kept: enough for a move.
const ACTS_KEPT: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .init_resource::<Intents>()
        .init_resource::<Entry>()
        .add_systems(Update, (keys::read, pointer::read).chain().in_set(Step::Devices))
        .add_systems(Update, enter_moves.in_set(Step::Entry))
        .add_systems(Update, let_go_when_rearranged.in_set(Step::Animate));
}

/// What a player means, whatever the device.
#[derive(Clone, Debug, PartialEq)]
enum Intent {
    /// `spot` is on the board's surface.
    Point {
        point: Option<Point>,
        spot: Vec2,
    },
    /// `waypoint` adds the point to the route instead of ending the move there.
    Press {
        waypoint: bool,
    },
    Release,
    Back,
    Type(String),
}

/// A queue rather than messages, since intents may have to wait for the player's turn.
#[derive(Resource, Default)]
struct Intents(VecDeque<Intent>);

impl Intents {
    fn push(&mut self, intent: Intent) {
        match (self.0.back_mut(), intent) {
            (Some(Intent::Point { point, spot }), Intent::Point { point: now, spot: at }) if *point == now => {
                *spot = at
            }
            (_, intent) => self.0.push_back(intent),
        }
    }

    fn forget_all_but_the_last_acts(&mut self) {
        let acts =
            self.0.iter().enumerate().filter(|(_, intent)| matches!(intent, Intent::Press { .. } | Intent::Back));
        if let Some((stale, _)) = acts.rev().nth(ACTS_KEPT) {
            let mut places = 0..;
            self.0.retain(|intent| {
                places.next() > Some(stale) || matches!(intent, Intent::Point { .. } | Intent::Type(_))
            });
        }
    }
}

fn enter_moves(
    mut intents: ResMut<Intents>,
    mut entry: ResMut<Entry>,
    mut hand: ResMut<Hand>,
    table: Res<Table>,
    mut clock: ResMut<Clock>,
    mut requests: MessageWriter<Request>,
    (mut hurry, mut picks): (MessageWriter<Hurry>, MessageWriter<Picked>),
) {
    let turn_will_come = table.is_under_way() && !table.is_curtained && table.people().next().is_some();
    if table.prompt.is_none() {
        entry.let_go();
        intents.forget_all_but_the_last_acts();
    }
    while let Some(intent) = intents.0.pop_front() {
        let is_act = matches!(intent, Intent::Press { .. } | Intent::Type(_));
        if is_act {
            hurry.write(Hurry);
        }
        if is_act && table.prompt.is_none() && turn_will_come {
            intents.0.push_front(intent);
            break;
        }
        if table.purpose != Purpose::Play {
            picks.write_batch(entry.pick(&intent).map(Picked));
        }
        if let Some(request) = entry.handle(intent, &table) {
            requests.write(request);
            // The rest waits for the position that this request brings.
            clock.keep_drawing();
            break;
        }
    }
    let typed = hand.typed.clone();
    hand.set_if_neq(Hand { typed, ..entry.hand(&table) });
}

fn let_go_when_rearranged(
    mut happenings: MessageReader<Happening>,
    mut intents: ResMut<Intents>,
    mut entry: ResMut<Entry>,
) {
    for happening in happenings.read() {
        match happening {
            Happening::Arranged { .. } => {
                intents.0.retain(|intent| matches!(intent, Intent::Point { .. }));
                entry.let_go();
            }
            Happening::Played { .. } => entry.let_go(),
            _ => {}
        }
    }
}
