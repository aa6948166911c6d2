//! The static evaluation of a graph game: material, and a weighted sum of features.

use super::settings::{SETTINGS, Settings};
use crate::{
    ai::{alpha_beta::evaluator::Evaluator, families::tuned::Tuned, search::multi_pv::ScoreScale},
    rules::{
        GameRules, Options, Seat, SetupError,
        board::{Action, Board},
        families::graph::{self, Position, SMALL},
    },
};

pub(super) const PIECE: i32 = 100;

pub type GraphPosition<const N: usize> = Tuned<Position<N>, &'static Settings>;

/// The pieces that `seat` has taken or is owed, less those that it has lost or is to lose, in hundredths.
fn material_for<const N: usize>(position: &Position<N>, seat: Seat) -> i32 {
    let change = |seat: Seat| position.count(seat) as i32 - position.side(seat).total as i32;
    // A piece that changes sides shows in both counts.
    let piece = if position.variant.converts() { PIECE / 2 } else { PIECE };
    let owed = position.owed_by(seat) as i32 - position.owed_by(seat.rival()) as i32;
    piece * (change(seat) - change(seat.rival())) + PIECE * owed
}

impl<const N: usize> Evaluator for GraphPosition<N> {
    const NODES: u64 = if N == SMALL { 650_000 } else { 200_000 };
    /// Each game has its own, and the engine gets it from `build.rs`.
    const SCALE: ScoreScale = ScoreScale { unit: PIECE, blunder: PIECE, span: 4 * PIECE, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, usize::MAX), (3, usize::MAX), (4, usize::MAX)]);

    fn read(game: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        let variant = graph::variant(game, options).ok_or(SetupError::BadPosition(phrase!("position-shape")))?;
        Ok(Self { position: Position::read(variant, position)?, settings: SETTINGS.of(game) })
    }

    fn puzzle_sizes(&self) -> Option<[(u32, usize); 3]> {
        self.settings.puzzles
    }

    fn span(&self) -> i32 {
        self.settings.span
    }

    fn material(&self) -> i32 {
        material_for(&self.position, self.to_move())
    }

    fn evaluate(&self) -> i32 {
        let worth = |seat: Seat| -> i32 {
            let weights = self.settings.weights.iter().map(|&(feature, weights)| (feature, weights[seat.index()]));
            weights.filter(|&(_, weight)| weight != 0).map(|(it, weight)| weight * it.count(&self.position, seat)).sum()
        };
        self.material() + worth(self.to_move()) - worth(self.to_move().rival())
    }

    fn gain(&self, action: Action) -> i32 {
        PIECE * self.position.pieces_won(action) as i32
    }
}
