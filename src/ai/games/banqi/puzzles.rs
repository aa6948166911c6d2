//! Puzzles: endgames with every piece face up, so that a search can prove a gain and luck has no part in it.

use super::board::KINDS;
use crate::{
    ai::{
        Grade, SeededRng,
        alpha_beta::{evaluator::Evaluator, puzzles},
        engine::{PuzzleGenerator, PuzzleSpec},
        families::tuned::Tuned,
        search::{budget::Budget, multi_pv::ScoreScale},
    },
    rules::{
        Face, GameRules, Match, Options, Seat, SetupError,
        board::{Action, Board},
        families::ranked::{self, Position},
    },
};

pub const GENERATOR: PuzzleGenerator =
    PuzzleGenerator { generate, best_move: puzzles::best_move::<Endgame>, nodes_per_grade: 2 * Endgame::NODES };

/// What a puzzle counts each kind as, from the general down, under the default rules. The cannon's shot raises it.
const VALUES: [i32; KINDS] = [600, 500, 300, 200, 150, 300, 100];

/// A position with no face-down piece, and the kinds' values.
type Endgame = Tuned<Position, &'static [i32; KINDS]>;

impl Evaluator for Endgame {
    const NODES: u64 = 450_000;
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 250, span: 600, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 10), (3, 12), (4, 10)]);

    fn read(game: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        Ok(Self { position: Position::read(ranked::variant(game, options), position)?, settings: &VALUES })
    }

    fn material(&self) -> i32 {
        let worth = |seat: Seat| self.position.pieces(seat).map(|(_, piece)| self.settings[piece.kind()]).sum::<i32>();
        worth(self.to_move()) - worth(self.to_move().rival())
    }

    fn evaluate(&self) -> i32 {
        self.material()
    }

    fn gain(&self, action: Action) -> i32 {
        let victim = action.ends().and_then(|(_, to)| self.position.piece(to));
        victim.map_or(0, |victim| self.settings[victim.kind()])
    }
}

/// Turns the whole deal up, and plays on until few pieces are left.
fn generate(deal: &Match, grade: Grade, rng: &mut SeededRng, budget: &mut Budget) -> Option<PuzzleSpec> {
    let face_up = deal.position().replace(Face::FACE_DOWN, "");
    let start = Match::new(deal.game(), deal.options(), Some(&face_up)).ok()?;
    puzzles::generate::<Endgame>(&start, grade, rng, budget)
}
