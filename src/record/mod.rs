//! Games as `.folk` text. `docs/notation.md` describes the format.

mod file;
pub mod jql;
mod lexer;
mod read;
#[cfg(test)]
mod tests;
mod write;

use thiserror::Error;

pub use file::{decode, open, read};
pub use write::round_numbers;

use crate::rules::{Match, Move, MoveError, SetupError};

const FORMAT_VERSION: u32 = 1;
pub const MAX_BYTES: usize = 1 << 20;
const MAX_MOVES: usize = 20_000;
const MAX_NESTING: usize = 64;

/// A match, with what people wrote about it.
pub struct Record {
    pub game: Match,
    /// Tags that do not define the match: seat names, and any that this release does not know.
    tags: Vec<(String, String)>,
    notes: Vec<Note>,
    /// The line that the notes are about. They last as long as the match follows it.
    annotated: Vec<Move>,
}

/// A comment or a side line, brackets included.
struct Note {
    after_moves: usize,
    text: String,
}

impl Record {
    pub fn new(game: Match) -> Self {
        Self { game, tags: Vec::new(), notes: Vec::new(), annotated: Vec::new() }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => value.clone_into(old),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }
}

#[derive(Debug, Error)]
pub enum RecordError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("a record can be at most 1 MiB")]
    TooLarge,
    #[error("a record can have at most {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("line {0}: side lines can be at most {MAX_NESTING} deep")]
    TooDeep(usize),
    #[error("line {line}: {bracket:?} is never closed")]
    Unclosed { line: usize, bracket: char },
    #[error("line {line}: {bracket:?} closes nothing")]
    Unopened { line: usize, bracket: char },
    #[error("line {0}: a tag is written [Name \"value\"]")]
    BadTag(usize),
    #[error("line {line}: a second {name} tag; a record holds one game")]
    RepeatedTag { line: usize, name: String },
    #[error("this release reads the format \"folkboard {FORMAT_VERSION}\", not {0:?}")]
    UnknownFormat(String),
    #[error("no Game tag, such as [Game \"chinese-checkers\"]: this is not a record")]
    NoGame,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("line {line}, move {number} ({text:?}): {cause}")]
    BadMove { line: usize, number: usize, text: String, cause: MoveError },
    #[error("Termination must be \"agreed\", or \"resigned\" and a seat, in a game that is not over; it is {0:?}")]
    BadTermination(String),
}
