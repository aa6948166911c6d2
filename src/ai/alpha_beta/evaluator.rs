//! The trait through which a game gives the shared alpha-beta search its evaluation.

use crate::{
    ai::search::multi_pv::ScoreScale,
    rules::{
        GameRules, InformationSet, Options, SetupError,
        board::{Action, Board},
        board_state::BoardState,
    },
};

/// A game's static evaluation and search parameters. Scores are for the seat to move.
pub trait Evaluator: Board {
    /// The node budget of level 5, which takes about a second.
    const NODES: u64;

    /// The scale of the game's scores.
    const SCALE: ScoreScale;
    /// For each puzzle grade, the number of moves to solve it in and the most pieces on the board.
    const PUZZLES: Option<[(u32, usize); 3]>;

    fn read(game: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError>;

    /// [`Self::PUZZLES`], which a type that serves several games overrides.
    fn puzzle_sizes(&self) -> Option<[(u32, usize); 3]> {
        Self::PUZZLES
    }

    /// The span of [`Self::SCALE`], likewise.
    fn span(&self) -> i32 {
        Self::SCALE.span
    }

    /// The material balance, in the same unit as [`Self::evaluate`].
    fn material(&self) -> i32;

    /// The static evaluation, in hundredths of the least valuable piece.
    fn evaluate(&self) -> i32;

    /// The material that `action` wins at once, which is 0 for a quiet move.
    fn gain(&self, action: Action) -> i32;

    /// Whether the seat to move faces an immediate threat, such as check, so that no move here is quiet.
    fn is_under_threat(&self) -> bool {
        self.king_in_check().is_some()
    }

    /// The score of a position that has occurred before.
    fn repetition_score(&self) -> i32 {
        0
    }

    /// Whether the search may try `action` below its root.
    fn is_searchable(_action: Action) -> bool {
        true
    }
}

/// Replays the game so far. Returns `None` if it has hidden pieces.
pub fn replay<B: Evaluator>(info_set: &InformationSet) -> Option<BoardState<B>> {
    info_set.replay(|start| B::read(info_set.game, &info_set.options, start).map(BoardState::new))
}
