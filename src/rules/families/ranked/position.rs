//! A position: its pieces, its legal moves, and its endings.

use std::hash::{Hash, Hasher};

use super::{Piece, Variant, bit, board::MAX_POINTS, movement::Targets};
use crate::rules::{
    Face, Layout, MoveStyle, Point, Reach, Reason, Refusal, Seat, Viewer,
    board::{self, Action, Board, MoveEffect},
};

/// The part of the Zobrist key that says that seat 2 is to move.
const SECOND_TO_MOVE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy)]
pub struct Position {
    pub(super) variant: &'static Variant,
    /// The piece on each occupied point. An empty point's entry means nothing.
    pub(super) cells: [Piece; MAX_POINTS],
    /// Each seat's pieces that are face up.
    armies: [u128; 2],
    pub(super) face_down: u128,
    pub(super) unturned: [u8; Piece::COUNT],
    kings: [Point; 2],
    pub(super) to_move: Seat,
    /// The Zobrist key of the face-up pieces and the seat to move.
    key: u64,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.key);
        hasher.write_u64(self.face_down as u64 ^ (self.face_down >> 64) as u64);
    }
}

impl Position {
    pub(super) fn empty(variant: &'static Variant, to_move: Seat) -> Self {
        Self {
            variant,
            cells: [Piece::default(); MAX_POINTS],
            armies: [0; 2],
            face_down: 0,
            unturned: [0; Piece::COUNT],
            kings: [Point::from_index(0); 2],
            to_move,
            key: if to_move == Seat::FIRST { 0 } else { SECOND_TO_MOVE },
        }
    }

    pub fn variant(&self) -> &'static Variant {
        self.variant
    }

    /// The Zobrist key of the face-up pieces and the seat to move.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The points of the seat's face-up pieces.
    pub fn army(&self, seat: Seat) -> u128 {
        self.armies[seat.index() % 2]
    }

    pub fn occupied(&self) -> u128 {
        self.armies[0] | self.armies[1] | self.face_down
    }

    /// The face-up piece on `point`.
    pub fn piece(&self, point: Point) -> Option<Piece> {
        ((self.armies[0] | self.armies[1]) & bit(point) != 0).then(|| self.cells[point.index()])
    }

    /// The face-up pieces on `points`.
    pub fn pieces_on(&self, points: u128) -> impl Iterator<Item = (Point, Piece)> {
        Point::all_in(points & (self.armies[0] | self.armies[1])).map(|point| (point, self.cells[point.index()]))
    }

    pub fn pieces(&self, seat: Seat) -> impl Iterator<Item = (Point, Piece)> {
        self.pieces_on(self.army(seat))
    }

    pub fn king(&self, seat: Seat) -> Option<Point> {
        self.variant.king.map(|_| self.kings[seat.index() % 2])
    }

    #[inline]
    pub(super) fn put(&mut self, piece: Piece, point: Point) {
        self.cells[point.index()] = piece;
        self.armies[piece.owner().index()] |= bit(point);
        self.key ^= self.variant.zobrist_key(piece, point);
        if self.variant.king == Some(piece.kind()) {
            self.kings[piece.owner().index()] = point;
        }
    }

    #[inline]
    fn lift(&mut self, piece: Piece, point: Point) {
        self.armies[piece.owner().index()] &= !bit(point);
        self.key ^= self.variant.zobrist_key(piece, point);
    }

    /// Gives the turn to the other seat.
    pub fn pass(&mut self) {
        self.to_move = self.to_move.rival();
        self.key ^= SECOND_TO_MOVE;
    }

    /// Plays a move without checking it.
    #[inline]
    pub fn play(&mut self, from: Point, to: Point) -> MoveEffect {
        let piece = self.cells[from.index()];
        let victim = self.piece(to);
        self.lift(piece, from);
        if let Some(victim) = victim {
            self.lift(victim, to);
        }
        let mover_is_lost =
            self.variant.equals_both_leave && victim == Some(piece.opposite()) && !self.is_trap_of(piece.owner(), to);
        if !mover_is_lost {
            self.put(piece, to);
        }
        self.pass();
        MoveEffect { victim: victim.map(|_| to), mover_is_lost }
    }

    fn is_trap_of(&self, seat: Seat, point: Point) -> bool {
        self.variant.board.traps[seat.index()] & bit(point) != 0
    }

    /// Why the piece on `from` may not take the enemy that it reaches on `to`, if it may not.
    pub(super) fn capture_refusal(&self, from: Point, to: Point) -> Option<Refusal> {
        let (attacker, victim) = (self.cells[from.index()], self.cells[to.index()]);
        let is_in_water = |point: Point| self.variant.board.water & bit(point) != 0;
        if is_in_water(from) != is_in_water(to) {
            return Some(Refusal::AcrossBank);
        }
        let is_allowed = self.is_trap_of(attacker.owner(), to) || self.variant.outranks(attacker.kind(), victim.kind());
        (!is_allowed).then_some(Refusal::Outranked)
    }

    /// Where the piece on `from` could go if its king's safety and the ranks did not matter.
    #[inline]
    pub fn targets(&self, from: Point) -> Targets {
        self.variant.movement(self.cells[from.index()], from).targets(self.occupied())
    }

    /// The enemies among `attacks` that the piece on `from` may take.
    #[inline]
    pub fn victims(&self, from: Point, attacks: u128) -> u128 {
        let enemies = attacks & self.army(self.cells[from.index()].owner().rival());
        if self.variant.ranks.is_empty() {
            return enemies;
        }
        Point::all_in(enemies).filter(|&to| self.capture_refusal(from, to).is_none()).fold(0, |all, to| all | bit(to))
    }

    /// The pseudo-legal destinations of the piece on `from`: some may leave its king in check.
    pub(super) fn destinations(&self, from: Point) -> u128 {
        let Targets { moves, attacks } = self.targets(from);
        moves | self.victims(from, attacks)
    }

    /// Whether the seat to move has this move, unless it leaves its king unsafe.
    pub fn is_pseudo_legal(&self, from: Point, to: Point) -> bool {
        self.army(self.to_move) & bit(from) != 0 && self.destinations(from) & bit(to) != 0
    }

    /// The points between the kings, if they are on one file.
    fn between_kings(&self) -> Option<u128> {
        let files = self.variant.board.grid.files as u32;
        let [lower, upper] = self.kings.map(|king| king.index() as u32);
        let is_one_file = self.variant.king.is_some() && lower % files == upper % files;
        is_one_file.then(|| (upper + files..lower).step_by(files as usize).fold(0, |all, index| all | 1 << index))
    }

    pub(super) fn kings_face(&self) -> bool {
        self.between_kings().is_some_and(|between| between & self.occupied() == 0)
    }

    /// The enemies that could attack the seat's king, given the right pieces between.
    #[inline]
    fn snipers(&self, seat: Seat) -> impl Iterator<Item = (Point, Piece)> {
        let king = self.kings[seat.index() % 2];
        let sources = if self.variant.king.is_some() { self.variant.sources(king) } else { 0 };
        let enemies = self.pieces_on(sources & self.army(seat.rival()));
        enemies.filter(move |&(from, piece)| self.variant.movement(piece, from).range & bit(king) != 0)
    }

    /// Whether a piece attacks the seat's king.
    #[inline]
    pub fn is_in_check(&self, seat: Seat) -> bool {
        let king = bit(self.kings[seat.index() % 2]);
        self.snipers(seat).any(|(from, _)| self.targets(from).attacks & king != 0)
    }

    /// Whether the last move broke the rules by leaving its own king in check, or facing the other.
    #[inline]
    pub fn is_illegal(&self) -> bool {
        self.is_in_check(self.to_move.rival()) || self.kings_face()
    }

    /// The points that a move must touch to leave the seat's king unsafe. In check, that is every point.
    fn king_safety_mask(&self, seat: Seat) -> u128 {
        let Some(king) = self.king(seat).map(bit) else { return 0 };
        if self.is_in_check(seat) {
            return u128::MAX;
        }
        let lines = self.snipers(seat).map(|(from, piece)| self.variant.movement(piece, from).lines_to(king));
        lines.fold(king | self.between_kings().unwrap_or(0), |all, points| all | points)
    }

    /// The legal destinations of the piece on `from`, given its seat's [`Self::king_safety_mask`].
    fn legal_destinations(&self, from: Point, safety_mask: u128) -> u128 {
        let mut destinations = self.destinations(from);
        let risky = if safety_mask & bit(from) == 0 { destinations & safety_mask } else { destinations };
        for to in Point::all_in(risky) {
            let mut next = Self { to_move: self.cells[from.index()].owner(), ..*self };
            next.play(from, to);
            if next.is_illegal() {
                destinations &= !bit(to);
            }
        }
        destinations
    }

    /// How many pieces the seat has, face down ones included.
    fn count(&self, seat: Seat) -> usize {
        let unturned = self.unturned.iter().skip(seat.index()).step_by(2).map(|&count| usize::from(count));
        self.army(seat).count_ones() as usize + unturned.sum::<usize>()
    }

    /// The ending that the pieces alone bring about, whether or not the seat to move has a move.
    #[inline]
    pub fn sudden_ending(&self) -> Option<(Option<Seat>, Reason)> {
        let [first_den, second_den] = self.variant.board.dens;
        if self.armies[0] & second_den | self.armies[1] & first_den != 0 {
            let winner = Seat::from_index(usize::from(self.armies[0] & second_den == 0));
            return Some((Some(winner), Reason::Goal));
        }
        if self.variant.bare_king_loses {
            return board::loss(self, true, Reason::BareKing, |seat| self.army(seat).is_power_of_two());
        }
        if self.occupied() == 0 {
            return Some((None, Reason::Bare));
        }
        board::loss(self, true, Reason::Eaten, |seat| self.army(seat) == 0 && self.count(seat) == 0)
    }
}

impl Board for Position {
    const REPETITION_DRAWS: bool = true;

    fn quiet_move_limit(&self) -> Option<usize> {
        Some(self.variant.quiet_move_limit)
    }

    fn layout(&self) -> &'static Layout {
        &self.variant.board.layout
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        let mark = (self.face_down & bit(point) != 0).then_some(Face::FACE_DOWN);
        (self.occupied() & bit(point) != 0).then(|| (Face { mark, ..self.variant.face(self.cells[point.index()]) }, 1))
    }

    fn actions(&self) -> Vec<Action> {
        let safety_mask = self.king_safety_mask(self.to_move);
        let mut actions = Vec::with_capacity(64);
        for from in Point::all_in(self.army(self.to_move)) {
            actions.extend(Point::all_in(self.legal_destinations(from, safety_mask)).map(|to| Action::Go(from, to)));
        }
        actions.extend(Point::all_in(self.face_down).map(Action::Turn));
        actions
    }

    fn action_count(&self) -> usize {
        let safety_mask = self.king_safety_mask(self.to_move);
        let counts = Point::all_in(self.army(self.to_move)).map(|from| self.legal_destinations(from, safety_mask));
        counts.chain([self.face_down]).map(|points| points.count_ones() as usize).sum()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        match action {
            Action::Go(from, to) => return self.play(from, to),
            Action::Turn(point) => self.turn(point),
            Action::Place(_) | Action::Remove(_) | Action::Pass => {}
        }
        MoveEffect::default()
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        let reason = || if self.is_in_check(self.to_move) { Reason::Checkmate } else { Reason::NoMove };
        self.sudden_ending().or_else(|| (!can_move).then(|| (Some(self.to_move.rival()), reason())))
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        self.refusal(from, to)
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        let usual = self.variant.counts.iter().skip(seat.index()).step_by(2).map(|&count| usize::from(count));
        (self.count(seat), usual.sum())
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        // A move is a slide if nothing can stand in its way but what it would run into.
        let movement = self.variant.movement(self.cells[from.index()], from);
        let has_legs = movement.leaps.iter().any(|leap| leap.legs != 0 && (leap.moves | leap.takes) & bit(to) != 0);
        let has_screen = movement.lines_to(bit(to)) & self.occupied() & !bit(to) != 0;
        (vec![from, to], if has_legs || has_screen { MoveStyle::Hops } else { MoveStyle::Slide })
    }

    fn shown(&self, face: Face, viewer: Viewer) -> Face {
        let is_hidden = face.mark == Some(Face::FACE_DOWN) && viewer != Viewer::Omniscient;
        if is_hidden { Face { owner: None, letter: Face::UNKNOWN, ..face } } else { face }
    }

    fn king_in_check(&self) -> Option<Point> {
        self.king(self.to_move).filter(|_| self.is_in_check(self.to_move))
    }

    fn reach(&self, from: Point) -> Option<Reach> {
        let leaps = &self.variant.movement(self.piece(from)?, from).leaps;
        let legs = leaps.iter().fold(0, |all, leap| all | leap.legs);
        Some(Reach {
            targets: Point::all_in(self.legal_destinations(from, u128::MAX)).collect(),
            blockers: Point::all_in(legs & self.occupied()).collect(),
        })
    }
}
