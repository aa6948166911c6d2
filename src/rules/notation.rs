//! Positions and moves as text.

use thiserror::Error;

use super::{Layout, Move, Point, Seat, SetupError, View};

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum NotationError {
    #[error("the board has no point named {0:?}")]
    UnknownPoint(String),
    #[error("a move is written from-to, such as n1-m6")]
    NotAMove,
}

/// The ASCII character that a word processor or a Chinese keyboard stands in for.
pub fn plain(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => '-',
        '“' | '”' | '„' => '"',
        '【' => '[',
        '】' => ']',
        '。' => '.',
        '、' => ',',
        '\u{feff}' | '\u{200b}' => ' ',
        '\n' => '\n',
        other if other.is_whitespace() => ' ',
        other => other,
    }
}

pub fn plain_text(text: &str) -> String {
    text.chars().map(plain).collect()
}

pub fn read_move(layout: &Layout, text: &str) -> Result<Move, NotationError> {
    let text = plain_text(text);
    let text = text.trim();
    let point = |name: &str| layout.find(name.trim()).ok_or_else(|| NotationError::UnknownPoint(name.to_owned()));
    if text.eq_ignore_ascii_case("pass") {
        Ok(Move::Pass)
    } else if let Some(name) = text.strip_prefix('@') {
        point(name).map(Move::Place)
    } else if let Some(name) = text.strip_prefix('^') {
        point(name).map(Move::Turn)
    } else if text.contains('-') && !text.split('-').any(str::is_empty) {
        let path: Vec<Point> = text.split('-').map(point).collect::<Result<_, _>>()?;
        Move::along(&path).ok_or(NotationError::NotAMove)
    } else {
        Err(NotationError::NotAMove)
    }
}

/// The move, with its route if it carries one.
pub fn write_move(layout: &Layout, written: &Move) -> String {
    match written {
        Move::Go { .. } => written.path().iter().map(|&point| layout.name(point)).collect::<Vec<_>>().join("-"),
        Move::Place(point) => format!("@{}", layout.name(*point)),
        Move::Turn(point) => format!("^{}", layout.name(*point)),
        Move::Pass => "pass".to_owned(),
    }
}

/// The character that stands for whatever is on `point`.
pub fn letter_at(view: &View, point: Point) -> char {
    view.piece_at(point).map_or('.', |piece| piece.letter)
}

pub fn write_position(layout: &Layout, view: &View) -> String {
    let row_text = |row: &Vec<Point>| row.iter().map(|&point| letter_at(view, point)).collect::<String>();
    let rows: Vec<String> = layout.rows().iter().map(row_text).collect();
    format!("{} {}", rows.join("/"), view.to_move)
}

/// Checks a position's shape, and gives the letter on each occupied point and the seat to move.
pub(super) fn read_position(
    layout: &Layout,
    seats: usize,
    text: &str,
) -> Result<(Vec<(Point, char)>, Seat), SetupError> {
    let bad = SetupError::BadPosition;
    let text = plain_text(text);
    let [board, seat] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(bad("it must be the rows joined by '/', a space, and the seat to move".to_owned()));
    };
    let rows: Vec<&str> = board.split('/').collect();
    if rows.len() != layout.rows().len() {
        return Err(bad(format!("the board has {} rows, not {}", layout.rows().len(), rows.len())));
    }
    let mut letters = Vec::new();
    for (number, (row, points)) in (1..).zip(rows.iter().zip(layout.rows())) {
        let length = row.chars().count();
        if length != points.len() {
            return Err(bad(format!("row {number} from the top must be {} long, not {length}", points.len())));
        }
        letters.extend(points.iter().copied().zip(row.chars()).filter(|&(_, letter)| letter != '.'));
    }
    let to_move =
        Seat::parse(seat, seats).ok_or_else(|| bad(format!("the seat to move must be 1 to {seats}, not {seat:?}")))?;
    Ok((letters, to_move))
}
