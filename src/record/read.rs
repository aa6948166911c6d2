//! From tokens to a record, every move going through the rules.

use std::str::FromStr;

use super::{
    FORMAT_VERSION, MAX_MOVES, Note, Record, RecordError,
    lexer::{self, Token},
};
use crate::rules::{Match, Options, Seat, Termination, catalogue, notation::plain_text};

/// The tags that define the match. The writer makes them afresh from it.
const DEFINING_TAGS: [&str; 5] = ["Format", "Game", "Options", "Position", "Termination"];

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let mut defining: [Option<String>; 5] = Default::default();
        let (mut tags, mut moves, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for (line, token) in lexer::tokens(text)? {
            match token {
                Token::Move(text) => moves.push((line, text)),
                Token::Note(text) => notes.push(Note { after_moves: moves.len(), text }),
                Token::Tag { name, value } => {
                    match DEFINING_TAGS.iter().position(|known| known.eq_ignore_ascii_case(&name)) {
                        Some(slot) if defining[slot].is_some() => return Err(RecordError::RepeatedTag { line, name }),
                        Some(slot) => defining[slot] = Some(plain_text(&value)),
                        None => tags.push((name, value)),
                    }
                }
            }
        }
        let [format, id, options, position, termination] = defining;
        if let Some(format) = format.filter(|format| words(format) != ["folkboard", &FORMAT_VERSION.to_string()]) {
            return Err(RecordError::UnknownFormat(format));
        }
        if moves.len() > MAX_MOVES {
            return Err(RecordError::TooManyMoves);
        }
        let rules = catalogue::find(&id.ok_or(RecordError::NoGame)?)?;
        let options = Options::parse(words(&options.unwrap_or_default()).iter().map(String::as_str))?;
        let mut game = Match::new(rules, &options, position.as_deref())?;
        for (number, (line, text)) in (1..).zip(moves) {
            if let Err(cause) = game.play_text(&text) {
                return Err(RecordError::BadMove { line, number, text, cause });
            }
        }
        if let Some(text) = termination {
            let ending = read_termination(&text, game.seats());
            ending.and_then(|ending| game.terminate(ending).ok()).ok_or(RecordError::BadTermination(text))?;
        }
        let annotated = game.plies().iter().map(|ply| ply.played.clone()).collect();
        Ok(Self { game, tags, notes, annotated })
    }
}

fn words(text: &str) -> Vec<String> {
    text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn read_termination(text: &str, seats: usize) -> Option<Termination> {
    match words(text).as_slice() {
        [word] if word == "agreed" => Some(Termination::Agreed),
        [word, seat] if word == "resigned" => Seat::parse(seat, seats).map(Termination::Resigned),
        _ => None,
    }
}
