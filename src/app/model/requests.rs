//! Messages to the `turn` plugin, and from it to a study.

use bevy::prelude::*;

use super::session::Session;
use crate::{
    ai::{Character, Player},
    rules::{Move, Point, Seat, View, games::luzhanqi::Army},
};

/// A request to the `turn` plugin.
#[derive(Message)]
pub enum TurnRequest {
    Begin(Box<Session>),
    /// Starts a rematch, with the seed for any random deal.
    Rematch(u64),
    /// The same, with this character in place of the strongest one, and a new score.
    Challenge(Character, u64),
    Play(Move),
    Type(String),
    /// Asks why the picked piece has no legal move. For an unknown piece, starts a guess instead.
    Explain(Point),
    /// Sets or clears the guess at the unknown piece that was picked.
    Guess(Option<char>),
    StopGuessing,
    LiftCurtain,
    Undo,
    Redo,
    Hint,
    Resign(Seat),
    OfferDraw(Seat),
    /// Accepts or declines an offer, for the person who is being asked.
    Answer(bool),
    HandOver(Seat, Player),
    /// In the set-up phase: replaces the army of the person at the screen.
    Arrange(Army),
    FinishArranging,
    /// Plays or discards the move that the blunder check has held back.
    ConfirmMove(bool),
    /// Rewinds to the last position that the coach knows to be winnable.
    Rewind,
    /// In a study: the moves to show, and whether a person may now try one.
    Follow(Vec<Move>, bool),
    /// Shows the position editor's view instead of the game's. It need not be a legal position.
    Draft(Box<View>),
    /// Saves a game in which nobody has moved yet.
    Save,
    /// Continues a game by links on this screen alone.
    PlayHere,
    /// Returns to the game that a study interrupted.
    Resume,
}

impl TurnRequest {
    /// Whether the request refers to points, which are stale once the game has been replaced.
    pub fn names_points(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Type(_) | Self::Explain(_))
    }
}

/// A person's input during a study. `turn` has checked that a move is legal, but has not played it.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum StudyInput {
    Move(Move),
    Undo,
    Redo,
    Hint,
}
