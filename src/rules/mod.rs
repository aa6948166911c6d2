//! What is legal and who has won. No Bevy and no I/O.

pub mod board;
pub mod bout;
pub mod catalogue;
pub mod chinese_checkers;
mod event;
mod game;
pub mod grid;
pub mod key;
mod layout;
pub mod luzhanqi;
mod matches;
mod moves;
pub mod notation;
mod options;
mod outcome;
pub mod peg_solitaire;
pub mod perft;
pub mod pong_hau_ki;
mod refusal;
mod seat;
pub mod sheep_and_tigers;
pub mod tank_mule_lion;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod two_eats_one;
mod view;

pub use self::{
    event::{GameEvent, MoveStyle, Opening},
    game::{GameInfo, GameRules, GameState, PieceKind, SetupError},
    layout::{Landmark, Layout, Point},
    matches::{InformationSet, Match, MoveError, Ply, Termination},
    moves::Move,
    options::{Choice, OptionRole, OptionSpec, Options},
    outcome::{GameResult, Reason},
    perft::perft,
    refusal::Refusal,
    seat::Seat,
    view::{Face, Piece, PieceId, Place, Reach, SoloRating, Standing, View, Viewer, Warning, Zone},
};
