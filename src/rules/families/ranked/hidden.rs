//! Face-down pieces: dealing them, turning them, and the position as far as a player can know it.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{Piece, Position, Variant, bit};
use crate::rules::{Face, Point, View};

/// The text of a start with the variant's pieces shuffled and face down.
pub(super) fn deal(variant: &Variant, seed: u64) -> String {
    let mut letters: Vec<char> = variant.start.chars().filter(char::is_ascii_alphabetic).collect();
    letters.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut text = String::new();
    for character in variant.start.chars() {
        if character.is_ascii_alphabetic() {
            text.push(Face::FACE_DOWN);
            text.extend(letters.pop());
        } else {
            text.push(character);
        }
    }
    text
}

impl Position {
    /// The position that a view shows. Any piece that it does not show, on the board or taken, counts as unturned.
    /// Only [`Self::turn_as`] may turn its pieces.
    pub fn from_view(variant: &'static Variant, view: &View) -> Self {
        let mut position = Self::empty(variant, view.to_move);
        position.unturned = variant.counts;
        for shown in &view.pieces {
            match variant.piece(shown.face.letter).filter(|_| shown.face.mark != Some(Face::FACE_DOWN)) {
                Some(piece) => {
                    position.unturned[piece.index()] = position.unturned[piece.index()].saturating_sub(1);
                    if let Some(point) = shown.point() {
                        position.put(piece, point);
                    }
                }
                None => position.face_down |= shown.point().map_or(0, bit),
            }
        }
        if position.face_down == 0 {
            position.unturned = [0; Piece::COUNT];
        }
        position
    }

    pub fn face_down(&self) -> u128 {
        self.face_down
    }

    /// How many of each piece are face down, by [`Piece::index`].
    pub fn unturned(&self) -> &[u8; Piece::COUNT] {
        &self.unturned
    }

    /// The unturned pieces, kind by kind. It is empty unless there is one for each face-down point.
    pub(super) fn unturned_faces(&self) -> Vec<Face> {
        let copies = |piece: Piece| vec![self.variant.face(piece); self.unturned[piece.index()].into()];
        let faces: Vec<Face> = Piece::all(self.variant.kinds.len()).flat_map(copies).collect();
        if faces.len() == self.face_down.count_ones() as usize { faces } else { Vec::new() }
    }

    pub(super) fn put_face_down(&mut self, piece: Piece, point: Point) {
        self.cells[point.index()] = piece;
        self.face_down |= bit(point);
        self.unturned[piece.index()] += 1;
    }

    /// Plays the turning of the piece on `point`, as if it were `piece`.
    pub fn turn_as(&mut self, point: Point, piece: Piece) {
        self.face_down &= !bit(point);
        self.unturned[piece.index()] = self.unturned[piece.index()].saturating_sub(1);
        self.put(piece, point);
        self.pass();
    }

    /// Plays the turning of the piece on `point`. The game's first gives its colour to the seat that turns it.
    pub(super) fn turn(&mut self, point: Point) {
        let is_first = self.unturned == self.variant.counts;
        if is_first && self.cells[point.index()].owner() != self.to_move {
            self.cells = self.cells.map(Piece::opposite);
        }
        self.turn_as(point, self.cells[point.index()]);
    }
}
