//! The seats' colours, and the shapes that stand for them.

use serde::{Deserialize, Serialize};

use crate::rules::{Face, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
    Violet,
    White,
    Black,
    Brass,
}

impl Colour {
    /// The colours that a player can pick. The others belong to particular games' pieces.
    pub const CHOICES: [Self; 6] = [Self::Red, Self::Blue, Self::Yellow, Self::Green, Self::Violet, Self::White];

    pub fn name(self) -> &'static str {
        ["Red", "Blue", "Yellow", "Green", "Violet", "White", "Black", "Brass"][self as usize]
    }

    /// The colour that `name` names, or else the usual one for the seat with this index, or else any that is not taken.
    pub fn named_or_free(name: &str, seat_index: usize, is_taken: impl Fn(Self) -> bool) -> Self {
        let usual = Self::CHOICES[seat_index % Self::CHOICES.len()];
        let named = Self::CHOICES.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name));
        named.into_iter().chain([usual]).chain(Self::CHOICES).find(|&colour| !is_taken(colour)).unwrap_or(usual)
    }

    /// The colour of each of a race's sets: the seats' own for their first sets, and then those that no seat has.
    pub fn of_sets(seats: impl Iterator<Item = Self> + Clone) -> impl Iterator<Item = Self> {
        let taken = seats.clone();
        seats.chain(Self::CHOICES.into_iter().filter(move |&colour| taken.clone().all(|other| other != colour)))
    }

    /// The colour of a piece: its set's or its owner's, or white if it is common. `None` if its owner is unknown.
    pub fn of_piece(seats: impl Iterator<Item = Self> + Clone, view: &View, face: Face) -> Option<Self> {
        match face.owner {
            Some(owner) => Self::of_sets(seats).nth(view.set_of(face).unwrap_or(owner.index())),
            None => (face == Face::COMMON).then_some(Self::White),
        }
    }

    /// Returns the colour in sRGB. The colours differ in lightness as well as in hue.
    pub fn rgb(self) -> [u8; 3] {
        [
            [226, 44, 38],
            [40, 116, 244],
            [255, 194, 26],
            [36, 186, 104],
            [142, 54, 198],
            [238, 240, 244],
            [74, 76, 84],
            [226, 164, 56],
        ][self as usize]
    }

    /// Whether it is light. A game that chooses its sides' colours gives one side a pale one, so that hue is never needed.
    pub fn is_pale(self) -> bool {
        matches!(self, Self::White | Self::Yellow)
    }

    /// The corners of the shape that stands for the colour, within the unit circle, with y down.
    pub fn shape(self) -> Vec<[f32; 2]> {
        let ring = |radii: &[f32], corners: usize, turn: f32| -> Vec<[f32; 2]> {
            let corner = |index: usize| {
                let (sin, cos) = ((index as f32 + turn) / corners as f32 * std::f32::consts::TAU).sin_cos();
                [sin, -cos].map(|part| part * radii[index % radii.len()])
            };
            (0..corners).map(corner).collect()
        };
        match self {
            Self::Red | Self::Brass => ring(&[0.72], 20, 0.0),
            Self::Blue | Self::Black => ring(&[0.92], 4, 0.5),
            Self::Yellow => ring(&[1.0], 3, 0.0),
            Self::Green => ring(&[1.0, 0.68], 4, 0.0),
            Self::Violet => ring(&[1.0, 0.44], 10, 0.0),
            Self::White => ring(&[0.92, 0.92, 0.34], 12, -0.5),
        }
    }

    pub fn next(self) -> Self {
        Self::CHOICES[(self as usize + 1) % Self::CHOICES.len()]
    }
}
