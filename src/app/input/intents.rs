//! What a player means on the board, whatever the device.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{app::model::devices::Device, rules::Point};

/// Of the presses made ahead of one's turn, this many are kept: enough for a move.
const PRESSES_KEPT: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    /// `spot` is on the board's surface. A choice within `snap` holes of it counts before `point`.
    Point {
        point: Option<Point>,
        spot: Vec2,
        snap: f32,
    },
    /// A direction on the screen, with y down.
    Step(Vec2),
    /// To the next choice, or the one before.
    Cycle {
        forward: bool,
    },
    Press(PressKind),
    Release,
    Back,
    Type(String),
}

/// What a press on a target does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PressKind {
    Play,
    /// Adds the point to the route instead of ending the move there.
    Waypoint,
    /// Plays only when it is made a second time.
    Tentative,
}

impl Intent {
    /// Whether it needs a person's turn, and so waits for one.
    pub fn is_act(&self) -> bool {
        matches!(self, Self::Press(_) | Self::Type(_) | Self::Cycle { .. })
    }
}

/// A queue rather than messages, since intents may have to wait for the player's turn.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct IntentQueue(VecDeque<(Device, Intent)>);

impl IntentQueue {
    pub fn push(&mut self, device: Device, intent: Intent) {
        if let (Some((_, Intent::Point { point: before, .. })), Intent::Point { point, .. }) = (self.back(), &intent)
            && before == point
        {
            self.pop_back();
        }
        self.push_back((device, intent));
    }

    pub fn forget_all_but_the_last_acts(&mut self) {
        let presses =
            self.iter().enumerate().filter(|(_, (_, intent))| matches!(intent, Intent::Press(_) | Intent::Back));
        if let Some((stale, _)) = presses.rev().nth(PRESSES_KEPT) {
            let mut places = 0..;
            self.retain(|(_, intent)| {
                places.next() > Some(stale) || matches!(intent, Intent::Point { .. } | Intent::Type(_))
            });
        }
    }
}
