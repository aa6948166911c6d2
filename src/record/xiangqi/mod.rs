//! Xiangqi games in other programs' formats: PGN in its several notations, WXF files, plain lists of moves, and DhtmlXQ.
//!
//! `lexer` and `dhtml` turn text into [`RawGame`]s, and `read` checks one against the rules.

mod dhtml;
mod encoding;
mod lexer;
mod moves;
#[cfg(test)]
mod properties;
mod read;
mod repetition;
mod side_lines;
#[cfg(test)]
mod tests;
mod write;

use self::moves::WrittenMove;
pub use self::write::{PgnNotation, write_pgn};
pub(super) use self::{
    encoding::{binary_format, legacy_encoding},
    read::read,
};
use super::RecordError;

/// A game as it is written, not yet checked against the rules.
#[derive(Default)]
struct RawGame {
    tags: Vec<(String, String)>,
    /// The line of the FEN, if there is one.
    fen_line: usize,
    items: Vec<Item>,
    /// The result that ends the moves, as PGN spells it.
    result: Option<&'static str>,
    /// A line that was skipped as a title, though it has a move in it.
    doubtful_title: Option<usize>,
    /// The first thing that could not be read. It refuses this game, but not the others in its file.
    fault: Option<RecordError>,
}

enum Item {
    /// A word where a move should be. It is `None` if the word is in no notation.
    Move {
        text: String,
        line: usize,
        written: Option<WrittenMove>,
    },
    Comment(String),
    /// Moves that could have been played in place of the last one.
    SideLine(Vec<Item>),
}

impl RawGame {
    /// A tag's value, unless it is empty.
    fn tag(&self, name: &str) -> Option<&str> {
        let mut named = self.tags.iter().filter(|(known, _)| known.eq_ignore_ascii_case(name));
        named.next_back().map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    /// The moves of the main line.
    fn moves(&self) -> impl Iterator<Item = Option<&WrittenMove>> {
        self.items.iter().filter_map(|item| match item {
            Item::Move { written, .. } => Some(written.as_ref()),
            _ => None,
        })
    }
}

/// The ways of writing each result. One that begins with another comes before it.
const RESULTS: [(&str, &[&str]); 4] = [
    ("1-0", &["1-0", "1:0", "红先胜", "紅先勝", "红方胜", "紅方勝", "红胜", "紅勝", "黑先负", "黑先負"]),
    ("0-1", &["0-1", "0:1", "黑先胜", "黑先勝", "黑方胜", "黑方勝", "黑胜", "黑勝", "红先负", "紅先負"]),
    ("1/2-1/2", &["1/2-1/2", "½-½", "0.5-0.5", "红先和", "紅先和", "黑先和", "和棋", "和局"]),
    ("*", &["*"]),
];

/// The result with which `text` begins, as PGN spells it, and the number of its characters.
fn scan_result(text: &[char]) -> Option<(&'static str, usize)> {
    RESULTS.iter().find_map(|&(result, spellings)| {
        let spelling = spellings.iter().find(|spelling| starts_with(text, spelling))?;
        Some((result, spelling.chars().count()))
    })
}

/// Whether `text` begins with `prefix`, in either letter case.
fn starts_with(text: &[char], prefix: &str) -> bool {
    prefix.chars().enumerate().all(|(index, wanted)| text.get(index).is_some_and(|it| it.eq_ignore_ascii_case(&wanted)))
}
