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
    #[error("that piece is hemmed in: it has no move")]
    HemmedIn,
    #[error("the piece cannot end there, because that point is occupied")]
    Occupied,
    #[error("a move may not end where it began")]
    NoChange,
    #[error("you may pass only when you have no move")]
    MustMove,
    #[error("there is no passing in this game")]
    NoPassing,
    #[error("no piece can be placed now")]
    NoPlacing,
    #[error("there is no face-down piece there to turn")]
    NoTurning,
    #[error("a move in this game is not a chain: give only its start and its end")]
    NoChains,

    #[error("you have finished, so you move your partner's pieces")]
    HelpPartner,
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

    #[error("a peg moves only by jumping a neighbour, into the empty hole straight behind it")]
    NotAJump,

    #[error("this piece moves one step along a line")]
    OneStep,
    #[error("both tigers must be placed first, on empty points")]
    PlaceFirst,
    #[error("a tiger steps along a line, or jumps along one over sheep to the point behind")]
    TigerMove,

    #[error("the {name} {how}")]
    WrongMove { name: &'static str, how: &'static str },
    #[error("another piece stands on its leg, and blocks that way")]
    LegBlocked,
    #[error("that would leave your king open to capture")]
    KingExposed,
    #[error("the kings may not face each other on an open file")]
    KingsFacing,

    #[error("mines and flags never move")]
    Immobile,
    #[error("a piece in a headquarters stays there")]
    InHeadquarters,
    #[error("the reserve may leave its headquarters only after you have lost a mine")]
    ReserveWaits,
    #[error("a piece in a camp cannot be attacked")]
    InCamp,
    #[error("a face-down piece can be turned, but not moved or attacked")]
    FaceDown,
    #[error("a flag can be attacked only when its three mines are gone")]
    FlagGuarded,
    #[error("only an engineer can turn a corner on the railway")]
    RailwayCorner,
    #[error("no road crosses the mountains")]
    Mountains,
    #[error("a piece takes one step along a line, or runs along a clear railway")]
    NoRoad,
}
