//! A four-nation position's text. Each piece is its seat's digit and its rank's letter, as in `3M`.

use super::{
    CROSS_MAP, empty_board,
    position::{LAST_PASS, Position},
};
use crate::{
    i18n::{Phrase, quoted},
    rules::{
        Face, Options, Seat, SetupError,
        games::luzhanqi::{KINDS, MAX_SEATS, Rank, Unit},
        notation::{self, bad_piece},
    },
};

const PASSES: &str = "passes=";

pub(super) fn face(unit: Unit) -> Face {
    Face { mark: Some(unit.owner.digit()), ..Face::new(unit.owner, unit.rank.letter()) }
}

/// What follows the seat to move: each seat's passes, once there are any.
pub(super) fn fields(position: &Position) -> String {
    if position.passes == [0; MAX_SEATS] {
        return String::new();
    }
    let counts: Vec<String> = position.seats().map(|seat| position.passes[seat.index()].to_string()).collect();
    format!("{PASSES}{}", counts.join(","))
}

pub(super) fn read(options: &Options, text: &str) -> Result<Position, SetupError> {
    let bad = |cause: Phrase| Err(SetupError::BadPosition(cause));
    let (layout, mut board) = (&CROSS_MAP.layout, empty_board(options));
    let text = notation::plain_text(text);
    let (text, passes) = text.split_once(PASSES).map_or((text.as_str(), None), |(text, passes)| (text, Some(passes)));
    let (glyphs, to_move) = notation::read_position(layout, board.seats, "1234", text)?;
    board.to_move = to_move;
    for glyph in glyphs {
        let owner = glyph.mark.and_then(|digit| Seat::parse(&digit.to_string(), board.seats));
        let Some((owner, rank)) = owner.zip(Rank::from_letter(glyph.letter)) else {
            return Err(bad_piece(layout, glyph, phrase!("piece-seat-and-letter", seats = board.seats)));
        };
        board.put(glyph.point, Unit::new(owner, rank));
        if board.count(owner, rank) > rank.per_side() {
            return bad(KINDS[rank as usize].too_many(owner));
        }
    }
    let mut position = Position::new(board, options);
    if let Some(seat) =
        position.seats().find(|&seat| position.is_in(seat) && position.board.count(seat, Rank::Flag) == 0)
    {
        return bad(phrase!("position-no-flag", seat = seat.number()));
    } else if !position.is_in(to_move) {
        return bad(phrase!("position-seat-is-out", seat = to_move.number()));
    }
    if let Some(given) = passes {
        position.passes = read_passes(&position, given.trim()).ok_or_else(|| {
            SetupError::BadPosition(phrase!("position-passes", given = quoted(given), seats = position.board.seats))
        })?;
    }
    Ok(position)
}

fn read_passes(position: &Position, given: &str) -> Option<[u8; MAX_SEATS]> {
    let counts: Vec<u8> = given.split(',').map(|count| count.parse::<u8>().ok()).collect::<Option<_>>()?;
    let fits = |(seat, &count): (Seat, &u8)| count < LAST_PASS || count == LAST_PASS && !position.is_in(seat);
    let is_valid =
        position.allows_skips && counts.len() == position.board.seats && position.seats().zip(&counts).all(fits);
    is_valid.then(|| std::array::from_fn(|index| counts.get(index).copied().unwrap_or(0)))
}
