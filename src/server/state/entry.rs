//! The entries of a room's log. They are stored as JSON, so a change to these types is a change of the schema.

use serde::{Deserialize, Serialize};

use super::token_hash::TokenHash;
use crate::{
    ai::Player,
    online::protocol::{ArmyChoice, NewRoom, Reaction},
    room::SeatAction,
    rules::Seat,
};

/// Milliseconds: a length of time, or a moment counted from 1970 in UTC.
pub type Millis = u64;

/// One row of the log: events that are stored together or not at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Millis,
    /// Identifies the request that caused it, so that a repeat of that request is recognised.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<u64>,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The first event of every log.
    Created {
        room: Box<NewRoom>,
        creator: TokenHash,
    },
    Joined {
        token: TokenHash,
        seat: Seat,
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        portrait: Option<u8>,
        army: ArmyChoice,
        is_ready: bool,
    },
    ReadySet {
        seat: Seat,
        is_ready: bool,
    },
    Left(Seat),
    Removed(Seat),
    PlayerSet {
        seat: Seat,
        player: Player,
    },
    Swapped(Seat, Seat),
    Locked(bool),
    /// A game begins. `position` holds the deal, and is `None` for the game's usual start.
    Started {
        game_id: u64,
        position: Option<String>,
    },
    /// A person or a computer acted in the game. `lag` is not charged to the seat's clock.
    Acted {
        seat: Seat,
        action: SeatAction,
        lag: Millis,
    },
    TimedOut,
    /// The running clock gets back time for which no server was running.
    Refunded(Millis),
    StoodIn(Seat),
    Returned(Seat),
    RematchAsked(Seat),
    Said(Seat, Reaction),
}
