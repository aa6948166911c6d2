//! A ranked position as the shared alpha-beta search sees it.

use super::{
    evaluation::{Material, evaluate},
    search::is_threatened,
    settings::{SETTINGS, Settings},
};
use crate::{
    ai::{alpha_beta::evaluator::Evaluator, families::tuned::Tuned, search::multi_pv::ScoreScale},
    rules::{
        GameRules, Options, SetupError,
        board::Action,
        families::ranked::{self, Position},
    },
};

pub(super) type RankedPosition = Tuned<Position, &'static Settings>;

impl Evaluator for RankedPosition {
    const NODES: u64 = 450_000;
    /// Each game has its own, and the engine gets it from `build.rs`.
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 100, span: 400, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, usize::MAX); 3]);

    fn read(game: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        Ok(Self { position: Position::read(ranked::variant(game, options), position)?, settings: SETTINGS.of(game) })
    }

    fn puzzle_sizes(&self) -> Option<[(u32, usize); 3]> {
        self.settings.puzzles
    }

    fn span(&self) -> i32 {
        self.settings.span
    }

    fn material(&self) -> i32 {
        Material::of(&self.position, self.settings).balance()
    }

    fn evaluate(&self) -> i32 {
        evaluate(&self.position, self.settings)
    }

    fn gain(&self, action: Action) -> i32 {
        let battle = action.ends().and_then(|(from, to)| self.position.piece(from).zip(self.position.piece(to)));
        battle.map_or(0, |(attacker, victim)| self.settings.value(victim) - self.settings.value(attacker) / 20)
    }

    fn is_under_threat(&self) -> bool {
        is_threatened(&self.position)
    }
}
