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
mod perft;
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

pub use event::{Event, Gait, Opening};
pub use game::{About, Game, Kind, SetupError, State};
pub use layout::{Landmark, Layout, Point};
pub use matches::{Knowledge, Match, MoveError, Ply, Termination};
pub use moves::Move;
pub use options::{Choice, OptionRole, OptionSpec, Options};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use refusal::Refusal;
pub use seat::Seat;
pub use view::{Face, Piece, PieceId, Place, Reach, Standing, Title, View, Viewer, Warning, Zone};
