//! Reading and writing game records as `.folk` text. `docs/notation.md` describes the format.

mod file;
mod identity;
mod jgs;
pub mod jql;
mod lexer;
pub mod link;
mod model;
mod movetext;
#[cfg(test)]
mod properties;
pub mod read;
#[cfg(test)]
mod tests;
pub mod tree;
mod variations;
mod warnings;
mod write;
pub mod xiangqi;

pub use self::{
    file::{bytes_up_to, open, open_game, read},
    identity::now,
    model::{MAX_BYTES, MAX_MOVES, Record, RecordError},
    write::round_numbers,
};
