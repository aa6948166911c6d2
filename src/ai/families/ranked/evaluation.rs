//! The static evaluation: material, and a weighted sum of features that is tapered by how much material is left.

use super::{features::each_feature, settings::Settings};
use crate::rules::{Seat, board::Board, families::ranked::Position};

/// The value of each side's pieces, and whether it has one that could threaten a king. The seat to move comes first.
pub(super) struct Material {
    values: [i32; 2],
    pub can_win: [bool; 2],
}

impl Material {
    pub fn of(position: &Position, settings: &Settings) -> Self {
        let mut material = Self { values: [0; 2], can_win: [false; 2] };
        let seats: [Seat; 2] = [position.to_move(), position.to_move().rival()];
        for (side, seat) in seats.into_iter().enumerate() {
            for (_, piece) in position.pieces(seat) {
                material.values[side] += settings.value(piece);
                material.can_win[side] |= settings.attacks_king[piece.kind()];
            }
        }
        material
    }

    pub fn balance(&self) -> i32 {
        self.values[0] - self.values[1]
    }

    pub fn total(&self) -> i32 {
        self.values[0] + self.values[1]
    }
}

/// The score for the seat to move.
pub(super) fn evaluate(position: &Position, settings: &Settings) -> i32 {
    let (mut opening, mut endgame) = (0, 0);
    each_feature(position, &settings.layout, |index, count| {
        let [early, late] = settings.weights[index];
        opening += count * early;
        endgame += count * late;
    });
    let material = Material::of(position, settings);
    let (left, full) = (material.total(), settings.full_material);
    let score = material.balance() + (opening * left + endgame * (full - left)) / full;
    // A side with nothing to attack with can at best draw.
    let leader = usize::from(score < 0);
    if material.can_win[leader] { score } else { 0 }
}
