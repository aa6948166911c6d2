//! The record parser: builds a record from tokens, and validates every move against the rules.

use std::str::FromStr;

use super::{
    MAX_BYTES, Record, RecordError,
    lexer::{self, Token, Word},
    model::{FORMAT_VERSION, Note},
    movetext::{self, WrittenMove},
    warnings,
};
use crate::rules::{Match, Options, Seat, Termination, catalogue, notation::plain_text};

/// The tags that define the match. The writer regenerates them from the match.
const DEFINING_TAGS: [&str; 5] = ["Format", "Game", "Options", "Position", "Termination"];

/// A parsed record that has not been validated against the rules.
#[derive(Default)]
struct RawRecord {
    defining: [Option<String>; 5],
    tags: Vec<(String, String)>,
    words: Vec<Word>,
    /// The notes, each with the number of words before it.
    notes: Vec<(usize, String)>,
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut raw = RawRecord::default();
        let text = unquoted(text.replace("\r\n", "\n").replace('\r', "\n"));
        let (title, rest) = lexer::split_title(&text);
        for token in lexer::tokens(rest, title.lines().count() + 1) {
            let (line, token) = token?;
            raw.add(line, token)?;
        }
        raw.check(title)
    }
}

/// Strips the `>` that begins each line of a quoted reply, if `text` has tags only in such lines.
fn unquoted(text: String) -> String {
    if !lexer::split_title(&text).1.is_empty() {
        return text;
    }
    text.split_inclusive('\n').map(|line| line.trim_start_matches(['>', ' '])).collect()
}

impl RawRecord {
    fn add(&mut self, line: usize, token: Token) -> Result<(), RecordError> {
        match token {
            Token::Word(word) => self.words.push(word),
            Token::Note(text) => self.notes.push((self.words.len(), text)),
            Token::Tag { name, value } => {
                match DEFINING_TAGS.iter().position(|known| known.eq_ignore_ascii_case(&name)) {
                    Some(slot) if self.defining[slot].is_some() => {
                        return Err(RecordError::RepeatedTag { line, name });
                    }
                    Some(slot) => {
                        // Check the version at once, since the rest of a newer format may not be readable at all.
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

    fn check(self, title: &str) -> Result<Record, RecordError> {
        let Self { defining: [_, id, options, position, termination], tags, words: written, notes } = self;
        let rules = catalogue::find(id.ok_or(RecordError::NoGame)?.trim())?;
        let options = options.unwrap_or_default().split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut game = Match::new(rules, &Options::parse(words(&options))?, position.as_deref())?;
        let mut found_warnings = Vec::from_iter(warnings::for_title(title, &game)?);
        if let Some(warning) = tags.iter().find_map(|(name, _)| warnings::for_tag(name, &game)) {
            found_warnings.push(warning);
        }
        let movetext = movetext::read(written, game.layout())?;
        // Notes are positioned by ply, and one written move can be several plies.
        let mut plies_after = vec![0];
        let mut bad_move = None;
        for (number, WrittenMove { text, line, .. }) in (1..).zip(&movetext.moves) {
            if let Err(cause) = game.play_text(text) {
                bad_move = Some((*line, number, text.clone(), Box::new(cause.phrase())));
                break;
            }
            plies_after.push(game.plies().len());
        }
        let place_note = |(words_before, text): (usize, String)| {
            let moves_before = movetext.moves.partition_point(|written| written.first_word < words_before);
            Some(Note { after_moves: *plies_after.get(moves_before)?, text })
        };
        let notes = notes.into_iter().filter_map(place_note).collect();
        let mut record = Record { annotated: game.moves(), tags, notes, warnings: found_warnings, ..Record::new(game) };
        if let Some((line, number, text, cause)) = bad_move {
            return Err(RecordError::BadMove { line, number, text, cause, before: Box::new(record) });
        }
        if let Some(text) = termination {
            let ending = read_termination(&text, record.game.seats());
            ending.and_then(|ending| record.game.terminate(ending).ok()).ok_or(RecordError::BadTermination(text))?;
        }
        if let Some(result) = movetext.result
            && let Some(warning) = warnings::for_result(&result, &record.game)
        {
            record.warnings.push(warning);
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
        ["time", seat] => Seat::parse(seat, seats).map(Termination::OutOfTime),
        _ => None,
    }
}
