//! The static evaluation of a graph game: material, and a weighted sum of features.

use std::hash::{Hash, Hasher};

use super::settings::{self, Settings};
use crate::{
    ai::{alpha_beta::evaluator::Evaluator, search::multi_pv::ScoreScale},
    rules::{
        Face, GameRules, Layout, MoveStyle, Options, Point, Reason, Refusal, Seat, SetupError,
        board::{Action, Board, Effect, MoveEffect},
        families::graph::{self, Position, SMALL},
    },
};

pub(super) const PIECE: i32 = 100;

/// A position with its game's settings.
#[derive(Clone)]
pub struct GraphPosition<const N: usize> {
    pub(super) position: Position<N>,
    pub(super) settings: &'static Settings,
}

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
        Ok(Self { position: Position::read(variant, position)?, settings: settings::of(game) })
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

impl<const N: usize> Hash for GraphPosition<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.position.hash(hasher);
    }
}

/// Only what a search and its replay of a game need is passed on.
impl<const N: usize> Board for GraphPosition<N> {
    const REPETITION_DRAWS: bool = Position::<N>::REPETITION_DRAWS;

    fn quiet_move_limit(&self) -> Option<usize> {
        self.position.quiet_move_limit()
    }

    fn layout(&self) -> &'static Layout {
        self.position.layout()
    }

    fn to_move(&self) -> Seat {
        self.position.to_move()
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        self.position.stack(point)
    }

    fn actions(&self) -> Vec<Action> {
        self.position.actions()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        self.position.apply(action)
    }

    fn effects(&self, action: Action) -> Vec<Effect> {
        self.position.effects(action)
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        self.position.ending(can_move)
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        self.position.refusal_for(from, to)
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        self.position.piece_counts(seat)
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        self.position.route(from, to)
    }

    fn unplaced(&self) -> Vec<(Face, u8)> {
        self.position.unplaced()
    }

    fn places_pairs(&self) -> bool {
        self.position.places_pairs()
    }

    fn owes_removal(&self) -> bool {
        self.position.owes_removal()
    }

    fn text_fields(&self) -> Vec<String> {
        self.position.text_fields()
    }
}
