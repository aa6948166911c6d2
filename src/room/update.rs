//! What a room tells a recipient.

use serde::{Deserialize, Serialize};

use super::{
    clock::ClockStatus,
    command::CommandError,
    offer::{Offer, OfferKind},
};
use crate::{
    ai::Player,
    rules::{GameEvent, Options, PieceId, Point, Reach, Seat, Termination, View},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipient {
    Seat(Seat),
    /// Knows only what every seat knows.
    Spectator,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub to: Recipient,
    pub change: Change,
}

/// `V` is the form of a view, which on a socket is a patch to the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change<V = View> {
    /// Replaces all that the recipient knows.
    Snapshot(Box<Snapshot>),
    Played(Box<PlayedPly<V>>),
    /// Only this many plies remain.
    TakenBack(usize),
    /// A seat resigned a game for two or lost it on time, or a draw was agreed.
    Terminated,
    /// Follows the changes above, and comes alone when an offer, a seat's player or a guess changes.
    Status(Box<Status<V>>),
    /// The game's record, when its tags have changed or it has ceased to be a secret.
    Record(String),
    Declined {
        seat: Seat,
        kind: OfferKind,
    },
    /// The reply to `CheckMove`, if the move is legal.
    Legal(String),
    /// `piece_on` is where the refused move began.
    Refused {
        piece_on: Option<Point>,
        cause: CommandError,
    },
}

impl<V> Change<V> {
    pub fn changes_position(&self) -> bool {
        matches!(self, Self::Snapshot(_) | Self::Played(_) | Self::TakenBack(_) | Self::Terminated)
    }

    /// Converts the view of a ply or a status, or gives `None` if `convert` does. A snapshot's views stay whole.
    pub fn map_view<W>(self, convert: impl FnOnce(V) -> Option<W>) -> Option<Change<W>> {
        Some(match self {
            Self::Played(played) => {
                let PlayedPly { index, ply, view } = *played;
                Change::Played(Box::new(PlayedPly { index, ply, view: convert(view)? }))
            }
            Self::Status(status) => Change::Status(Box::new(status.map_view(convert)?)),
            Self::Snapshot(snapshot) => Change::Snapshot(snapshot),
            Self::TakenBack(plies) => Change::TakenBack(plies),
            Self::Terminated => Change::Terminated,
            Self::Record(text) => Change::Record(text),
            Self::Declined { seat, kind } => Change::Declined { seat, kind },
            Self::Legal(text) => Change::Legal(text),
            Self::Refused { piece_on, cause } => Change::Refused { piece_on, cause },
        })
    }
}

/// All that a recipient may know of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The game's id.
    pub game: String,
    pub options: Options,
    /// Whether a seat knows things that the others must not see.
    pub has_secrets: bool,
    pub has_usual_start: bool,
    pub start: View,
    pub plies: Vec<PlyText>,
    /// The game's record, unless that would give away unknown pieces.
    pub record: Option<String>,
    pub status: Status,
}

/// A ply, with its move as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlyText {
    pub seat: Seat,
    pub played: String,
    pub events: Vec<GameEvent>,
    pub continues: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedPly<V = View> {
    /// How many plies came before it, so that a lost update is noticed.
    pub index: usize,
    pub ply: PlyText,
    /// The position after it.
    pub view: V,
}

/// How the room stands now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status<V = View> {
    /// Counts the changes of position and the offers. Private changes leave it alone, so it gives none away.
    pub version: u64,
    pub view: V,
    pub players: Vec<Player>,
    /// Only for the seat to move, if a person plays it.
    pub legal: Option<LegalMoves>,
    pub offer: Option<Offer>,
    pub clock: Option<ClockStatus>,
    pub termination: Option<Termination>,
    /// Whether the recipient may offer to take back its last move.
    pub can_take_back: bool,
    pub can_redo: bool,
    /// Each seat's wins in this run of rematches, this game included.
    pub score: Vec<u32>,
    /// The recipient's own guesses at unknown pieces.
    pub guesses: Vec<(PieceId, char)>,
    /// The seats that are still arranging an army. Empty once the game has begun.
    pub arranging: Vec<Seat>,
}

impl<V> Status<V> {
    fn map_view<W>(self, convert: impl FnOnce(V) -> Option<W>) -> Option<Status<W>> {
        Some(Status {
            version: self.version,
            view: convert(self.view)?,
            players: self.players,
            legal: self.legal,
            offer: self.offer,
            clock: self.clock,
            termination: self.termination,
            can_take_back: self.can_take_back,
            can_redo: self.can_redo,
            score: self.score,
            guesses: self.guesses,
            arranging: self.arranging,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LegalMoves {
    /// Each with its shortest route, separated by spaces.
    pub moves: String,
    /// For each piece that can move, the hops that its chains are made of.
    pub links: Vec<(Point, Vec<(Point, Point)>)>,
    /// What each piece of either side could do, in a game that shows that.
    pub reaches: Vec<(Point, Reach)>,
    /// Whether the seat may pass instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_skip: bool,
}
