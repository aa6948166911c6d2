//! Messages from the `turn` plugin: what has changed, and what to save.

use bevy::prelude::*;

use crate::{
    app::look::geometry::BoardGeometry,
    record::Record,
    room::CommandError,
    rules::{GameEvent, Point, Seat, View},
};

/// What `turn` reports.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum MatchUpdate {
    /// The position changed other than by a move: a new game, or an undo.
    BoardReset {
        geometry: BoardGeometry,
        view: View,
    },
    /// `link` counts the moves of its chain that came before, and `view` is the position after it.
    Played {
        seat: Seat,
        events: Vec<GameEvent>,
        link: usize,
        view: View,
    },
    Refused {
        piece_on: Option<Point>,
        cause: CommandError,
    },
    DrawDeclined(Seat),
    /// The board was just set out again because moves were undone.
    TakenBack,
    /// The piece on the point is now taken for that kind, or for none.
    Guessed(Point, Option<char>),
    /// The game has just ended. `triumph` is false when only the computer has cause to celebrate.
    Ended {
        winners: Vec<Seat>,
        triumph: bool,
    },
}

/// The game in progress as a record, for saving.
#[derive(Message, Clone)]
pub struct SaveRequest {
    pub text: String,
    /// What it was when it was last offered, or else when it was opened.
    pub earlier: String,
    /// An imported record that has moves or notes which `text` has dropped. It is kept as a game of its own.
    pub superseded: Option<Record>,
    /// Both texts are of an unfinished game within the limits, so the save need not replay them to choose an entry.
    pub is_mid_game: bool,
}
