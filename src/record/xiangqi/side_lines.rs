//! Rewrites comments and side lines from one notation to another, which takes playing their moves.

use super::{Item, moves::FirstRank};
use crate::rules::{GameState, Move, notation::plain};

pub(super) struct Transcriber<'a> {
    pub first_rank: FirstRank,
    /// The new text of a move that is about to be played in a position.
    pub write: &'a dyn Fn(&dyn GameState, &Move) -> String,
    /// The line of the first move that could not be played. The rest of its side line becomes a comment.
    pub cut_at: Option<usize>,
}

impl Transcriber<'_> {
    /// A comment or a side line, with its brackets. A side line begins at `before`, or nowhere if it follows no move.
    pub fn note(&mut self, item: &Item, before: Option<&dyn GameState>) -> String {
        let Item::SideLine(items) = item else { return comment(&words(std::slice::from_ref(item))) };
        let first_word = items.iter().find(|item| matches!(item, Item::Move { .. }));
        // Round brackets often hold a remark.
        let Some(before) = before.filter(|_| matches!(first_word, Some(Item::Move { written: Some(_), .. }))) else {
            return comment(&words(items));
        };
        let mut state = before.duplicate();
        let mut previous = None;
        let mut parts = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let Item::Move { line, written, .. } = item else {
                parts.push(self.note(item, previous.as_deref()));
                continue;
            };
            let attempt = written.and_then(|written| written.resolve(state.as_ref(), self.first_rank).ok());
            let mut next = state.duplicate();
            let Some(played) = attempt.filter(|attempt| next.play(attempt).is_ok()) else {
                self.cut_at = self.cut_at.or(written.map(|_| *line));
                parts.push(comment(&words(&items[index..])));
                break;
            };
            parts.push((self.write)(state.as_ref(), &played));
            previous = Some(state);
            state = next;
        }
        if previous.is_some() { format!("({})", parts.join(" ")) } else { parts.join(" ") }
    }
}

/// The items as they were written, without move numbers.
fn words(items: &[Item]) -> String {
    let word = |item: &Item| match item {
        Item::Move { text, .. } | Item::Comment(text) => text.clone(),
        Item::SideLine(inner) => format!("({})", words(inner)),
    };
    items.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// Puts text in braces. Its own braces would end the comment early, so they become round brackets.
pub(super) fn comment(text: &str) -> String {
    let safe = |character: char| match plain(character) {
        '{' => '(',
        '}' => ')',
        _ => character,
    };
    format!("{{{}}}", text.chars().map(safe).collect::<String>())
}
