//! Finds the moves among a record's words.
//!
//! Peg solitaire names its holes by numbers, so a number is dropped only where it can be nothing but a move
//! number. Any other word is passed on as a move, for the rules to play or to refuse with its line.

use super::{MAX_MOVES, RecordError, lexer::Word};
use crate::rules::{Layout, notation};

/// The result markers that chess players write after the last move.
const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "0-0", "*"];

pub(super) struct WrittenMove {
    pub text: String,
    pub line: usize,
    /// The index of its first word.
    pub first_word: usize,
}

#[derive(Default)]
pub(super) struct Movetext {
    pub moves: Vec<WrittenMove>,
    pub result: Option<String>,
}

pub(super) fn read(words: Vec<Word>, layout: &Layout) -> Result<Movetext, RecordError> {
    let mut words = join_halves(words);
    let result = words.pop_if(|(_, word)| RESULTS.contains(&word.text.as_str())).map(|(_, word)| word.text);
    let mut moves: Vec<WrittenMove> = Vec::new();
    let mut rest = words.as_slice();
    while let [(first_word, word), after @ ..] = rest {
        rest = after;
        let points_after = run_of_points(after, moves.len(), layout);
        if is_move_number(word, after.first().map(|(_, next)| next), points_after.len(), moves.len(), layout) {
            continue;
        }
        let text = match points_after[..] {
            _ if !is_point(word, layout) => word.text.clone(),
            [to] => format!("{}-{to}", word.text),
            // This could be a chain or several moves, so it is passed on as written, to be refused.
            _ => [&[word.text.as_str()], &points_after[..]].concat().join(" "),
        };
        if is_point(word, layout) {
            rest = &after[points_after.len()..];
        }
        for text in split_removals(text, layout) {
            if moves.len() == MAX_MOVES {
                return Err(RecordError::TooManyMoves);
            }
            moves.push(WrittenMove { text, line: word.line, first_word: *first_word });
        }
    }
    Ok(Movetext { moves, result })
}

/// Splits a move that has its removals written on to it, as mill players do: `d1-g1xd6`.
fn split_removals(text: String, layout: &Layout) -> Vec<String> {
    let Some((played, removed)) = text.split_once(['x', 'X']) else { return vec![text] };
    let names = removed.split(['x', 'X']);
    if !played.contains(['@', '-']) || !names.clone().all(|name| layout.find(name).is_some()) {
        return vec![text];
    }
    [played.to_owned()].into_iter().chain(names.map(|name| format!("x{name}"))).collect()
}

/// The most points that an error quotes from a run that is not a move.
const MAX_QUOTED_POINTS: usize = 8;

/// The names of points with which `words` begin, with only spaces between. The next move's number ends the run.
fn run_of_points<'a>(words: &'a [(usize, Word)], moves_so_far: usize, layout: &Layout) -> Vec<&'a str> {
    let mut run = Vec::new();
    for (_, word) in words.iter().take(MAX_QUOTED_POINTS) {
        let is_next_number = !run.is_empty() && word.is_ordinal && word.text == (moves_so_far + 2).to_string();
        if !word.follows_space || !is_point(word, layout) || is_next_number {
            break;
        }
        run.push(word.text.as_str());
    }
    run
}

fn is_number(word: &Word) -> bool {
    word.text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_point(word: &Word, layout: &Layout) -> bool {
    !word.text.contains('-') && layout.find(&word.text).is_some()
}

/// Whether `word` is a move number. `points_after` counts the point names that follow it with only spaces between.
fn is_move_number(word: &Word, next: Option<&Word>, points_after: usize, moves_so_far: usize, layout: &Layout) -> bool {
    if !is_number(word) {
        return false;
    }
    let is_due = word.text.parse().is_ok_and(|number: usize| number <= moves_so_far + 1);
    let precedes_move = next.is_some_and(|next| !is_number(next));
    if word.is_ordinal {
        return is_due || precedes_move || !is_point(word, layout);
    }
    let has_numbered_points = layout.points().next().is_some_and(|point| layout.name(point).parse::<u8>().is_ok());
    match points_after {
        0 if has_numbered_points => is_due && precedes_move,
        0 => precedes_move || is_due && next.is_none(),
        2 => is_due || !has_numbered_points,
        _ => false,
    }
}

/// Joins the words of a move that is written with spaces, such as `a1 to a2`, and drops bullets and marks such as
/// `!?`. Each word comes with the index that its first part had.
fn join_halves(words: Vec<Word>) -> Vec<(usize, Word)> {
    let mut joined: Vec<(usize, Word)> = Vec::new();
    let mut follows_bullet = false;
    for (index, mut word) in words.into_iter().enumerate() {
        // A bullet separates two moves, as a comma does.
        if follows_bullet {
            word.follows_space = false;
            follows_bullet = false;
        }
        let is_connector = ["to", "x"].iter().any(|connector| word.text.eq_ignore_ascii_case(connector));
        word.text = if is_connector { "-".to_owned() } else { notation::bare_move(&word.text) };
        let is_glyph = word.text.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
        if word.text.is_empty() || is_glyph {
            continue;
        }
        let continues = |last: &Word| {
            last.text.ends_with('-') || word.text.starts_with('-') && word.follows_space && !last.is_ordinal
        };
        match joined.last_mut().filter(|(_, last)| continues(last)) {
            Some((_, last)) => last.text += &word.text,
            None if word.text == "-" || word.text == "•" => follows_bullet = true,
            None => joined.push((index, word)),
        }
    }
    joined
}
