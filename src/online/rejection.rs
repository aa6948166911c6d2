//! Why a server refuses a request or closes a socket.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{i18n::Phrase, room::CommandError, rules::Point};

#[derive(Clone, Debug, Error, PartialEq, Serialize, Deserialize)]
#[error("{}", self.phrase())]
pub enum Rejection {
    /// The client speaks another version of the protocol.
    Outdated,
    /// A message could not be read, or came out of order.
    BadMessage,
    MessageTooLarge,
    TooManyMessages,
    TooManyRooms,
    TooManyGuesses,
    TooManyConnections,
    /// The client does not read what it is sent.
    TooSlow,
    /// The server has as much to do as it can take.
    Busy,
    /// The server is stopping, or cannot reach its database.
    Unavailable,
    NoSuchRoom,
    Locked,
    Removed,
    /// A new room's game cannot be played. It holds the cause in English.
    BadSetup(String),
    /// A game with unknown pieces was given a position, moves or a seed.
    SecretsGivenAway,
    BadName,
    RoomFull,
    SeatTaken,
    NoSuchSeat,
    NotSeated,
    NotHost,
    NotStarted,
    AlreadyStarted,
    /// The person is connected, or the room allows hours for a move.
    NotAbsent,
    /// The game refused the command. `piece_on` is where a refused move began.
    Game {
        piece_on: Option<Point>,
        cause: CommandError,
    },
}

impl Rejection {
    /// Whether the same thing may succeed in a little while.
    pub fn is_temporary(&self) -> bool {
        matches!(
            self,
            Self::TooManyMessages | Self::TooManyConnections | Self::TooSlow | Self::Busy | Self::Unavailable
        )
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Outdated => phrase!("rejected-outdated"),
            Self::BadMessage => phrase!("rejected-bad-message"),
            Self::MessageTooLarge => phrase!("rejected-message-too-large"),
            Self::TooManyMessages => phrase!("rejected-too-many-messages"),
            Self::TooManyRooms => phrase!("rejected-too-many-rooms"),
            Self::TooManyGuesses => phrase!("rejected-too-many-guesses"),
            Self::TooManyConnections => phrase!("rejected-too-many-connections"),
            Self::TooSlow => phrase!("rejected-too-slow"),
            Self::Busy => phrase!("rejected-busy"),
            Self::Unavailable => phrase!("rejected-unavailable"),
            Self::NoSuchRoom => phrase!("rejected-no-such-room"),
            Self::Locked => phrase!("rejected-locked"),
            Self::Removed => phrase!("rejected-removed"),
            Self::BadSetup(cause) => Phrase::verbatim(cause),
            Self::SecretsGivenAway => phrase!("rejected-secrets-given-away"),
            Self::BadName => phrase!("rejected-bad-name", longest = super::name::LONGEST_NAME),
            Self::RoomFull => phrase!("rejected-room-full"),
            Self::SeatTaken => phrase!("rejected-seat-taken"),
            Self::NoSuchSeat => phrase!("rejected-no-such-seat"),
            Self::NotSeated => phrase!("rejected-not-seated"),
            Self::NotHost => phrase!("rejected-not-host"),
            Self::NotStarted => phrase!("rejected-not-started"),
            Self::AlreadyStarted => phrase!("rejected-already-started"),
            Self::NotAbsent => phrase!("rejected-not-absent"),
            Self::Game { cause, .. } => cause.phrase(),
        }
    }
}
