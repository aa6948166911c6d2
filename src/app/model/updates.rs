//! Messages from the `turn` plugin: what has changed, and what to save.

use bevy::prelude::*;

use crate::{
    app::look::geometry::BoardGeometry,
    record::Record,
    room::{CommandError, OfferKind},
    rules::{GameEvent, Point, Seat, View},
};

/// A change in the match, reported by the `turn` plugin.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum MatchUpdate {
    /// The position changed other than by a move: a new game, or an undo.
    BoardReset {
        geometry: BoardGeometry,
        view: View,
    },
    /// A ply was played. `chain_index` counts the earlier moves of its chain, and `view` is the position after it.
    Played {
        seat: Seat,
        events: Vec<GameEvent>,
        chain_index: usize,
        view: View,
    },
    Refused {
        piece_on: Option<Point>,
        cause: CommandError,
    },
    Declined(Seat, OfferKind),
    /// The board has just been reset because moves were undone.
    TakenBack,
    /// The guess at the piece on this point was set or cleared.
    Guessed(Point, Option<char>),
    /// The game has just ended. `triumph` is false on a draw, and when only computers have won against people.
    Ended {
        winners: Vec<Seat>,
        triumph: bool,
    },
}

/// A request to save the game in progress, as the text of its record.
#[derive(Message, Clone)]
pub struct SaveRequest {
    pub text: String,
    /// The record's text at the previous save request, or else when it was opened.
    pub earlier: String,
    /// An imported record that has moves or notes which `text` has dropped. It is kept as a game of its own.
    pub superseded: Option<Record>,
    /// Both texts are of an unfinished game within the limits, so the save need not replay them to choose an entry.
    pub is_mid_game: bool,
}
