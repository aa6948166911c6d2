//! The static evaluation of a sowing game: the difference of the scores, and a weighted sum of features.

use std::hash::{Hash, Hasher};

use super::{features::Feature, settings};
use crate::{
    ai::{alpha_beta::evaluator::Evaluator, search::multi_pv::ScoreScale},
    rules::{
        Face, GameRules, Heaps, Layout, Options, Point, Reason, Refusal, Seat, SetupError,
        board::{Action, Board, MoveEffect},
        families::sowing::{self, Position},
    },
};

pub(super) const SEED: i32 = 100;

/// A position with its game's weights.
#[derive(Clone, Copy)]
pub(super) struct SowingPosition {
    pub position: Position,
    pub weights: &'static [(Feature, [i32; 2])],
    span: i32,
}

impl Evaluator for SowingPosition {
    const NODES: u64 = 1_000_000;
    /// Each game has its own, and the engine gets it from `build.rs`.
    const SCALE: ScoreScale = ScoreScale { unit: SEED, blunder: SEED, span: SEED, is_race: false };
    /// The family has a generator of its own.
    const PUZZLES: Option<[(u32, usize); 3]> = None;

    fn read(game: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        let settings = settings::of(game);
        let position = Position::read(sowing::variant(game, options), position)?;
        Ok(Self { position, weights: &settings.weights, span: settings.span })
    }

    fn span(&self) -> i32 {
        self.span
    }

    fn material(&self) -> i32 {
        let score = |seat: Seat| i32::from(self.position.scores[seat.index()]);
        SEED * (score(self.to_move()) - score(self.to_move().rival()))
    }

    fn evaluate(&self) -> i32 {
        let worth = |seat: Seat| -> i32 {
            self.weights.iter().map(|&(it, weights)| weights[seat.index()] * it.count(&self.position, seat)).sum()
        };
        self.material() + worth(self.to_move()) - worth(self.to_move().rival())
    }

    fn gain(&self, action: Action) -> i32 {
        SEED * self.position.harvest(action) as i32
    }

    /// A repetition ends the game with the scores as they stand.
    fn repetition_score(&self) -> i32 {
        self.material()
    }
}

impl Hash for SowingPosition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.position.hash(hasher);
    }
}

/// Only what a search and its replay of a game need is passed on.
impl Board for SowingPosition {
    const REPETITION_DRAWS: bool = Position::REPETITION_DRAWS;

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

    fn heaps(&self) -> Option<Heaps> {
        self.position.heaps()
    }

    fn actions(&self) -> Vec<Action> {
        self.position.actions()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        self.position.apply(action)
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        self.position.ending(can_move)
    }

    fn leader(&self) -> Option<Seat> {
        self.position.leader()
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        self.position.refusal_for(from, to)
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        self.position.piece_counts(seat)
    }
}
