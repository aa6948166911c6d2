//! The reasons why a move is illegal, and their messages.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::PieceKind;
use crate::i18n::Phrase;

/// The rule that a move breaks.
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[error("{}", self.phrase())]
pub enum Refusal {
    GameOver,
    NoPiece,
    NotYours,
    HemmedIn,
    Occupied,
    NoChange,
    MustMove,
    NoPassing,
    NoPlacing,
    NoTurning,
    NoChains,
    OffBoard,
    NoSuchSeat,
    AlreadyOut,

    HelpPartner,
    OutOfReach,
    StepInChain {
        from: String,
        to: String,
    },
    NotAHop {
        from: String,
        to: String,
    },
    StopInCorner,
    ClosedCorner,
    LeavesGoal,
    MustCapture,

    NotAJump,

    OneStep,
    PlaceFirst,
    HandFirst,
    BarredFirst,
    NoRemoving,
    RemoveFirst,
    Protected,
    NotCaught,
    Pinned,
    NotAPair,
    BaitFirst,
    TrapTooSoon,
    /// The piece does not move that way. Holds the id of the rule that says how it does.
    Rule(String),

    /// The piece does not move that way. Holds the id of its kind.
    WrongMove(String),
    LegBlocked,
    KingExposed,
    KingsFacing,
    GeneralExposed,
    GeneralsFacing,
    Outranked,
    AcrossBank,
    CannotSwim,
    SwimmerInTheWay,
    OwnDen,

    Immobile,
    InHeadquarters,
    ReserveWaits,
    InCamp,
    FaceDown,
    FlagGuarded,
    RailwayCorner,
    Mountains,
    NoRoad,
}

impl Refusal {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::GameOver => phrase!("refusal-game-over"),
            Self::NoPiece => phrase!("refusal-no-piece"),
            Self::NotYours => phrase!("refusal-not-yours"),
            Self::HemmedIn => phrase!("refusal-hemmed-in"),
            Self::Occupied => phrase!("refusal-occupied"),
            Self::NoChange => phrase!("refusal-no-change"),
            Self::MustMove => phrase!("refusal-must-move"),
            Self::NoPassing => phrase!("refusal-no-passing"),
            Self::NoPlacing => phrase!("refusal-no-placing"),
            Self::NoTurning => phrase!("refusal-no-turning"),
            Self::NoChains => phrase!("refusal-no-chains"),
            Self::OffBoard => phrase!("refusal-off-board"),
            Self::NoSuchSeat => phrase!("refusal-no-such-seat"),
            Self::AlreadyOut => phrase!("refusal-already-out"),
            Self::HelpPartner => phrase!("refusal-help-partner"),
            Self::OutOfReach => phrase!("refusal-out-of-reach"),
            Self::StepInChain { from, to } => phrase!("refusal-step-in-chain", from = from, to = to),
            Self::NotAHop { from, to } => phrase!("refusal-not-a-hop", from = from, to = to),
            Self::StopInCorner => phrase!("refusal-stop-in-corner"),
            Self::ClosedCorner => phrase!("refusal-closed-corner"),
            Self::LeavesGoal => phrase!("refusal-leaves-goal"),
            Self::MustCapture => phrase!("refusal-must-capture"),
            Self::NotAJump => phrase!("refusal-not-a-jump"),
            Self::OneStep => phrase!("refusal-one-step"),
            Self::PlaceFirst => phrase!("refusal-place-first"),
            Self::HandFirst => phrase!("refusal-hand-first"),
            Self::BarredFirst => phrase!("refusal-barred-first"),
            Self::NoRemoving => phrase!("refusal-no-removing"),
            Self::RemoveFirst => phrase!("refusal-remove-first"),
            Self::Protected => phrase!("refusal-protected"),
            Self::NotCaught => phrase!("refusal-not-caught"),
            Self::Pinned => phrase!("refusal-pinned"),
            Self::NotAPair => phrase!("refusal-not-a-pair"),
            Self::BaitFirst => phrase!("refusal-bait-first"),
            Self::TrapTooSoon => phrase!("refusal-trap-too-soon"),
            Self::Rule(id) => Phrase::new(format!("rule-{id}")),
            Self::WrongMove(kind) => {
                phrase!("refusal-wrong-move", name = PieceKind::name_of(kind), how = PieceKind::how_of(kind))
            }
            Self::LegBlocked => phrase!("refusal-leg-blocked"),
            Self::KingExposed => phrase!("refusal-king-exposed"),
            Self::KingsFacing => phrase!("refusal-kings-facing"),
            Self::GeneralExposed => phrase!("refusal-general-exposed"),
            Self::GeneralsFacing => phrase!("refusal-generals-facing"),
            Self::Outranked => phrase!("refusal-outranked"),
            Self::AcrossBank => phrase!("refusal-across-bank"),
            Self::CannotSwim => phrase!("refusal-cannot-swim"),
            Self::SwimmerInTheWay => phrase!("refusal-swimmer-in-the-way"),
            Self::OwnDen => phrase!("refusal-own-den"),
            Self::Immobile => phrase!("refusal-immobile"),
            Self::InHeadquarters => phrase!("refusal-in-headquarters"),
            Self::ReserveWaits => phrase!("refusal-reserve-waits"),
            Self::InCamp => phrase!("refusal-in-camp"),
            Self::FaceDown => phrase!("refusal-face-down"),
            Self::FlagGuarded => phrase!("refusal-flag-guarded"),
            Self::RailwayCorner => phrase!("refusal-railway-corner"),
            Self::Mountains => phrase!("refusal-mountains"),
            Self::NoRoad => phrase!("refusal-no-road"),
        }
    }
}
