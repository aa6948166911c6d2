//! Warnings about parts of a record that may be read differently from what the author meant.

use super::RecordError;
use crate::{
    i18n::{Phrase, quoted},
    rules::{Match, notation},
};

/// The tags whose misspelling would silently change the game.
const VITAL_TAGS: [&str; 3] = ["Options", "Position", "Termination"];
const MAX_EDIT_DISTANCE: usize = 2;

fn has_option(game: &Match, key: &str) -> bool {
    game.game().options(game.options()).iter().any(|spec| spec.key == key)
}

/// A warning if the unrecognised tag `name` looks like an option or a misspelt tag that defines the match.
pub(super) fn for_tag(name: &str, game: &Match) -> Option<Phrase> {
    let lower = name.to_lowercase();
    if has_option(game, &lower) {
        return Some(phrase!("record-option-as-tag", given = quoted(name), key = lower));
    }
    let is_near = |known: &&str| {
        lower.len() <= known.len() + MAX_EDIT_DISTANCE
            && strsim::damerau_levenshtein(&lower, &known.to_lowercase()) <= MAX_EDIT_DISTANCE
    };
    VITAL_TAGS
        .into_iter()
        .find(is_near)
        .map(|meant| phrase!("record-misspelt-tag", given = quoted(name), meant = meant))
}

/// Refuses a line of moves above the tags, and warns of a title that holds a move or an option among its words.
pub(super) fn for_title(title: &str, game: &Match) -> Result<Option<Phrase>, RecordError> {
    let is_move = |word: &&str| notation::read_move(game.layout(), word).is_ok_and(|read| !read.path().is_empty());
    let is_option = |word: &&str| word.split_once('=').is_some_and(|(key, _)| has_option(game, key));
    let mut warning = None;
    for (line, text) in (1_usize..).zip(title.lines()) {
        let text = notation::plain_text(text).to_lowercase();
        let is_separator = |character: char| " ,;.:()[]\"".contains(character);
        let words: Vec<&str> =
            text.split(is_separator).filter(|word| word.contains(|c: char| !c.is_ascii_digit())).collect();
        if !words.is_empty() && words.iter().all(is_move) {
            return Err(RecordError::MovesAboveTags(line));
        } else if words.iter().any(|word| is_move(word) || is_option(word)) {
            warning.get_or_insert(phrase!("record-title-skipped", line = line));
        }
    }
    Ok(warning)
}

/// A warning if the moves end with a `result` that the game has not reached.
pub(super) fn for_result(result: &str, game: &Match) -> Option<Phrase> {
    (result != "*" && game.outcome().is_none()).then(|| phrase!("record-early-result", given = quoted(result)))
}
