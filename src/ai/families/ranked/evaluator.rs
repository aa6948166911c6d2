//! A ranked position as the shared alpha-beta search sees it.

use std::hash::{Hash, Hasher};

use super::{
    evaluation::{Material, evaluate},
    search::is_threatened,
    settings::{self, Settings},
};
use crate::{
    ai::{alpha_beta::evaluator::Evaluator, search::multi_pv::ScoreScale},
    rules::{
        Face, GameRules, Layout, MoveStyle, Options, Point, Reason, Refusal, Seat, SetupError,
        board::{Action, Board, MoveEffect},
        families::ranked::{self, Position},
    },
};

/// A position with its game's settings.
#[derive(Clone)]
pub struct RankedPosition {
    pub(super) position: Position,
    pub(super) settings: &'static Settings,
}

impl Evaluator for RankedPosition {
    const NODES: u64 = 450_000;
    /// Each game has its own, and the engine gets it from `build.rs`.
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 100, span: 400, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, usize::MAX); 3]);

    fn read(game: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        Ok(Self { position: Position::read(ranked::variant(game, options), position)?, settings: settings::of(game) })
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

impl Hash for RankedPosition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.position.hash(hasher);
    }
}

/// Only what a search and its replay of a game need is passed on.
impl Board for RankedPosition {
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

    fn actions(&self) -> Vec<Action> {
        self.position.actions()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        self.position.apply(action)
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

    fn king_in_check(&self) -> Option<Point> {
        self.position.king_in_check()
    }
}
