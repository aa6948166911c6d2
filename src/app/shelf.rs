//! What lists of games know about each one. `build.rs` reads it from the game's folder, so nothing is parsed to list it.

use crate::{i18n::Phrase, rules::GameRules};

const LABELS: &[ShelfLabel] = game_list!("shelf");

/// A game's `[shelf]` table, and the ids of its lessons.
pub struct ShelfLabel {
    pub id: &'static str,
    pub family: Family,
    /// Its Chinese names in pinyin, without tones.
    pub pinyin: &'static str,
    /// The length of a usual game.
    pub minutes: u32,
    /// Whether it is one of the first few games, which lead every list.
    pub is_at_front: bool,
    pub lessons: &'static [&'static str],
}

/// A kind of game, as a player would group them. It says nothing of the engine that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Family {
    Alignment,
    Mills,
    Hunts,
    Blockade,
    Sandwich,
    Surround,
    Leaping,
    TakeAway,
    Crossing,
    Xiangqi,
    Ranks,
    Sowing,
    Blocks,
    Solitaire,
}

impl Family {
    /// Its name, and a line on what its games share.
    pub fn words(self) -> [Phrase; 2] {
        match self {
            Self::Alignment => [phrase!("shelf-alignment"), phrase!("shelf-alignment-words")],
            Self::Mills => [phrase!("shelf-mills"), phrase!("shelf-mills-words")],
            Self::Hunts => [phrase!("shelf-hunts"), phrase!("shelf-hunts-words")],
            Self::Blockade => [phrase!("shelf-blockade"), phrase!("shelf-blockade-words")],
            Self::Sandwich => [phrase!("shelf-sandwich"), phrase!("shelf-sandwich-words")],
            Self::Surround => [phrase!("shelf-surround"), phrase!("shelf-surround-words")],
            Self::Leaping => [phrase!("shelf-leaping"), phrase!("shelf-leaping-words")],
            Self::TakeAway => [phrase!("shelf-take-away"), phrase!("shelf-take-away-words")],
            Self::Crossing => [phrase!("shelf-crossing"), phrase!("shelf-crossing-words")],
            Self::Ranks => [phrase!("shelf-ranks"), phrase!("shelf-ranks-words")],
            Self::Xiangqi => [phrase!("shelf-xiangqi"), phrase!("shelf-xiangqi-words")],
            Self::Sowing => [phrase!("shelf-sowing"), phrase!("shelf-sowing-words")],
            Self::Blocks => [phrase!("shelf-blocks"), phrase!("shelf-blocks-words")],
            Self::Solitaire => [phrase!("shelf-solitaire"), phrase!("shelf-solitaire-words")],
        }
    }
}

pub fn label(game: &dyn GameRules) -> &'static ShelfLabel {
    LABELS.iter().find(|label| label.id == game.info().id).unwrap_or(&LABELS[0])
}
