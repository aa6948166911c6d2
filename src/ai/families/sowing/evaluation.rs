//! The static evaluation of a sowing game: the difference of the scores, and a weighted sum of features.

use super::{features::Feature, settings::SETTINGS};
use crate::{
    ai::{alpha_beta::evaluator::Evaluator, families::tuned::Tuned, search::multi_pv::ScoreScale},
    rules::{
        GameRules, Options, Seat, SetupError,
        board::{Action, Board},
        families::sowing::{self, Position},
    },
};

pub(super) const SEED: i32 = 100;

pub(super) type SowingPosition = Tuned<Position, Scoring>;

/// The part of a game's settings that scores a position. Puzzles leave the weights out.
#[derive(Clone, Copy)]
pub(super) struct Scoring {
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
        let settings = SETTINGS.of(game);
        let position = Position::read(sowing::variant(game, options), position)?;
        Ok(Self { position, settings: Scoring { weights: &settings.weights, span: settings.span } })
    }

    fn span(&self) -> i32 {
        self.settings.span
    }

    fn material(&self) -> i32 {
        let score = |seat: Seat| i32::from(self.position.scores[seat.index()]);
        SEED * (score(self.to_move()) - score(self.to_move().rival()))
    }

    fn evaluate(&self) -> i32 {
        let worth = |seat: Seat| -> i32 {
            self.settings
                .weights
                .iter()
                .map(|&(it, weights)| weights[seat.index()] * it.count(&self.position, seat))
                .sum()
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
