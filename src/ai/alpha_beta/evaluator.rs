//! What a game tells the shared search about its positions.

use crate::{
    ai::search::multi_pv::ScoreScale,
    rules::{
        InformationSet, Options, SetupError,
        board::{Action, Board},
        board_state::BoardState,
    },
};

/// How a game's positions are valued. Scores are for the seat to move.
pub trait Evaluator: Board {
    /// How many positions level 5 looks at, which takes about a second.
    const NODES: u64;

    /// What its scores mean.
    const SCALE: ScoreScale;
    /// For each grade of puzzle, the solver's moves and the most pieces on the board.
    const PUZZLES: Option<[(u32, usize); 3]>;

    fn read(options: &Options, position: &str) -> Result<Self, SetupError>;

    /// The lead in pieces alone, in the same unit as [`Self::evaluate`].
    fn material(&self) -> i32;

    /// In hundredths of the least piece.
    fn evaluate(&self) -> i32;

    /// The material that `action` wins at once, which is 0 for a quiet move.
    fn gain(&self, action: Action) -> i32;

    /// Whether the seat to move has a threat to meet at once, so that no move here is quiet.
    fn is_urgent(&self) -> bool {
        self.king_in_check().is_some()
    }

    /// Whether the search may try `action` below its root.
    fn is_foreseeable(_action: Action) -> bool {
        true
    }
}

/// The game so far. `None` if it has unknown pieces.
pub fn replay<B: Evaluator>(info_set: &InformationSet) -> Option<BoardState<B>> {
    info_set.replay(|start| B::read(&info_set.options, start).map(BoardState::new))
}
