//! The `Board` trait: a capture game's position without history, which is cheap to copy and to play moves on.

use std::hash::Hash;

use super::{
    Face, GameEvent, Heaps, Layout, Move, MoveStyle, Point, Reach, Reason, Refusal, Seat, SoloRating, Viewer, Warning,
};

/// A move without its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Point, Point),
    Place(Point),
    Turn(Point),
    Remove(Point),
    Pass,
}

impl Action {
    pub fn of(attempt: &Move) -> Option<Self> {
        match *attempt {
            Move::Go { from, to, .. } => Some(Self::Go(from, to)),
            Move::Place(point) => Some(Self::Place(point)),
            Move::Turn(point) => Some(Self::Turn(point)),
            Move::Remove(point) => Some(Self::Remove(point)),
            Move::Pass => Some(Self::Pass),
            Move::Resign(_) => None,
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
            Action::Remove(point) => Self::Remove(point),
            Action::Pass => Self::Pass,
        }
    }
}

/// The pieces that an action removed from the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveEffect {
    /// The enemy piece that it took, or the first of several.
    pub victim: Option<Point>,
    pub mover_is_lost: bool,
}

impl MoveEffect {
    pub fn taking(victim: Option<Point>) -> Self {
        Self { victim, mover_is_lost: false }
    }
}

/// Something that an action does besides moving its piece. `by` holds the pieces that make a capture together.
#[derive(Clone, Debug)]
pub enum Effect {
    Taken {
        victim: Point,
        by: Vec<Point>,
    },
    Converted {
        victim: Point,
        by: Vec<Point>,
    },
    Pinned(Point),
    Completed(Vec<Point>),
    MoverLost,
    /// Something that moves no piece.
    Event(GameEvent),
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

    /// The length of [`Self::actions`], which a game may know without listing them.
    fn action_count(&self) -> usize {
        self.actions().len()
    }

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

    /// All that a legal action would do, in order. A game in which it can do more than [`MoveEffect`] says overrides this.
    fn effects(&self, action: Action) -> Vec<Effect> {
        let MoveEffect { victim, mover_is_lost } = self.clone().apply(action);
        let taken = victim.map(|victim| Effect::Taken { victim, by: Vec::new() });
        taken.into_iter().chain(mover_is_lost.then_some(Effect::MoverLost)).collect()
    }

    /// The seeds of a sowing game.
    fn heaps(&self) -> Option<Heaps> {
        None
    }

    /// The seat that wins, instead of a draw, if the game ends by repetition or by quiet moves.
    fn leader(&self) -> Option<Seat> {
        None
    }

    /// The pieces in the seats' hands.
    fn unplaced(&self) -> Vec<(Face, u8)> {
        Vec::new()
    }

    /// Whether a hand has no limit. It then shows one piece, and a new one takes the place of each that is played.
    fn refills_hands(&self) -> bool {
        false
    }

    /// Whether [`Action::Go`] places a piece on each of its two points, which may be given in either order.
    fn places_pairs(&self) -> bool {
        false
    }

    /// Whether the mover must now choose an enemy piece to take.
    fn owes_removal(&self) -> bool {
        false
    }

    /// The reason why an illegal action is refused, where it comes before the usual ones.
    fn overriding_refusal(&self, _action: Action) -> Option<Refusal> {
        None
    }

    /// The words that follow the seat to move in the position's text.
    fn text_fields(&self) -> Vec<String> {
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

    /// A warning that the position itself calls for.
    fn warning(&self) -> Option<Warning> {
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
