//! A game's id, its names and its kinds of piece.

use super::Seat;
use crate::i18n::Phrase;

pub struct GameInfo {
    pub id: &'static str,
    /// The kinds of piece, where they differ. From the strongest down, where they are ranked.
    pub kinds: &'static [PieceKind],
}

/// A kind of piece, for people who have not met it.
#[derive(Debug, PartialEq, Eq)]
pub struct PieceKind {
    /// In upper case.
    pub letter: char,
    pub id: &'static str,
    /// What is written on it, for seat 1 and for seat 2.
    pub chinese_names: [&'static str; 2],
    pub rank: Option<u8>,
}

impl PieceKind {
    pub fn name(&self) -> Phrase {
        Self::name_of(self.id)
    }

    pub(super) fn name_of(id: &str) -> Phrase {
        Phrase::new(format!("kind-{id}"))
    }

    pub(super) fn too_many(&self, seat: Seat) -> Phrase {
        phrase!("position-too-many-of", seat = seat.number(), letter = self.letter, name = self.name())
    }

    /// How it moves, as a clause.
    pub fn how(&self) -> Phrase {
        Self::how_of(self.id)
    }

    pub(super) fn how_of(id: &str) -> Phrase {
        Phrase::new(format!("kind-{id}-how"))
    }
}

impl GameInfo {
    pub fn name(&self) -> Phrase {
        Phrase::new(format!("game-{}", self.id))
    }

    /// In a sentence.
    pub fn aim(&self) -> Phrase {
        Phrase::new(format!("game-{}-aim", self.id))
    }

    /// How many play, and for how long.
    pub fn scope(&self) -> Phrase {
        Phrase::new(format!("game-{}-scope", self.id))
    }

    pub fn kind(&self, letter: char) -> Option<&'static PieceKind> {
        self.kinds.iter().find(|kind| kind.letter.eq_ignore_ascii_case(&letter))
    }
}
