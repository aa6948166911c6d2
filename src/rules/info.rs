//! A game's id, its names and its kinds of piece.

use super::Seat;
use crate::i18n::Phrase;

pub struct GameInfo {
    pub id: &'static str,
    /// The kinds of piece, if the game has several. Ranked kinds are listed from the strongest down.
    pub kinds: &'static [PieceKind],
}

/// The description of a kind of piece, shown to players who are new to it.
#[derive(Debug, PartialEq, Eq)]
pub struct PieceKind {
    /// The piece's letter in the notation, in upper case.
    pub letter: char,
    pub id: &'static str,
    /// The Chinese characters on the piece, for seat 1 and for seat 2.
    pub chinese_names: [&'static str; 2],
    pub rank: Option<u8>,
}

impl PieceKind {
    pub fn name(&self) -> Phrase {
        Self::name_of(self.id)
    }

    /// The characters on a seat's piece. Partners' are the same.
    pub fn chinese_name(&self, seat: Seat) -> &'static str {
        self.chinese_names[seat.index() % self.chinese_names.len()]
    }

    /// The one character that stands for its name on a small tile, as players abbreviate it.
    pub fn short_chinese_name(&self) -> String {
        let mut characters = self.chinese_names[0].chars();
        let is_officer = self.rank.is_some_and(|rank| rank > 1);
        (if is_officer || self.id == "bomb" { characters.next() } else { characters.last() }).into_iter().collect()
    }

    /// The last word of its id, by which kinds in several games share a picture.
    pub fn short_id(&self) -> &'static str {
        self.id.rsplit('-').next().unwrap_or(self.id)
    }

    /// Whether messages call it a general, where they would otherwise say "king".
    pub fn is_general(&self) -> bool {
        self.short_id() == "general"
    }

    pub(super) fn name_of(id: &str) -> Phrase {
        Phrase::new(format!("kind-{id}"))
    }

    pub(super) fn too_many(&self, seat: Seat) -> Phrase {
        phrase!("position-too-many-of", seat = seat.number(), letter = self.letter, name = self.name())
    }

    /// A clause that describes how the piece moves.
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

    /// A sentence that states the aim of the game.
    pub fn aim(&self) -> Phrase {
        Phrase::new(format!("game-{}-aim", self.id))
    }

    /// A summary of the number of players and the length of a game.
    pub fn scope(&self) -> Phrase {
        Phrase::new(format!("game-{}-scope", self.id))
    }

    pub fn kind(&self, letter: char) -> Option<&'static PieceKind> {
        self.kinds.iter().find(|kind| kind.letter.eq_ignore_ascii_case(&letter))
    }
}
