//! The things that a side's pieces can be.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Model {
    // These take their side's colour.
    Bean,
    Button,
    /// A square of folded paper.
    Paper,
    /// A piece of broken pottery.
    Shard,
    /// A polished, lens-shaped stone, as in Go.
    Stone,
    // These are pale or dark, as their side's colour is.
    Clam,
    Pebble,
    Seed,
    Twig,
    // These have colours of their own.
    Chestnut,
    Coin,
    Cowrie,
    Drop,
    Feather,
    Garlic,
    // These are figures, which turn to face the camera.
    Cat,
    Deer,
    Dog,
    General,
    Hare,
    Herder,
    Monk,
    Mouse,
    Ox,
    Sheep,
    Soldier,
    Tiger,
    Wolf,
}

impl Model {
    /// The character that stands for a figure in a flat picture. Other models have none.
    pub fn character(self) -> Option<&'static str> {
        Some(match self {
            Self::Cat => "猫",
            Self::Deer => "鹿",
            Self::Dog => "狗",
            Self::General => "将",
            Self::Hare => "兔",
            Self::Herder => "人",
            Self::Monk => "僧",
            Self::Mouse => "鼠",
            Self::Ox => "牛",
            Self::Sheep => "羊",
            Self::Soldier => "兵",
            Self::Tiger => "虎",
            Self::Wolf => "狼",
            _ => return None,
        })
    }

    pub fn is_figure(self) -> bool {
        self.character().is_some()
    }
}
