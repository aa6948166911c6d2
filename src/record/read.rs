//! From tokens to a record, every move going through the rules.

use std::str::FromStr;

use super::{
    FORMAT_VERSION, MAX_BYTES, MAX_MOVES, Note, Record, RecordError,
    lexer::{self, Token},
};
use crate::rules::{Match, Options, Seat, Termination, catalogue, notation::plain_text};

/// The tags that define the match. The writer makes them afresh from it.
const DEFINING_TAGS: [&str; 5] = ["Format", "Game", "Options", "Position", "Termination"];

/// What a record says, before the rules have seen it.
#[derive(Default)]
struct Unchecked {
    defining: [Option<String>; 5],
    tags: Vec<(String, String)>,
    /// Each with its line.
    moves: Vec<(usize, String)>,
    notes: Vec<Note>,
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut unchecked = Unchecked::default();
        for token in lexer::tokens(&text.replace("\r\n", "\n").replace('\r', "\n")) {
            let (line, token) = token?;
            unchecked.add(line, token)?;
        }
        unchecked.check()
    }
}

impl Unchecked {
    fn add(&mut self, line: usize, token: Token) -> Result<(), RecordError> {
        match token {
            Token::Move(_) if self.moves.len() == MAX_MOVES => return Err(RecordError::TooManyMoves),
            Token::Move(text) => self.moves.push((line, text)),
            Token::Note(text) => self.notes.push(Note { after_moves: self.moves.len(), text }),
            Token::Tag { name, value } => {
                match DEFINING_TAGS.iter().position(|known| known.eq_ignore_ascii_case(&name)) {
                    Some(slot) if self.defining[slot].is_some() => {
                        return Err(RecordError::RepeatedTag { line, name });
                    }
                    Some(slot) => {
                        // At once, since what follows in a newer format may not be readable at all.
                        if DEFINING_TAGS[slot] == "Format" {
                            check_format(&plain_text(&value))?;
                        }
                        self.defining[slot] = Some(plain_text(&value));
                    }
                    None => self.tags.push((name, value)),
                }
            }
        }
        Ok(())
    }

    fn check(self) -> Result<Record, RecordError> {
        let Self { defining: [_, id, options, position, termination], tags, moves, mut notes } = self;
        let rules = catalogue::find(id.ok_or(RecordError::NoGame)?.trim())?;
        let options = options.unwrap_or_default().split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut game = Match::new(rules, &Options::parse(words(&options))?, position.as_deref())?;
        // One written move can be several plies, and it is plies that a note follows.
        let mut plies_after = vec![0];
        let mut fault = None;
        for (number, (line, text)) in (1..).zip(moves) {
            if let Err(cause) = game.play_text(&text) {
                fault = Some((line, number, text, Box::new(cause)));
                break;
            }
            plies_after.push(game.plies().len());
        }
        notes.retain(|note| note.after_moves < plies_after.len());
        notes.iter_mut().for_each(|note| note.after_moves = plies_after[note.after_moves]);
        let mut record = Record { annotated: game.moves(), game, tags, notes };
        if let Some((line, number, text, cause)) = fault {
            return Err(RecordError::BadMove { line, number, text, cause, before: Box::new(record) });
        }
        if let Some(text) = termination {
            let ending = read_termination(&text, record.game.seats());
            ending.and_then(|ending| record.game.terminate(ending).ok()).ok_or(RecordError::BadTermination(text))?;
        }
        Ok(record)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| !word.is_empty())
}

fn check_format(text: &str) -> Result<(), RecordError> {
    let version = match words(text).take(3).collect::<Vec<_>>()[..] {
        [name, version] if name.eq_ignore_ascii_case("folkboard") => version.parse::<f64>().ok(),
        _ => None,
    };
    match version {
        Some(version) if version == f64::from(FORMAT_VERSION) => Ok(()),
        Some(version) if version > f64::from(FORMAT_VERSION) => Err(RecordError::NewerFormat(text.to_owned())),
        _ => Err(RecordError::UnknownFormat(text.to_owned())),
    }
}

fn read_termination(text: &str, seats: usize) -> Option<Termination> {
    match words(&text.to_lowercase()).take(3).collect::<Vec<_>>()[..] {
        ["agreed"] => Some(Termination::Agreed),
        ["resigned", seat] => Seat::parse(seat, seats).map(Termination::Resigned),
        _ => None,
    }
}
