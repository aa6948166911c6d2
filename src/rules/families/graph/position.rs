//! A position of a graph game: a bitboard for each side, and whatever the turn still has pending.

use std::hash::{Hash, Hasher};

use super::{
    PointSet, Variant,
    definition::{Content, Placement},
    side::Side,
};
use crate::rules::{
    Face, Layout, MoveStyle, Point, Reason, Refusal, Seat, Warning,
    board::{Action, Board, Effect, MoveEffect},
};

#[derive(Clone, Copy)]
pub struct Position<const N: usize> {
    pub variant: &'static Variant<N>,
    /// Each seat's live pieces.
    pub pieces: [PointSet<N>; 2],
    /// The dead pieces of both seats, which block their points while pieces are placed.
    pub(super) pinned: PointSet<N>,
    /// Those of them that are seat 1's.
    pub(super) pinned_first: PointSet<N>,
    /// The number of pieces beneath each point's top one, as four bit planes.
    pub(super) piles: [PointSet<N>; 4],
    /// Each seat's live pieces on the board and in its hand.
    pub(super) counts: [u8; 2],
    pub(super) hands: [u8; 2],
    pub(super) to_move: Seat,
    /// The removals that are owed: by the seat to move, and then by each seat in turn.
    pub(super) owed: [u8; 4],
    /// The seat that moves after the removals.
    pub(super) next_mover: Seat,
    /// Where the last move ended, while the mover chooses one of its patterns.
    pub(super) arrival: Option<Point>,
    /// Each seat's last step, if returning earns nothing.
    pub(super) last_steps: [Option<(Point, Point)>; 2],
    /// The point onto which the mover must step, if it can.
    pub(super) bait: Option<Point>,
    /// The moves made, if a side wins by surviving.
    pub(super) moves_made: u8,
    /// Whether each seat has a winning row. It is kept here, since the whole board would take long to search.
    pub(super) has_row: [bool; 2],
}

/// The hash decides repetitions, so it leaves out what the last moves force or forbid.
impl<const N: usize> Hash for Position<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        if self.variant.sides[0].places == Placement::InPairs {
            // Whose the pieces are makes no difference there.
            self.occupied().hash(hasher);
        } else {
            self.pieces[0].hash(hasher);
            self.pieces[1].hash(hasher);
        }
        hasher.write_u32(u32::from_le_bytes([
            self.to_move.index() as u8,
            self.hands[0],
            self.hands[1],
            self.moves_made,
        ]));
        if !self.pinned.is_empty() {
            self.pinned.hash(hasher);
        }
        if self.has_piles() {
            for plane in self.piles {
                plane.hash(hasher);
            }
        }
        if self.owes_removal() {
            (u32::from_le_bytes(self.owed), self.next_mover, self.arrival).hash(hasher);
        }
    }
}

impl<const N: usize> Position<N> {
    pub(super) fn empty(variant: &'static Variant<N>, to_move: Seat) -> Self {
        Self {
            variant,
            pieces: [PointSet::EMPTY; 2],
            pinned: PointSet::EMPTY,
            pinned_first: PointSet::EMPTY,
            piles: [PointSet::EMPTY; 4],
            counts: [0; 2],
            hands: [0; 2],
            to_move,
            owed: [0; 4],
            next_mover: to_move.rival(),
            arrival: None,
            last_steps: [None; 2],
            bait: None,
            moves_made: 0,
            has_row: [false; 2],
        }
    }

    pub fn start(variant: &'static Variant<N>) -> Self {
        let mut position = Self::empty(variant, variant.first);
        for (index, side) in variant.sides.iter().enumerate() {
            position.pieces[index] = side.start;
            position.hands[index] = side.hand;
            position.counts[index] = side.total as u8;
            for point in side.start.iter() {
                position.set_beneath(point, side.pile - 1);
            }
        }
        if variant.first_removes {
            position.owed[0] = 1;
            position.next_mover = variant.first;
        }
        position
    }

    pub fn side(&self, seat: Seat) -> &'static Side<N> {
        &self.variant.sides[seat.index()]
    }

    /// The seat's live pieces on the board and in its hand.
    pub fn count(&self, seat: Seat) -> usize {
        self.counts[seat.index()].into()
    }

    /// How many pieces the seat is yet to remove.
    pub fn owed_by(&self, seat: Seat) -> usize {
        let first = usize::from(seat != self.to_move);
        usize::from(self.owed[first]) + usize::from(self.owed[first + 2])
    }

    pub(super) fn occupied(&self) -> PointSet<N> {
        self.pieces[0] | self.pieces[1] | self.pinned
    }

    pub fn empty_points(&self) -> PointSet<N> {
        self.variant.all_points & !self.occupied()
    }

    /// The points that hold `content`, as `seat` sees it.
    pub(super) fn holding(&self, content: Content, seat: Seat) -> PointSet<N> {
        match content {
            Content::Empty => !self.occupied(),
            Content::Enemy => self.pieces[seat.rival().index()],
            Content::Friend => self.pieces[seat.index()],
            Content::EmptyOrEnemy => !(self.pieces[seat.index()] | self.pinned),
            Content::Anything => !PointSet::EMPTY,
        }
    }

    pub(super) fn has_piles(&self) -> bool {
        self.variant.sides[0].pile > 1 || self.variant.sides[1].pile > 1
    }

    /// The number of pieces beneath the top one.
    pub(super) fn beneath(&self, point: Point) -> usize {
        (0..4).map(|bit| usize::from(self.piles[bit].contains(point)) << bit).sum()
    }

    pub(super) fn set_beneath(&mut self, point: Point, count: usize) {
        for (bit, plane) in self.piles.iter_mut().enumerate() {
            if plane.contains(point) != (count >> bit & 1 == 1) {
                *plane ^= PointSet::of(point);
            }
        }
    }

    fn face(&self, seat: Seat) -> Face {
        Face::new(seat, self.side(seat).letter)
    }
}

impl<const N: usize> Board for Position<N> {
    const REPETITION_DRAWS: bool = true;

    fn quiet_move_limit(&self) -> Option<usize> {
        self.variant.quiet_moves
    }

    fn layout(&self) -> &'static Layout {
        &self.variant.layout
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        if self.pinned.contains(point) {
            let owner = if self.pinned_first.contains(point) { Seat::FIRST } else { Seat::FIRST.rival() };
            return Some((Face { mark: Some(Face::PINNED), ..self.face(owner) }, 1));
        }
        let owner = Seat::all(2).find(|seat| self.pieces[seat.index()].contains(point))?;
        Some((self.face(owner), 1 + self.beneath(point) as u8))
    }

    fn actions(&self) -> Vec<Action> {
        self.legal_actions()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let mut victim = None;
        self.play(action, &mut |change| victim = victim.or(change.taken().iter().next()));
        MoveEffect::taking(victim)
    }

    fn effects(&self, action: Action) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.clone().play(action, &mut |change| effects.extend(change.effects()));
        effects
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        if self.variant.rows.is_some() {
            return self.result_by_rows(can_move);
        }
        self.result(can_move).map(|(winner, reason)| (Some(winner), reason))
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        self.refusal_of_move(from, to)
    }

    fn overriding_refusal(&self, action: Action) -> Option<Refusal> {
        self.refusal_of_phase(action)
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        let won_over = if self.variant.converts() { self.side(seat.rival()).total } else { 0 };
        (self.count(seat), self.side(seat).total + won_over)
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        match self.route_between(from, to) {
            Some(route) if route.kind.over != Content::Empty => (vec![from, to], MoveStyle::Hops),
            Some(route) if route.kind.turns => (route.path.clone(), MoveStyle::Slide),
            None if !self.walks(self.to_move, from).contains(to) && self.may_fly(self.to_move) => {
                (vec![from, to], MoveStyle::Hops)
            }
            _ => (vec![from, to], MoveStyle::Slide),
        }
    }

    fn unplaced(&self) -> Vec<(Face, u8)> {
        Seat::all(2).map(|seat| (self.face(seat), self.hands[seat.index()])).collect()
    }

    fn refills_hands(&self) -> bool {
        self.variant.rows.is_some()
    }

    fn places_pairs(&self) -> bool {
        self.side(self.to_move).places == Placement::InPairs
    }

    fn owes_removal(&self) -> bool {
        self.owed[0] > 0
    }

    fn text_fields(&self) -> Vec<String> {
        self.write_fields()
    }

    fn warning(&self) -> Option<Warning> {
        let limit = self.variant.sides.iter().find_map(|side| side.survives)?;
        Some(usize::from(limit.saturating_sub(self.moves_made)).div_ceil(2))
            .filter(|&left| left > 0)
            .map(Warning::Escape)
    }

    fn is_hopeless(&self) -> bool {
        self.count(self.to_move) < self.side(self.to_move).hopeless_below
    }
}
