//! A position of a graph game: a bitboard for each side.

use std::hash::{Hash, Hasher};

use super::{
    bit,
    definition::Content,
    points_in,
    variant::{Route, Side, Variant},
};
use crate::{
    i18n::Phrase,
    rules::{
        Face, Layout, MoveStyle, Point, Reason, Refusal, Seat, SetupError,
        board::{Action, Board, MoveEffect},
        notation::{self, bad_piece},
    },
};

#[derive(Clone, Copy)]
pub struct Position {
    pub variant: &'static Variant,
    /// By seat.
    pub pieces: [u64; 2],
    to_move: Seat,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.pieces, self.to_move) == (other.pieces, other.to_move)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.pieces[0]);
        hasher.write_u64(self.pieces[1]);
        self.to_move.hash(hasher);
    }
}

impl Position {
    pub fn start(variant: &'static Variant) -> Self {
        Self { variant, pieces: [variant.sides[0].start, variant.sides[1].start], to_move: variant.first }
    }

    pub fn read(variant: &'static Variant, text: &str) -> Result<Self, SetupError> {
        let (glyphs, to_move) = notation::read_position(&variant.layout, 2, "", text)?;
        let mut position = Self { variant, pieces: [0; 2], to_move };
        let [first, second] = [0, 1].map(|seat| variant.sides[seat].letter);
        for glyph in glyphs {
            let owner = [first, second].iter().position(|&letter| letter == glyph.letter);
            let expected =
                || bad_piece(&variant.layout, glyph, phrase!("piece-either", first = first, second = second));
            position.pieces[owner.ok_or_else(expected)?] |= bit(glyph.point);
        }
        notation::check_counts(2, to_move, |seat| position.piece_counts(seat))?;
        let is_short = |&seat: &Seat| position.count(seat) < position.side(seat).total && !variant.has_captures();
        Seat::all(2).find(is_short).map_or(Ok(position), |seat| Err(SetupError::BadPosition(position.too_few(seat))))
    }

    fn too_few(&self, seat: Seat) -> Phrase {
        phrase!("position-too-few", seat = seat.number(), found = self.count(seat), total = self.side(seat).total)
    }

    pub fn side(&self, seat: Seat) -> &'static Side {
        &self.variant.sides[seat.index()]
    }

    /// The seat's pieces on the board and in its hand.
    pub fn count(&self, seat: Seat) -> usize {
        self.pieces[seat.index()].count_ones() as usize + self.hand(seat)
    }

    /// No game with a hand has captures, so whatever is not on the board is in it.
    fn hand(&self, seat: Seat) -> usize {
        let side = self.side(seat);
        if side.hand == 0 { 0 } else { side.total.saturating_sub(self.pieces[seat.index()].count_ones() as usize) }
    }

    fn occupied(&self) -> u64 {
        self.pieces[0] | self.pieces[1]
    }

    /// The points that hold `content`, as `seat` sees it.
    fn holding(&self, content: Content, seat: Seat) -> u64 {
        match content {
            Content::Empty => !self.occupied(),
            Content::Enemy => self.pieces[seat.rival().index()],
            Content::Friend => self.pieces[seat.index()],
            Content::EmptyOrEnemy => !self.pieces[seat.index()],
            Content::Anything => u64::MAX,
        }
    }

    fn open_routes(&self, seat: Seat, from: Point) -> impl Iterator<Item = &'static Route> {
        self.side(seat).routes[from.index()].iter().filter(move |route| {
            self.holding(route.onto, seat) & bit(route.to) != 0 && route.passed & !self.holding(route.over, seat) == 0
        })
    }

    /// The enemy piece that an open route takes, as a set.
    fn victim(&self, seat: Seat, route: &Route) -> u64 {
        let passed = if route.over == Content::Enemy { route.passed } else { 0 };
        self.pieces[seat.rival().index()] & (passed | bit(route.to))
    }

    fn route_between(&self, from: Point, to: Point) -> Option<&'static Route> {
        self.open_routes(self.to_move, from).find(|route| route.to == to)
    }

    /// The point of the piece that the mover's move would take.
    pub fn victim_of(&self, from: Point, to: Point) -> Option<Point> {
        points_in(self.victim(self.to_move, self.route_between(from, to)?)).next()
    }

    /// How many paths the seat's pieces could take, and the set of the pieces that those would capture.
    pub fn reach_of(&self, seat: Seat) -> (usize, u64) {
        let routes = points_in(self.pieces[seat.index()]).flat_map(|from| self.open_routes(seat, from));
        routes.fold((0, 0), |(count, victims), route| (count + 1, victims | self.victim(seat, route)))
    }

    fn shape_of(&self, seat: Seat) -> Option<u64> {
        self.variant.shapes.iter().copied().find(|&shape| shape & !self.pieces[seat.index()] == 0)
    }

    fn win_of(&self, seat: Seat) -> Option<Reason> {
        if self.shape_of(seat).is_some() {
            Some(Reason::Line)
        } else if self.pieces[seat.index()] & self.side(seat).goal != 0 {
            Some(Reason::Goal)
        } else {
            (self.count(seat.rival()) < self.side(seat.rival()).least).then_some(Reason::Eaten)
        }
    }
}

impl Board for Position {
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
        let owner = Seat::all(2).find(|seat| self.pieces[seat.index()] & bit(point) != 0)?;
        Some((Face::new(owner, self.side(owner).letter), 1))
    }

    fn actions(&self) -> Vec<Action> {
        if self.hand(self.to_move) > 0 {
            let closed = if self.occupied() == 0 { self.variant.barred_first } else { self.occupied() };
            return self.layout().points().filter(|&point| closed & bit(point) == 0).map(Action::Place).collect();
        }
        let mut actions = Vec::new();
        for from in points_in(self.pieces[self.to_move.index()]) {
            // Two paths between the same points are one move.
            let targets = self.open_routes(self.to_move, from).fold(0, |targets, route| targets | bit(route.to));
            actions.extend(points_in(targets).map(|to| Action::Go(from, to)));
        }
        actions
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let mover = self.to_move;
        let (changed, victim) = match action {
            Action::Go(from, to) => (bit(from) | bit(to), self.victim_of(from, to)),
            Action::Place(point) => (bit(point), None),
            Action::Turn(_) => (0, None),
        };
        self.pieces[mover.index()] ^= changed;
        self.pieces[mover.rival().index()] ^= victim.map_or(0, bit);
        self.to_move = mover.rival();
        MoveEffect::taking(victim)
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        let last_mover = self.to_move.rival();
        let win = [last_mover, self.to_move].into_iter().find_map(|seat| Some((Some(seat), self.win_of(seat)?)));
        win.or((!can_move).then_some((Some(last_mover), Reason::NoMove)))
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        let side = self.side(self.to_move);
        let may_take =
            |to: Point| side.routes[from.index()].iter().any(|route| route.to == to && route.onto != Content::Empty);
        match (to, &side.kind) {
            _ if self.hand(self.to_move) > 0 => Refusal::HandFirst,
            (None, _) => Refusal::HemmedIn,
            (Some(to), _) if self.pieces[self.to_move.index()] & bit(to) != 0 => Refusal::Occupied,
            (Some(to), None) if self.occupied() & bit(to) != 0 && !may_take(to) => Refusal::Occupied,
            (Some(_), None) => Refusal::OneStep,
            (Some(_), Some(kind)) => Refusal::WrongMove(kind.clone()),
        }
    }

    fn placing_refusal(&self, on: Point) -> Refusal {
        if self.occupied() & bit(on) == 0 { Refusal::BarredFirst } else { Refusal::Occupied }
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        (self.count(seat), self.side(seat).total)
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        match self.route_between(from, to) {
            Some(route) if route.over == Content::Empty => (route.path.clone(), MoveStyle::Slide),
            _ => (vec![from, to], MoveStyle::Hops),
        }
    }

    fn unplaced(&self) -> Vec<(Face, u8)> {
        Seat::all(2).map(|seat| (Face::new(seat, self.side(seat).letter), self.hand(seat) as u8)).collect()
    }

    fn winning_shape(&self) -> Vec<Point> {
        points_in(self.shape_of(self.to_move.rival()).unwrap_or(0)).collect()
    }
}
