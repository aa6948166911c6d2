//! A seat's private guesses at unknown pieces. They are kept in a tag of the record, so that they are saved.

use std::collections::BTreeMap;

use super::command::CommandError;
use crate::{
    record::Record,
    rules::{PieceId, Place, Seat, Viewer, notation},
};

fn tag_name(seat: Seat) -> String {
    format!("Guesses{seat}")
}

/// The tag holds pairs such as `a7=M`: a piece's starting point, and a letter.
pub(super) fn read(record: &Record, seat: Seat) -> BTreeMap<PieceId, char> {
    let read_pair = |pair: &str| {
        let (start, letter) = pair.split_once('=')?;
        Some((PieceId::on(record.game.layout().find(start)?), letter.parse().ok()?))
    };
    record.tag(&tag_name(seat)).unwrap_or_default().split_whitespace().filter_map(read_pair).collect()
}

/// Sets or clears the seat's guess at the unknown piece on `point`.
pub(super) fn set(record: &mut Record, seat: Seat, point: &str, letter: Option<char>) -> Result<(), CommandError> {
    let (layout, view) = (record.game.layout(), record.game.view(Viewer::Seat(seat)));
    let piece = view.piece_at(notation::read_point(layout, point)?).filter(|piece| !piece.face.is_known());
    let piece = piece.ok_or(CommandError::NotNow)?;
    let mut guesses = read(record, seat);
    match letter {
        Some(letter) if record.game.game().info().kind(letter).is_none() => return Err(CommandError::NotNow),
        Some(letter) => guesses.insert(piece.id, letter),
        None => guesses.remove(&piece.id),
    };
    let write_pair = |(id, letter): (PieceId, char)| match id.start {
        Place::Point(start) => Some(format!("{}={letter}", layout.name(start))),
        Place::Tray(_) | Place::Hand(_) => None,
    };
    let pairs: Vec<String> = guesses.into_iter().filter_map(write_pair).collect();
    record.set_tag(&tag_name(seat), &pairs.join(" "));
    Ok(())
}
