//! Parsing and formatting of positions and moves.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{GameRules, GameState, Layout, Move, Point, Seat, SetupError, View, relative};
use crate::i18n::{Phrase, quoted};

/// The highest seat number, since a seat is written as one digit.
const MAX_SEATS: usize = 9;

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[error("{}", self.phrase())]
pub enum NotationError {
    /// A name that is no point of the board. `names` lists the board's first rows as examples.
    UnknownPoint {
        given: String,
        names: String,
    },
    NotAMove,
    /// Text that is in none of xiangqi's notations.
    NotAXiangqiMove,
    /// A move names its piece by a file or a place in a tandem, and none is there.
    NoSuchPiece,
    NoSuchTarget,
    /// A move that fits both of these.
    Ambiguous([String; 2]),
}

impl NotationError {
    pub fn ambiguous(layout: &Layout, first: &Move, second: &Move) -> Self {
        Self::Ambiguous([first, second].map(|meant| write_move(layout, meant)))
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::UnknownPoint { given, names } => {
                phrase!("notation-unknown-point", given = quoted(given), names = names)
            }
            Self::NotAMove => phrase!("notation-not-a-move"),
            Self::NotAXiangqiMove => phrase!("notation-not-a-xiangqi-move"),
            Self::NoSuchPiece => phrase!("notation-no-such-piece"),
            Self::NoSuchTarget => phrase!("notation-no-such-target"),
            Self::Ambiguous([first, second]) => phrase!("notation-ambiguous", first = first, second = second),
        }
    }
}

/// Normalises a full-width or typographic character, as from a Chinese keyboard or a word processor, to ASCII.
pub fn plain(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => '-',
        '“' | '”' | '„' => '"',
        '【' => '[',
        '】' => ']',
        '。' => '.',
        '、' => ',',
        '\u{feff}' | '\u{200b}' | '\u{fe0f}' => ' ',
        '\n' => '\n',
        other if other.is_whitespace() => ' ',
        other => other,
    }
}

pub fn plain_text(text: &str) -> String {
    text.chars().map(plain).collect()
}

pub fn read_point(layout: &Layout, name: &str) -> Result<Point, NotationError> {
    let unknown = || NotationError::UnknownPoint { given: name.to_owned(), names: first_rows(layout) };
    layout.find(plain_text(name).trim()).ok_or_else(unknown)
}

/// The point names of the top rows, enough to show the naming scheme.
fn first_rows(layout: &Layout) -> String {
    const ENOUGH_NAMES: usize = 6;
    let mut rows = Vec::new();
    let mut count = 0;
    for row in layout.rows() {
        if count >= ENOUGH_NAMES {
            rows.push("…".to_owned());
            break;
        }
        rows.push(row.iter().map(|&point| layout.name(point)).collect::<Vec<_>>().join(" "));
        count += row.len();
    }
    rows.join(" / ")
}

/// Ways of writing "to" between two points, the longest first. A Chinese keyboard's dash is two characters long.
const CONNECTORS: [&str; 17] =
    [" to ", "-->", "->", "=>", "--", "→", "⇒", "⟶", "➔", "➜", "➝", "➡", ">", "×", "~", "到", "至"];

/// Normalises a move's text: connectors become a plain dash, and annotations such as `!` and `?` are removed.
pub fn bare_move(text: &str) -> String {
    let text = CONNECTORS.iter().fold(plain_text(text), |text, connector| text.replace(connector, "-"));
    text.trim().trim_end_matches(['!', '?', '+', '#']).to_owned()
}

/// Parses a move whose points are separated by a capture sign, such as `a1xa3`.
fn read_capture(layout: &Layout, text: &str) -> Option<Move> {
    let path: Option<Vec<Point>> = text.split(['x', 'X', ':']).map(|name| layout.find(name.trim())).collect();
    Move::along(&path?)
}

pub fn read_move(layout: &Layout, text: &str) -> Result<Move, NotationError> {
    if let Some(point) =
        plain_text(text).trim().strip_prefix(['x', 'X', '×']).and_then(|name| layout.find(&bare_move(name)))
    {
        return Ok(Move::Remove(point));
    }
    let text = bare_move(text);
    let resigning_seat = text.to_ascii_lowercase().strip_prefix("resign").and_then(|seat| Seat::parse(seat, MAX_SEATS));
    let point = |name: &str| read_point(layout, name);
    if text.eq_ignore_ascii_case("pass") {
        Ok(Move::Pass)
    } else if let Some(seat) = resigning_seat {
        Ok(Move::Resign(seat))
    } else if let Some(name) = text.strip_prefix('@') {
        point(name).map(Move::Place)
    } else if let Some(name) = text.strip_prefix('^') {
        point(name).map(Move::Turn)
    } else if text.contains('-') && !text.split('-').any(str::is_empty) {
        let path: Vec<Point> = text.split('-').map(point).collect::<Result<_, _>>()?;
        Move::along(&path).ok_or(NotationError::NotAMove)
    } else {
        read_capture(layout, &text).ok_or(NotationError::NotAMove)
    }
}

/// Parses a move in any notation that the game has. Some name a piece by where it stands, and so need the position.
pub fn read_move_in(game: &dyn GameRules, state: &dyn GameState, text: &str) -> Result<Move, NotationError> {
    if !game.has_xiangqi_notation() {
        return read_move(state.layout(), text);
    }
    match relative::read(state, text).unwrap_or_else(|| read_move(state.layout(), text)) {
        Err(NotationError::NotAMove) => Err(NotationError::NotAXiangqiMove),
        read => read,
    }
}

/// Formats a move, with its route if it has one.
pub fn write_move(layout: &Layout, written: &Move) -> String {
    let mut text = String::new();
    push_move(&mut text, layout, written);
    text
}

/// The moves' texts, separated by spaces.
pub fn write_moves(layout: &Layout, moves: &[Move]) -> String {
    let mut text = String::with_capacity(12 * moves.len());
    for written in moves {
        if !text.is_empty() {
            text.push(' ');
        }
        push_move(&mut text, layout, written);
    }
    text
}

fn push_move(text: &mut String, layout: &Layout, written: &Move) {
    match written {
        Move::Go { from, to, via } => {
            text.push_str(layout.name(*from));
            for &landing in via.0.iter().chain([to]) {
                text.push('-');
                text.push_str(layout.name(landing));
            }
        }
        Move::Place(point) => text.extend(["@", layout.name(*point)]),
        Move::Turn(point) => text.extend(["^", layout.name(*point)]),
        Move::Remove(point) => text.extend(["x", layout.name(*point)]),
        Move::Pass => text.push_str("pass"),
        Move::Resign(seat) => text.push_str(&format!("resign{seat}")),
    }
}

/// The text for `point`: a piece's mark and letter, the height of a stack, or `.` if it is empty.
pub fn text_at(view: &View, point: Point) -> String {
    if let Some(heaps) = &view.heaps {
        return heaps.text_at(point);
    }
    match (view.piece_at(point), view.stack_at(point).count()) {
        (None, _) => ".".to_owned(),
        (Some(piece), 1) => piece.face.mark.into_iter().chain([piece.face.letter]).collect(),
        (_, height) => height.to_string(),
    }
}

/// As [`text_at`], but a piece that covers several points is written on each.
pub fn text_over(layout: &Layout, view: &View, point: Point) -> String {
    text_at(view, view.piece_over(layout, point).and_then(|piece| piece.point()).unwrap_or(point))
}

pub fn write_position(layout: &Layout, view: &View) -> String {
    let separator = if view.heaps.is_some() { "," } else { "" };
    let row_text =
        |row: &Vec<Point>| row.iter().map(|&point| text_over(layout, view, point)).collect::<Vec<_>>().join(separator);
    let scores = view.heaps.as_ref().map(|heaps| format!("score={},{}", heaps.stores[0], heaps.stores[1]));
    let rows: Vec<String> = layout.rows().iter().map(row_text).collect();
    format!("{} {} {}", rows.join("/"), view.to_move, scores.as_ref().unwrap_or(&view.fields)).trim_end().to_owned()
}

/// An occupied point, as parsed from a position's text.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub point: Point,
    pub mark: Option<char>,
    pub letter: char,
}

/// Checks a position's shape, and gives its pieces and the seat to move.
/// `marks` are the characters that may stand before a letter.
pub(super) fn read_position(
    layout: &Layout,
    seats: usize,
    marks: &str,
    text: &str,
) -> Result<(Vec<Glyph>, Seat), SetupError> {
    let bad = SetupError::BadPosition;
    let text = plain_text(text);
    let [board, seat] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(bad(phrase!("position-shape")));
    };
    let rows: Vec<&str> = board.split('/').collect();
    if rows.len() != layout.rows().len() {
        return Err(bad(phrase!("position-rows", expected = layout.rows().len(), found = rows.len())));
    }
    let mut glyphs = Vec::new();
    for (number, (row, points)) in (1_usize..).zip(rows.iter().zip(layout.rows())) {
        let mut characters = row.chars().peekable();
        let next_cell = || {
            let mark = characters.next_if(|&mark| marks.contains(mark));
            characters.next().or(mark).map(|letter| (mark, letter))
        };
        let cells: Vec<(Option<char>, char)> = std::iter::from_fn(next_cell).collect();
        if cells.len() != points.len() {
            return Err(bad(phrase!("position-row", row = number, expected = points.len(), found = cells.len())));
        }
        let occupied = points.iter().zip(cells).filter(|&(_, cell)| cell != (None, '.'));
        glyphs.extend(occupied.map(|(&point, (mark, letter))| Glyph { point, mark, letter }));
    }
    let to_move =
        Seat::parse(seat, seats).ok_or_else(|| bad(phrase!("position-seat", seats = seats, given = quoted(seat))))?;
    Ok((glyphs, to_move))
}

pub(super) fn bad_piece(layout: &Layout, glyph: Glyph, expected: Phrase) -> SetupError {
    SetupError::BadPosition(phrase!(
        "position-piece",
        given = quoted(glyph.letter),
        point = layout.name(glyph.point),
        expected = expected
    ))
}

/// Refuses a seat with too many pieces, or with none when it is not to move.
/// `count` gives the number that a seat has, and the most that it may have.
pub(super) fn check_counts(
    seats: usize,
    to_move: Seat,
    count: impl Fn(Seat) -> (usize, usize),
) -> Result<(), SetupError> {
    let count_error = |seat: Seat| match count(seat) {
        (0, _) if seat != to_move => Some(phrase!("position-no-pieces", seat = seat.number())),
        (found, most) => {
            (found > most).then(|| phrase!("position-too-many", seat = seat.number(), found = found, most = most))
        }
    };
    Seat::all(seats).find_map(count_error).map_or(Ok(()), |cause| Err(SetupError::BadPosition(cause)))
}
