//! The `Board` trait: a capture game's position without history, which is cheap to copy and to play moves on.

use std::hash::Hash;

use super::{Face, Layout, Move, MoveStyle, Point, Reach, Reason, Refusal, Seat, SoloRating, Viewer, Warning};

/// A move without its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Point, Point),
    Place(Point),
    Turn(Point),
}

impl Action {
    pub fn of(attempt: &Move) -> Option<Self> {
        match *attempt {
            Move::Go { from, to, .. } => Some(Self::Go(from, to)),
            Move::Place(point) => Some(Self::Place(point)),
            Move::Turn(point) => Some(Self::Turn(point)),
            Move::Pass | Move::Resign(_) => None,
        }
    }

    pub fn ends(self) -> Option<(Point, Point)> {
        if let Self::Go(from, to) = self { Some((from, to)) } else { None }
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Go(from, to) => Self::go(from, to),
            Action::Place(point) => Self::Place(point),
            Action::Turn(point) => Self::Turn(point),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Capture {
    pub victim: Point,
    /// The piece that made the capture together with the mover.
    pub helper: Option<Point>,
}

/// The pieces that an action removed from the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveEffect {
    pub captures: [Option<Capture>; 2],
    pub mover_is_lost: bool,
}

impl MoveEffect {
    pub fn taking(victim: Option<Point>) -> Self {
        Self { captures: [victim.map(|victim| Capture { victim, helper: None }), None], mover_is_lost: false }
    }
}

pub trait Board: Clone + Hash + Send + Sync + 'static {
    const SEATS: usize = 2;
    /// Whether a position's third occurrence ends the game.
    const REPETITION_DRAWS: bool;
    const LINKS_ARE_MOVES: bool = false;

    /// The number of consecutive moves without a capture, a placement or a flip that draws the game.
    fn quiet_move_limit(&self) -> Option<usize>;

    fn layout(&self) -> &'static Layout;

    fn to_move(&self) -> Seat;

    /// The true face of the pieces on `point`, and how many there are.
    fn stack(&self, point: Point) -> Option<(Face, u8)>;

    /// The legal actions, assuming that the game is not over. Each piece's actions are listed together.
    fn actions(&self) -> Vec<Action>;

    /// Applies `action` without checking it: it must be one of [`Self::actions`].
    fn apply(&mut self, action: Action) -> MoveEffect;

    /// The winner, if any, and the reason, when the position alone ends the game.
    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)>;

    /// The reason why the mover's piece on `from` cannot go to `to` or, if that is `None`, cannot move at all.
    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal;

    /// How many pieces the seat has, and had at the usual start.
    fn piece_counts(&self, seat: Seat) -> (usize, usize);

    /// The path and animation style of a legal move.
    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        (vec![from, to], MoveStyle::Slide)
    }

    /// The pieces that wait in the trays to be placed.
    fn unplaced(&self) -> Vec<(Face, u8)> {
        Vec::new()
    }

    /// The reason why the mover, who has a piece to place, cannot place it on this point.
    fn placing_refusal(&self, _on: Point) -> Refusal {
        Refusal::Occupied
    }

    /// The points of the shape with which the last move has won.
    fn winning_shape(&self) -> Vec<Point> {
        Vec::new()
    }

    /// The part of a piece's true face that `viewer` can see.
    fn shown(&self, face: Face, _viewer: Viewer) -> Face {
        face
    }

    /// The point of the king of the seat to move, if it is attacked.
    fn king_in_check(&self) -> Option<Point> {
        None
    }

    fn start_warning(&self) -> Option<Warning> {
        None
    }

    fn title(&self) -> Option<SoloRating> {
        None
    }

    // The remaining methods are documented on `GameState`.

    fn reach(&self, _from: Point) -> Option<Reach> {
        None
    }

    fn has_secrets(&self) -> bool {
        false
    }

    fn is_hopeless(&self) -> bool {
        false
    }
}

/// The usual ending: a seat loses for `reason` if `has_lost` says so, and otherwise loses if it cannot move.
pub(super) fn loss(
    board: &impl Board,
    can_move: bool,
    reason: Reason,
    has_lost: impl Fn(Seat) -> bool,
) -> Option<(Option<Seat>, Reason)> {
    let mover = board.to_move();
    match [mover, mover.rival()].into_iter().find(|&seat| has_lost(seat)) {
        Some(loser) => Some((Some(loser.rival()), reason)),
        None => (!can_move).then_some((Some(mover.rival()), Reason::NoMove)),
    }
}
