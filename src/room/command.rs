//! What a seat can ask of a room, and why it may be refused.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::offer::OfferKind;
use crate::{
    ai::Player,
    i18n::Phrase,
    rules::{Refusal, games::luzhanqi::ArmyError, notation::NotationError},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// The room's version as the sender last saw it. A move or an answer that was meant for another is refused.
    pub version: u64,
    pub action: SeatAction,
}

/// Moves, points and armies are text, which only the room turns into values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SeatAction {
    Move(String),
    /// Asks whether a move is legal, without playing it.
    CheckMove(String),
    /// Asks why the piece on a point cannot move. There is no reply if it can.
    CheckPiece(String),
    Resign,
    Offer(OfferKind),
    /// Accepts or declines the open offer.
    Answer(bool),
    /// Sets or clears the seat's private guess at an unknown piece.
    Guess {
        point: String,
        letter: Option<char>,
    },
    /// Hands the seat to a person or a computer.
    SetPlayer(Player),
    /// Replaces the seat's army, in the set-up phase.
    Arrange(String),
    /// Ends the seat's part of the set-up phase.
    Ready,
}

impl SeatAction {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Move(text) | Self::CheckMove(text) | Self::CheckPiece(text) | Self::Arrange(text) => text,
            Self::Guess { point, .. } => point,
            Self::Resign | Self::Offer(_) | Self::Answer(_) | Self::SetPlayer(_) | Self::Ready => "",
        }
    }
}

/// Why a command was refused. A refusal changes nothing.
#[derive(Clone, Debug, Error, PartialEq, Serialize, Deserialize)]
#[error("{}", self.phrase())]
pub enum CommandError {
    NotYourTurn,
    Outdated,
    /// The command does not fit the phase, the open offer or the game.
    NotNow,
    TooLong,
    Notation(#[from] NotationError),
    Rules(#[from] Refusal),
    Army(#[from] ArmyError),
}

impl CommandError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NotYourTurn => phrase!("room-not-your-turn"),
            Self::Outdated => phrase!("room-outdated"),
            Self::NotNow => phrase!("room-not-now"),
            Self::TooLong => phrase!("room-too-long"),
            Self::Notation(cause) => cause.phrase(),
            Self::Rules(cause) => cause.phrase(),
            Self::Army(cause) => cause.phrase(),
        }
    }
}
