//! One game among seats: commands go in, and updates come out, each for one recipient.
//!
//! A [`Room`] owns the true match. A client keeps a [`Replica`], which is built from updates alone and so holds only
//! what its recipient may know. Nothing here uses Bevy, does I/O or reads a clock.

mod authority;
mod clock;
#[cfg(test)]
mod clock_tests;
mod command;
#[cfg(test)]
mod face_down_tests;
mod guesses;
mod offer;
#[cfg(test)]
mod properties;
mod rematch;
mod replica;
mod setup;
mod take_back;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod time_control;
mod timing;
mod update;
mod validate;
mod views;

pub use self::{
    authority::{Room, RoomConfig},
    clock::{CLOCK_TAG, ClockStatus},
    command::{Command, CommandError, SeatAction},
    offer::{Offer, OfferKind},
    replica::{Replica, SharedRecord},
    setup::has_setup_phase,
    time_control::TimeControl,
    timing::STAND_IN,
    update::{Change, PlayedPly, Recipient, Snapshot, Update},
};
