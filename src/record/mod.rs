//! Games as `.folk` text. `docs/notation.md` describes the format.

mod file;
pub mod jql;
mod lexer;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use file::{decode, open, read};
use thiserror::Error;
pub use write::round_numbers;

use crate::{
    rules::{Match, Move, MoveError, SetupError},
    words::{Phrase, quoted},
};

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
#[error("{}", self.phrase())]
pub enum RecordError {
    Io(#[from] std::io::Error),
    TooLarge,
    TooManyMoves,
    TooDeep(usize),
    Unclosed { line: usize, bracket: char },
    Unopened { line: usize, bracket: char },
    BadTag(usize),
    RepeatedTag { line: usize, name: String },
    UnknownFormat(String),
    NoGame,
    Setup(#[from] SetupError),
    BadMove { line: usize, number: usize, text: String, cause: MoveError },
    BadTermination(String),
}

impl RecordError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Io(cause) => Phrase::of_io(cause.kind(), cause),
            Self::TooLarge => phrase!("record-too-large"),
            Self::TooManyMoves => phrase!("record-too-many-moves", max_moves = MAX_MOVES),
            Self::TooDeep(given) => phrase!("record-too-deep", given = given, max_nesting = MAX_NESTING),
            Self::Unclosed { line, bracket } => phrase!("record-unclosed", line = line, bracket = quoted(bracket)),
            Self::Unopened { line, bracket } => phrase!("record-unopened", line = line, bracket = quoted(bracket)),
            Self::BadTag(given) => phrase!("record-bad-tag", given = given),
            Self::RepeatedTag { line, name } => phrase!("record-repeated-tag", line = line, name = name),
            Self::UnknownFormat(given) => {
                phrase!("record-unknown-format", format_version = FORMAT_VERSION, given = quoted(given))
            }
            Self::NoGame => phrase!("record-no-game"),
            Self::Setup(cause) => cause.phrase(),
            Self::BadMove { line, number, text, cause } => {
                phrase!("record-bad-move", line = line, number = number, text = quoted(text), cause = cause.phrase())
            }
            Self::BadTermination(given) => phrase!("record-bad-termination", given = quoted(given)),
        }
    }
}
