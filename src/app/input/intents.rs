//! Intents: device-independent actions on the board.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{app::model::devices::Device, rules::Point};

/// The number of presses buffered before the player's turn, which is enough for one move.
const BUFFERED_PRESSES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    /// The pointer has moved to `spot` on the board's surface. A valid target within `snap` holes of it takes priority
    /// over `point`.
    Point {
        point: Option<Point>,
        spot: Vec2,
        snap: f32,
    },
    /// Moves the cursor in a screen direction, with y down.
    Step(Vec2),
    /// Moves the cursor to the next or previous target.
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
    /// Whether the intent needs a person's turn, and so waits for one.
    pub fn needs_turn(&self) -> bool {
        matches!(self, Self::Press(_) | Self::Type(_) | Self::Cycle { .. })
    }
}

/// The pending intents. They are queued rather than sent as messages, since they may have to wait for the player's
/// turn.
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

    pub fn drop_stale_presses(&mut self) {
        let presses =
            self.iter().enumerate().filter(|(_, (_, intent))| matches!(intent, Intent::Press(_) | Intent::Back));
        if let Some((stale, _)) = presses.rev().nth(BUFFERED_PRESSES) {
            let mut indices = 0..;
            self.retain(|(_, intent)| {
                indices.next() > Some(stale) || matches!(intent, Intent::Point { .. } | Intent::Type(_))
            });
        }
    }
}
