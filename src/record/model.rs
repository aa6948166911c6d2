//! A game record, and the errors of reading one.

use std::fmt;

use thiserror::Error;

use crate::{
    i18n::{Phrase, quoted},
    rules::{Match, Move, SetupError},
};

pub const FORMAT_VERSION: u32 = 1;

pub const MAX_BYTES: usize = 1 << 20;

pub const MAX_MOVES: usize = 20_000;

pub const MAX_NESTING: usize = 64;

/// The tags that hold a game's state on this device. They are saved, but never shared.
pub(super) const LOCAL_TAGS: [&str; 8] =
    ["Undone", "EarlierWins", "LinkSeat", "Imported", "TakeBacks", "Curtain", "NoHelp", "Helped"];

/// A match with its tags and annotations.
#[derive(Clone)]
pub struct Record {
    pub game: Match,
    /// Tags that do not define the match: seat names, and any that this release does not know.
    pub(super) tags: Vec<(String, String)>,
    pub(super) notes: Vec<Note>,
    /// The moves that the notes refer to. A note is kept as long as the match follows these moves up to it.
    pub(super) annotated: Vec<Move>,
    /// Clauses that describe what may have been misread. The caller shows them when it opens an external record.
    pub warnings: Vec<Phrase>,
    pub came_as_link: bool,
}

/// A comment or a variation, brackets included.
#[derive(Clone, PartialEq)]
pub struct Note {
    pub after_moves: usize,
    pub text: String,
}

impl Record {
    pub fn new(game: Match) -> Self {
        Self {
            game,
            tags: Vec::new(),
            notes: Vec::new(),
            annotated: Vec::new(),
            warnings: Vec::new(),
            came_as_link: false,
        }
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

    /// Sets a tag, or removes it if `value` is empty.
    pub fn set_or_remove_tag(&mut self, name: &str, value: &str) {
        if value.is_empty() { self.remove_tag(name) } else { self.set_tag(name, value) }
    }

    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// Whether this is the same game as `earlier`, with all of its moves and notes and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        let game = &self.game;
        let old = &earlier.game;
        let start = |game: &Match| (game.game().info().id, game.options().clone(), game.restarted().position());
        let is_as_long = game.plies().len() == old.plies().len();
        let mut notes = self.notes.iter();
        start(game) == start(old)
            && game.moves().starts_with(&old.moves())
            && old.termination().is_none_or(|ending| is_as_long && game.termination() == Some(ending))
            && earlier.notes.iter().all(|old| notes.any(|note| note == old))
    }

    /// The text to export, unless that would give away the pieces of a game that is still being played.
    pub fn shared(&self) -> Result<String, RecordError> {
        if self.game.is_concealed() {
            return Err(RecordError::Concealed);
        }
        Ok(fmt::from_fn(|f| self.write(f, &LOCAL_TAGS)).to_string())
    }

    /// A new record that starts from the last position, with no tags or notes.
    pub fn last_position(&self) -> Result<Self, RecordError> {
        if self.game.is_concealed() {
            return Err(RecordError::Concealed);
        }
        Ok(Self::new(Match::new(self.game.game(), self.game.options(), Some(&self.game.position()))?))
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum RecordError {
    Io(#[from] std::io::Error),
    TooLarge,
    TooManyMoves,
    TooDeep(usize),
    Unclosed {
        line: usize,
        bracket: char,
    },
    Unopened {
        line: usize,
        bracket: char,
    },
    BadTag(usize),
    MovesAboveTags(usize),
    RepeatedTag {
        line: usize,
        name: String,
    },
    UnknownFormat(String),
    NewerFormat(String),
    NewerLink(String),
    BrokenLink,
    Concealed,
    NoGame,
    Setup(#[from] SetupError),
    /// A move that cannot be played. `before` is the record up to that move.
    BadMove {
        line: usize,
        number: usize,
        text: String,
        cause: Box<Phrase>,
        before: Box<Record>,
    },
    BadTermination(String),
    /// A fault that only another program's format can have.
    Foreign(Phrase),
    /// A game was asked for by a number that is not in the file, which has this many.
    NoSuchGame(usize),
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
            Self::MovesAboveTags(line) => phrase!("record-moves-above-tags", line = line),
            Self::RepeatedTag { line, name } => phrase!("record-repeated-tag", line = line, name = name),
            Self::UnknownFormat(given) | Self::NewerFormat(given) => {
                phrase!("record-unknown-format", format_version = FORMAT_VERSION, given = quoted(given))
            }
            Self::NewerLink(given) => phrase!("record-newer-link", given = quoted(given)),
            Self::BrokenLink => phrase!("record-broken-link"),
            Self::Concealed => phrase!("record-concealed"),
            Self::NoGame => phrase!("record-no-game"),
            Self::Setup(cause) => cause.phrase(),
            Self::BadMove { line, number, text, cause, .. } => {
                phrase!("record-bad-move", line = line, number = number, text = quoted(text), cause = cause.as_ref())
            }
            Self::Foreign(cause) => cause.clone(),
            Self::NoSuchGame(count) => phrase!("pgn-no-such-game", count = count),
            Self::BadTermination(given) => phrase!("record-bad-termination", given = quoted(given)),
        }
    }
}
