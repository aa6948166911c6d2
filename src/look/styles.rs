//! The styles of board and piece.

use serde::{Deserialize, Serialize};

use super::{drawing::Drawing, hollows::Hollows};
use crate::i18n::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardStyle {
    /// A round board with an inlaid star.
    Star,
    /// A round board with a gutter.
    Gutter,
    Slate,
    Carved,
    /// A carved board with a well in it and no trays.
    Well,
    Inked,
    /// The xiangqi board.
    River,
    Map,
    /// The map for four armies, whose tiles are square and whose corners hold the trays.
    Cross,
    /// A thick, pale board with star points, and a bowl of stones for each seat.
    Go,
    Drawn(Drawing),
    Hollows(Hollows),
}

impl BoardStyle {
    pub fn drawing(self) -> Option<Drawing> {
        if let Self::Drawn(drawing) = self { Some(drawing) } else { None }
    }

    pub fn hollows(self) -> Option<Hollows> {
        if let Self::Hollows(hollows) = self { Some(hollows) } else { None }
    }

    /// How much further than a circle the pieces extend to each side.
    pub fn elongation(self) -> f32 {
        if self == Self::Map { 0.3 } else { 0.0 }
    }

    /// The sRGB colours of a flat picture's background and lines.
    pub fn flat_colours(self) -> [[u8; 3]; 2] {
        let dark = [44, 32, 24];
        match self {
            Self::Slate => [[92, 100, 106], [250, 242, 224]],
            Self::Gutter => [[112, 72, 54], dark],
            Self::Drawn(drawing) => [drawing.surface.flat_colour(), dark],
            _ => [[222, 192, 144], dark],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceStyle {
    Marbles,
    Pegs,
    Pebbles,
    /// Go stones, which all but touch.
    Stones,
    /// The heaps of a sowing game, each as wide as its hole.
    Seeds,
    /// The game's `models`, which stand upright.
    #[serde(alias = "animals")]
    Figures,
    /// The game's `models`, which lie flat.
    Counters,
    /// An animal for each kind, on a plinth in its side's colour.
    Statues,
    Characters,
    Pictograms,
    /// With the name, and the rank as a small mark.
    Tiles,
    PlainTiles,
    NumberTiles,
    /// Carved blocks that fill their cells.
    Blocks,
}

/// The sound of a piece being set down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceSound {
    Glass,
    Wood,
    Stone,
    Brass,
    Tile,
}

/// The size and sound of a style's pieces. The unit of length is the distance between neighbouring points.
pub struct PieceProperties {
    /// The height of the part that the pointer picks.
    pub height: f32,
    pub radius: f32,
    pub sound: PieceSound,
}

impl PieceStyle {
    pub fn label(self) -> Phrase {
        match self {
            Self::Marbles => phrase!("style-marbles"),
            Self::Pegs => phrase!("style-pegs"),
            Self::Pebbles => phrase!("style-pebbles"),
            Self::Stones => phrase!("style-stones"),
            Self::Seeds => phrase!("style-seeds"),
            Self::Figures | Self::Statues => phrase!("style-figures"),
            Self::Counters => phrase!("style-counters"),
            Self::Characters => phrase!("style-characters"),
            Self::Pictograms => phrase!("style-pictures"),
            Self::Tiles => phrase!("style-tiles"),
            Self::PlainTiles => phrase!("style-plain-tiles"),
            Self::NumberTiles => phrase!("style-number-tiles"),
            Self::Blocks => phrase!("style-blocks"),
        }
    }

    pub fn is_tile(self) -> bool {
        matches!(self, Self::Tiles | Self::PlainTiles | Self::NumberTiles)
    }

    /// Whether it takes Chinese to tell the pieces apart at a glance.
    pub fn needs_chinese(self) -> bool {
        matches!(self, Self::Characters | Self::Tiles | Self::PlainTiles)
    }

    pub fn properties(self) -> PieceProperties {
        let (height, radius, sound) = match self {
            Self::Marbles => (0.23, 0.385, PieceSound::Glass),
            Self::Pegs => (0.66, 0.29, PieceSound::Wood),
            Self::Pebbles => (0.14, 0.3, PieceSound::Stone),
            Self::Seeds => (0.0, 0.37, PieceSound::Wood),
            Self::Stones => (0.34, 0.475, PieceSound::Stone),
            Self::Figures => (0.2, 0.33, PieceSound::Brass),
            Self::Statues => (0.25, 0.45, PieceSound::Wood),
            Self::Counters => (0.14, 0.34, PieceSound::Stone),
            Self::Characters | Self::Pictograms => (0.28, 0.44, PieceSound::Wood),
            Self::Tiles | Self::PlainTiles | Self::NumberTiles => (0.24, 0.39, PieceSound::Tile),
            Self::Blocks => (0.3, 0.48, PieceSound::Wood),
        };
        PieceProperties { height, radius, sound }
    }
}
