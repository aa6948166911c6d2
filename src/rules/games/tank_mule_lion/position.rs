//! A Tank-Mule-Lion position: legal move generation, check, and the endings.

use std::{
    hash::{Hash, Hasher},
    sync::LazyLock,
};

use super::{
    moves::{MovePattern, is_in_palace, is_solid_diagonal, patterns},
    pieces::{Chessman, GRID, KINDS, PieceType},
};
use crate::{
    i18n::Phrase,
    rules::{
        Face, Landmark, Layout, MoveStyle, Point, Reach, Reason, Refusal, Seat, SetupError,
        board::{self, Action, Board, MoveEffect},
        grid::{DIAGONAL, STRAIGHT},
        notation::{self, bad_piece},
    },
};

const START: &str =
    "vmlgkglmv/........./.t.....t./p.p.p.p.p/........./........./P.P.P.P.P/.T.....T./........./VMLGKGLMV 1";

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let mut layout = GRID.layout(1.0, 0.0);
    let diagonals = GRID.pairs(DIAGONAL).filter(|&(a, b)| Seat::all(2).any(|seat| is_solid_diagonal(seat, a, b)));
    for (a, b) in GRID.pairs(STRAIGHT).chain(diagonals) {
        layout.join(a, b, false);
    }
    layout.mark("d1 e1 f1 c2 d2 e2 f2 g2 d3 e3 f3 d10 e10 f10 c9 d9 e9 f9 g9 d8 e8 f8", Landmark::Palace);
    layout
});

#[derive(Clone)]
pub struct Position {
    cells: [Option<Chessman>; 90],
    /// For each seat, a bitboard of the points that its pieces occupy.
    occupied: [u128; 2],
    kings: [Point; 2],
    to_move: Seat,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.to_move.hash(hasher);
        for seat in Seat::all(2) {
            self.men(seat).for_each(|placed| placed.hash(hasher));
        }
    }
}

impl Position {
    pub fn read(position: Option<&str>) -> Result<Self, SetupError> {
        let bad = |cause: Phrase| Err(SetupError::BadPosition(cause));
        let (glyphs, to_move) = notation::read_position(&LAYOUT, 2, "", position.unwrap_or(START))?;
        let mut board = Self { cells: [None; 90], occupied: [0; 2], kings: [Point::from_index(0); 2], to_move };
        for glyph in glyphs {
            let role = PieceType::ALL
                .into_iter()
                .find(|&role| KINDS[role as usize].letter.eq_ignore_ascii_case(&glyph.letter));
            let role = role.ok_or_else(|| bad_piece(&LAYOUT, glyph, phrase!("piece-letter", letters = "PLMTVGK")))?;
            let owner = Seat::of_letter(glyph.letter);
            board.cells[glyph.point.index()] = Some(Chessman { role, owner });
            board.occupied[owner.index()] |= 1 << glyph.point.index();
        }
        for seat in Seat::all(2) {
            let points =
                |role: PieceType| board.men(seat).filter(move |(_, man)| man.role == role).map(|(point, _)| point);
            if let Some(role) = PieceType::ALL.into_iter().find(|&role| points(role).count() > role.per_side()) {
                return bad(KINDS[role as usize].too_many(seat));
            }
            let Some(king) = points(PieceType::King).next() else {
                return bad(phrase!("position-no-king", seat = seat.number()));
            };
            if !is_in_palace(seat, king) {
                return bad(phrase!("position-king-outside", seat = seat.number()));
            }
            board.kings[seat.index()] = king;
        }
        match board.king_threat(to_move.rival()) {
            Some(Refusal::KingsFacing) => bad(phrase!("position-kings-facing")),
            Some(_) => bad(phrase!("position-in-check", seat = to_move.rival().number())),
            None => Ok(board),
        }
    }

    pub fn man(&self, point: Point) -> Option<Chessman> {
        self.cells[point.index()]
    }

    pub fn men(&self, seat: Seat) -> impl Iterator<Item = (Point, Chessman)> {
        Point::all_in(self.occupied[seat.index()]).filter_map(|point| Some((point, self.man(point)?)))
    }

    pub fn king(&self, seat: Seat) -> Point {
        self.kings[seat.index()]
    }

    fn is_open(&self, man: Chessman, pattern: &MovePattern) -> bool {
        match self.man(pattern.to) {
            None => pattern.is_clear(self, man.role, false),
            Some(victim) => pattern.takes && victim.owner != man.owner && pattern.is_clear(self, man.role, true),
        }
    }

    /// The points that the piece on `from` can move to without exposing its king.
    /// `safety_mask` comes from [`Self::king_safety_mask`]. With `None`, every move is tested for check.
    fn targets(&self, from: Point, man: Chessman, safety_mask: Option<u128>) -> impl Iterator<Item = Point> {
        let is_safe = move |&to: &Point| {
            let cannot_expose =
                safety_mask.is_some_and(|mask| mask >> from.index() & 1 == 0 && mask >> to.index() & 1 == 0);
            cannot_expose || self.after(from, to).king_threat(man.owner).is_none()
        };
        patterns(man, from)
            .iter()
            .filter(move |pattern| self.is_open(man, pattern))
            .map(|pattern| pattern.to)
            .filter(is_safe)
    }

    /// A bitboard of the king's point and every point whose emptying or filling could expose it. `None` if it is in
    /// check.
    fn king_safety_mask(&self, seat: Seat) -> Option<u128> {
        let king = self.king(seat);
        let lines = self.attackers(seat).flat_map(|(_, pattern)| pattern.over.iter().copied());
        let file = GRID.ray(king, (0, 1)).chain(GRID.ray(king, (0, -1)));
        self.king_threat(seat)
            .is_none()
            .then(|| lines.chain(file).chain([king]).fold(0, |mask, point| mask | 1 << point.index()))
    }

    /// The opponent's pieces that could capture the king if their paths were clear.
    fn attackers(&self, seat: Seat) -> impl Iterator<Item = (Chessman, &'static MovePattern)> {
        let king = self.king(seat);
        let is_near = move |&(from, _): &(Point, Chessman)| matches!(GRID.between(from, king), (-3..=3, -3..=3));
        let attack = move |(from, man): (Point, Chessman)| {
            patterns(man, from).iter().find(|pattern| pattern.to == king && pattern.takes).map(|pattern| (man, pattern))
        };
        self.men(seat.rival()).filter(is_near).filter_map(attack)
    }

    /// The reason, if any, why the seat's king is unsafe: it is attacked, or it faces the other king.
    fn king_threat(&self, seat: Seat) -> Option<Refusal> {
        if GRID.ray(self.kings[0], (0, 1)).find(|&point| self.man(point).is_some()) == Some(self.kings[1]) {
            return Some(Refusal::KingsFacing);
        }
        self.attackers(seat)
            .any(|(man, pattern)| pattern.is_clear(self, man.role, true))
            .then_some(Refusal::KingExposed)
    }

    fn after(&self, from: Point, to: Point) -> Self {
        let mut next = self.clone();
        next.apply(Action::Go(from, to));
        next
    }
}

impl Board for Position {
    const REPETITION_DRAWS: bool = true;

    fn quiet_move_limit(&self) -> Option<usize> {
        Some(120)
    }

    fn layout(&self) -> &'static Layout {
        &LAYOUT
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        self.man(point).map(|man| (Face::new(man.owner, man.owner.case(KINDS[man.role as usize].letter)), 1))
    }

    fn actions(&self) -> Vec<Action> {
        let safety_mask = self.king_safety_mask(self.to_move);
        let mut actions = Vec::with_capacity(64);
        for (from, man) in self.men(self.to_move) {
            self.targets(from, man, safety_mask).for_each(|to| actions.push(Action::Go(from, to)));
        }
        actions
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let Action::Go(from, to) = action else { return MoveEffect::default() };
        let man = self.cells[from.index()].take();
        let victim = std::mem::replace(&mut self.cells[to.index()], man);
        self.occupied[self.to_move.index()] ^= 1 << from.index() | 1 << to.index();
        self.occupied[self.to_move.rival().index()] &= !(1 << to.index());
        self.kings = self.kings.map(|king| if king == from { to } else { king });
        self.to_move = self.to_move.rival();
        MoveEffect::taking(victim.map(|_| to))
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        let (winner, reason) = board::loss(self, can_move, Reason::BareKing, |seat| self.men(seat).nth(1).is_none())?;
        Some((
            winner,
            if reason == Reason::NoMove && self.king_in_check().is_some() { Reason::Checkmate } else { reason },
        ))
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        let Some(man) = self.man(from) else { return Refusal::NoPiece };
        let mut tried = patterns(man, from).iter().filter(|pattern| to.is_none_or(|to| pattern.to == to));
        let kind = &KINDS[man.role as usize];
        if let Some(open) = tried.clone().find(|pattern| self.is_open(man, pattern)) {
            return self.after(from, open.to).king_threat(man.owner).unwrap_or(Refusal::KingExposed);
        }
        match to {
            None => Refusal::HemmedIn,
            Some(to) if self.man(to).is_some_and(|other| other.owner == man.owner) => Refusal::Occupied,
            Some(_) if man.role.has_legs() && tried.any(|pattern| !pattern.is_clear(self, man.role, false)) => {
                Refusal::LegBlocked
            }
            Some(_) => Refusal::WrongMove(kind.id.to_owned()),
        }
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        (self.men(seat).count(), PieceType::ALL.into_iter().map(PieceType::per_side).sum())
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        let leaps = self
            .man(from)
            .is_some_and(|man| man.role.has_legs() || man.role == PieceType::Tank && self.man(to).is_some());
        (vec![from, to], if leaps { MoveStyle::Hops } else { MoveStyle::Slide })
    }

    fn king_in_check(&self) -> Option<Point> {
        self.king_threat(self.to_move).map(|_| self.king(self.to_move))
    }

    fn reach(&self, from: Point) -> Option<Reach> {
        let man = self.man(from)?;
        let legs =
            patterns(man, from).iter().filter(|_| man.role.has_legs()).flat_map(|pattern| pattern.over.iter().copied());
        let mut blockers: Vec<Point> = legs.filter(|&leg| self.man(leg).is_some()).collect();
        blockers.dedup();
        Some(Reach { targets: self.targets(from, man, None).collect(), blockers })
    }
}

impl MovePattern {
    fn is_clear(&self, position: &Position, role: PieceType, taking: bool) -> bool {
        let screens = self.over.iter().filter(|&&point| position.man(point).is_some()).count();
        screens == usize::from(taking && role == PieceType::Tank)
    }
}
