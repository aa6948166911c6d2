//! Live play: the protocol between a server and its clients, and a client's side of it. `docs/protocol.md` describes it.
//!
//! Only `socket` does I/O. The web page has its socket in JavaScript.

mod address;
mod client;
#[cfg(test)]
mod client_tests;
mod name;
#[cfg(test)]
mod properties;
pub mod protocol;
mod rejection;
#[cfg(all(feature = "server", not(target_family = "wasm")))]
pub mod socket;
#[cfg(test)]
pub mod testing;
mod token;
pub mod view_patch;

pub use self::{
    address::{RoomCode, RoomLink, ServerAddress},
    client::{ClientEvent, RoomClient},
    name::{LONGEST_NAME, clean_name},
    rejection::Rejection,
    token::Token,
};
