use thiserror::Error;

/// The rule that a move breaks.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece there to move")]
    NoPiece,
    #[error("that piece belongs to another player")]
    NotYours,
    #[error("you have finished, so you move your partner's pieces")]
    HelpPartner,
    #[error("that piece is hemmed in: it has no move")]
    HemmedIn,
    #[error("a move must end on an empty hole, and that one is occupied")]
    Occupied,
    #[error("a move may not end where it began")]
    NoChange,
    #[error("no step or chain of hops reaches that hole")]
    OutOfReach,
    #[error("steps and hops do not mix: {from}-{to} is a step")]
    StepInChain { from: String, to: String },
    #[error("{from}-{to} is not a hop over one piece into an empty hole")]
    NotAHop { from: String, to: String },
    #[error("a piece may not stop in a corner other than its home or its goal")]
    StopInCorner,
    #[error("a piece may not enter a corner other than its home or its goal")]
    ClosedCorner,
    #[error("you may pass only when you have no move")]
    MustMove,
    #[error("in this game pieces are only moved, never placed or turned")]
    OnlyMoves,
}
