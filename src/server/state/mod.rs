//! An online room as a deterministic state machine: its people, its lobby and its run of games.
//!
//! Every change is an [`Entry`], and replaying a room's entries rebuilds it. Nothing here does I/O, reads a clock or
//! draws a random number: the caller passes those in.

mod chores;
mod entry;
mod events;
mod game;
mod model;
#[cfg(test)]
mod properties;
mod requests;
mod setup;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod token_hash;
mod views;

pub use self::{
    chores::{Chore, ChoreKind},
    entry::Millis,
    events::{BadLog, Effects, Step},
    game::LONGEST_LAG,
    model::RoomState,
    requests::Sender,
    setup::creation,
    token_hash::TokenHash,
};
