//! What is legal and who has won. No Bevy and no I/O.

pub mod catalogue;
pub mod chinese_checkers;
mod event;
mod game;
mod layout;
mod matches;
mod moves;
pub mod notation;
mod options;
mod outcome;
mod perft;
mod refusal;
mod seat;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod view;

pub use event::{Event, Gait, Opening};
pub use game::{About, Game, SetupError, State};
pub use layout::{Layout, Point};
pub use matches::{Knowledge, Match, MoveError, Ply, Termination};
pub use moves::Move;
pub use options::{Choice, OptionRole, OptionSpec, Options};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use refusal::Refusal;
pub use seat::Seat;
pub use view::{Piece, PieceId, Standing, View, Zone};
