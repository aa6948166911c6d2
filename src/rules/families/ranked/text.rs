//! Reads a position's text, and refuses one that cannot be played.

use super::{Piece, Position, Variant, bit};
use crate::{
    i18n::Phrase,
    rules::{
        Face, Point, Seat, SetupError,
        board::Board,
        notation::{self, Glyph, bad_piece},
    },
};

pub(super) struct PlacedPiece {
    pub point: Point,
    pub piece: Piece,
    pub is_face_down: bool,
}

/// The pieces in a position's text, and the seat to move.
pub(super) fn read_pieces(variant: &Variant, text: &str) -> Result<(Vec<PlacedPiece>, Seat), SetupError> {
    let layout = &variant.board.layout;
    let marks = if variant.is_shuffled { Face::FACE_DOWN.to_string() } else { String::new() };
    let (glyphs, to_move) = notation::read_position(layout, 2, &marks, text)?;
    let place = |glyph: Glyph| {
        let letters: String = variant.kinds.iter().map(|kind| kind.letter).collect();
        let unknown = || bad_piece(layout, glyph, phrase!("piece-letter", letters = letters));
        let piece = variant.piece(glyph.letter).ok_or_else(unknown)?;
        Ok(PlacedPiece { point: glyph.point, piece, is_face_down: glyph.mark.is_some() })
    };
    Ok((glyphs.into_iter().map(place).collect::<Result<_, SetupError>>()?, to_move))
}

impl Position {
    pub fn read(variant: &'static Variant, text: &str) -> Result<Self, SetupError> {
        let (pieces, to_move) = read_pieces(variant, text)?;
        let mut position = Self::empty(variant, to_move);
        for placed in &pieces {
            if placed.is_face_down {
                position.put_face_down(placed.piece, placed.point);
            } else {
                position.put(placed.piece, placed.point);
            }
        }
        let fault = Seat::all(2).find_map(|seat| fault_of_army(variant, &pieces, seat));
        if let Some(cause) = fault.or_else(|| position.fault_of_kings()) {
            return Err(SetupError::BadPosition(cause));
        }
        notation::check_counts(2, to_move, |seat| position.piece_counts(seat))?;
        Ok(position)
    }

    fn fault_of_kings(&self) -> Option<Phrase> {
        let waiting = self.to_move().rival();
        if self.kings_face() {
            return Some(phrase!("position-kings-facing", general = self.variant.has_general()));
        }
        self.is_in_check(waiting).then(|| phrase!("position-in-check", seat = waiting.number()))
    }
}

fn fault_of_army(variant: &Variant, pieces: &[PlacedPiece], seat: Seat) -> Option<Phrase> {
    let of_kind = |kind: usize| pieces.iter().filter(move |placed| placed.piece == Piece::new(kind, seat));
    let is_excess = |&kind: &usize| of_kind(kind).count() > variant.counts[Piece::new(kind, seat).index()].into();
    if let Some(kind) = (0..variant.kinds.len()).find(is_excess) {
        return Some(variant.kinds[kind].too_many(seat));
    }
    let general = variant.has_general();
    match of_kind(variant.king?).next() {
        None => Some(phrase!("position-no-king", seat = seat.number(), general = general)),
        Some(king) => (variant.board.palaces[seat.index()] & bit(king.point) == 0)
            .then(|| phrase!("position-king-outside", seat = seat.number(), general = general)),
    }
}
