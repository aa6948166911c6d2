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
    // The rest are figures, which turn to face the camera.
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
    pub fn is_figure(self) -> bool {
        self as u8 >= Self::Cat as u8
    }
}
