//! Messages to the `turn` plugin, and from it to a study.

use bevy::prelude::*;

use super::session::Session;
use crate::{
    ai::Player,
    rules::{Move, Point, Seat, View, games::luzhanqi::Army},
};

/// What is asked of `turn`.
#[derive(Message)]
pub enum TurnRequest {
    Begin(Box<Session>),
    /// The seed deals whatever the game deals afresh.
    Rematch(u64),
    Play(Move),
    Type(String),
    /// A piece with no legal move was picked.
    Explain(Point),
    /// What the unknown piece that was picked is taken to be.
    Guess(Option<char>),
    StopGuessing,
    LiftCurtain,
    Undo,
    Redo,
    Hint,
    Resign(Seat),
    OfferDraw(Seat),
    /// Whether the person who is being asked accepts the draw.
    AnswerDraw(bool),
    HandOver(Seat, Player),
    /// In the set-up phase: replaces the army of the person at the screen.
    Arrange(Army),
    FinishArranging,
    /// Whether to play the move that was doubted after all.
    ConfirmMove(bool),
    /// Back to the last position that the coach knows to be winnable.
    Rewind,
    /// In a study: the moves to show, and whether a person may now try one.
    Follow(Vec<Move>, bool),
    /// Shows this instead of the position, which need not be one that can be played.
    Draft(Box<View>),
    /// Saves a game in which nobody has moved yet.
    Save,
    /// A game that came as a link goes on at this screen alone.
    PlayHere,
    /// Back to the game that a study interrupted.
    Resume,
}

impl TurnRequest {
    /// Whether it names points, which mean nothing once the game has been replaced.
    pub fn names_points(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Type(_) | Self::Explain(_))
    }
}

/// What a person asks for in a study. `turn` has checked a move, and played nothing.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum StudyInput {
    Move(Move),
    Undo,
    Redo,
    Hint,
}
