//! The game rules: legal moves, results and notation. This module uses no Bevy and does no I/O.

pub mod board;
pub mod board_state;
pub mod catalogue;
mod curve;
mod event;
pub mod families;
pub mod fen;
mod game;
pub mod games;
pub mod grid;
pub mod handicap;
pub mod heaps;
mod info;
pub mod key;
mod layout;
mod matches;
mod move_writer;
mod moves;
pub mod notation;
mod options;
mod outcome;
pub mod perft;
pub mod point_set;
mod refusal;
pub mod relative;
mod seat;
mod setup_error;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod threat;
mod view;

pub use self::{
    event::{GameEvent, MoveStyle, Opening},
    game::{GameRules, GameState},
    handicap::Handicap,
    heaps::Heaps,
    info::{GameInfo, PieceKind},
    layout::{Landmark, Layout, Point, Walls},
    matches::{InformationSet, Match, MoveError, Ply, Termination},
    move_writer::MoveWriter,
    moves::Move,
    options::{Choice, OptionRole, OptionSpec, Options, Preset},
    outcome::{GameResult, Reason},
    perft::perft,
    refusal::Refusal,
    seat::Seat,
    setup_error::SetupError,
    threat::{Threat, ThreatKind},
    view::{Face, Piece, PieceId, Place, RatingLevel, Reach, SoloRating, Standing, View, Viewer, Warning, Zone},
};
