//! The pieces on the board, check, and the endings.

use std::{
    hash::{Hash, Hasher},
    sync::LazyLock,
};

use super::{
    moves::{MovePattern, is_in_palace, is_solid_diagonal, ways},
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
    GRID.pairs(STRAIGHT).chain(diagonals).for_each(|(a, b)| layout.join(a, b, false));
    layout.mark("d1 e1 f1 c2 d2 e2 f2 g2 d3 e3 f3 d10 e10 f10 c9 d9 e9 f9 g9 d8 e8 f8", Landmark::Palace);
    layout
});

#[derive(Clone)]
pub struct Position {
    cells: [Option<Chessman>; 90],
    /// For each seat, a bit for each point that it has a man on.
    held: [u128; 2],
    kings: [Point; 2],
    to_move: Seat,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.to_move.hash(hasher);
        Seat::all(2).for_each(|seat| self.men(seat).for_each(|placed| placed.hash(hasher)));
    }
}

impl Position {
    pub fn read(position: Option<&str>) -> Result<Self, SetupError> {
        let bad = |cause: Phrase| Err(SetupError::BadPosition(cause));
        let (glyphs, to_move) = notation::read_position(&LAYOUT, 2, "", position.unwrap_or(START))?;
        let mut board = Self { cells: [None; 90], held: [0; 2], kings: [Point::from_index(0); 2], to_move };
        for glyph in glyphs {
            let role = PieceType::ALL
                .into_iter()
                .find(|&role| KINDS[role as usize].letter.eq_ignore_ascii_case(&glyph.letter));
            let role = role.ok_or_else(|| bad_piece(&LAYOUT, glyph, phrase!("piece-letter", letters = "PLMTVGK")))?;
            let owner = Seat::of_letter(glyph.letter);
            board.cells[glyph.point.index()] = Some(Chessman { role, owner });
            board.held[owner.index()] |= 1 << glyph.point.index();
        }
        for seat in Seat::all(2) {
            let points =
                |role: PieceType| board.men(seat).filter(move |(_, man)| man.role == role).map(|(point, _)| point);
            if let Some(role) = PieceType::ALL.into_iter().find(|&role| points(role).count() > role.each()) {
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
        match board.danger(to_move.rival()) {
            Some(Refusal::KingsFacing) => bad(phrase!("position-kings-facing")),
            Some(_) => bad(phrase!("position-in-check", seat = to_move.rival().number())),
            None => Ok(board),
        }
    }

    pub fn man(&self, point: Point) -> Option<Chessman> {
        self.cells[point.index()]
    }

    pub fn men(&self, seat: Seat) -> impl Iterator<Item = (Point, Chessman)> {
        Point::all_in(self.held[seat.index()]).filter_map(|point| Some((point, self.man(point)?)))
    }

    pub fn king(&self, seat: Seat) -> Point {
        self.kings[seat.index()]
    }

    fn is_open(&self, man: Chessman, way: &MovePattern) -> bool {
        match self.man(way.to) {
            None => way.is_clear(self, man.role, false),
            Some(victim) => way.takes && victim.owner != man.owner && way.is_clear(self, man.role, true),
        }
    }

    /// Where the man on `from` can go without exposing his king. `guards` are as [`Self::guards`] gives.
    fn targets(&self, from: Point, man: Chessman, guards: Option<u128>) -> impl Iterator<Item = Point> {
        let is_safe = move |&to: &Point| {
            let is_far = guards.is_some_and(|guards| guards >> from.index() & 1 == 0 && guards >> to.index() & 1 == 0);
            is_far || self.after(from, to).danger(man.owner).is_none()
        };
        ways(man, from).iter().filter(move |way| self.is_open(man, way)).map(|way| way.to).filter(is_safe)
    }

    /// For a king that is safe: its point, and those whose emptying or filling could change that.
    fn guards(&self, seat: Seat) -> Option<u128> {
        let king = self.king(seat);
        let lines = self.attackers(seat).flat_map(|(_, way)| way.over.iter().copied());
        let file = GRID.ray(king, (0, 1)).chain(GRID.ray(king, (0, -1)));
        self.danger(seat)
            .is_none()
            .then(|| lines.chain(file).chain([king]).fold(0, |guards, point| guards | 1 << point.index()))
    }

    /// The rival's men that could take the king if their way were clear.
    fn attackers(&self, seat: Seat) -> impl Iterator<Item = (Chessman, &'static MovePattern)> {
        let king = self.king(seat);
        let is_near = move |&(from, _): &(Point, Chessman)| matches!(GRID.between(from, king), (-3..=3, -3..=3));
        let aims = move |(from, man): (Point, Chessman)| {
            ways(man, from).iter().find(|way| way.to == king && way.takes).map(|way| (man, way))
        };
        self.men(seat.rival()).filter(is_near).filter_map(aims)
    }

    /// What is wrong with leaving the seat's king as it stands.
    fn danger(&self, seat: Seat) -> Option<Refusal> {
        if GRID.ray(self.kings[0], (0, 1)).find(|&point| self.man(point).is_some()) == Some(self.kings[1]) {
            return Some(Refusal::KingsFacing);
        }
        self.attackers(seat).any(|(man, way)| way.is_clear(self, man.role, true)).then_some(Refusal::KingExposed)
    }

    fn after(&self, from: Point, to: Point) -> Self {
        let mut next = self.clone();
        next.apply(Action::Go(from, to));
        next
    }
}

impl Board for Position {
    const QUIET_MOVES: Option<usize> = Some(120);
    const REPETITION_DRAWS: bool = true;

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
        let guards = self.guards(self.to_move);
        let mut actions = Vec::with_capacity(64);
        for (from, man) in self.men(self.to_move) {
            self.targets(from, man, guards).for_each(|to| actions.push(Action::Go(from, to)));
        }
        actions
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let Action::Go(from, to) = action else { return MoveEffect::default() };
        let man = self.cells[from.index()].take();
        let victim = std::mem::replace(&mut self.cells[to.index()], man);
        self.held[self.to_move.index()] ^= 1 << from.index() | 1 << to.index();
        self.held[self.to_move.rival().index()] &= !(1 << to.index());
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

    fn objection(&self, from: Point, to: Option<Point>) -> Refusal {
        let Some(man) = self.man(from) else { return Refusal::NoPiece };
        let mut tried = ways(man, from).iter().filter(|way| to.is_none_or(|to| way.to == to));
        let kind = &KINDS[man.role as usize];
        if let Some(open) = tried.clone().find(|way| self.is_open(man, way)) {
            return self.after(from, open.to).danger(man.owner).unwrap_or(Refusal::KingExposed);
        }
        match to {
            None => Refusal::HemmedIn,
            Some(to) if self.man(to).is_some_and(|other| other.owner == man.owner) => Refusal::Occupied,
            Some(_) if man.role.has_legs() && tried.any(|way| !way.is_clear(self, man.role, false)) => {
                Refusal::LegBlocked
            }
            Some(_) => Refusal::WrongMove(kind.id.to_owned()),
        }
    }

    fn strength(&self, seat: Seat) -> (usize, usize) {
        (self.men(seat).count(), PieceType::ALL.into_iter().map(PieceType::each).sum())
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        let leaps = self
            .man(from)
            .is_some_and(|man| man.role.has_legs() || man.role == PieceType::Tank && self.man(to).is_some());
        (vec![from, to], if leaps { MoveStyle::Hops } else { MoveStyle::Slide })
    }

    fn king_in_check(&self) -> Option<Point> {
        self.danger(self.to_move).map(|_| self.king(self.to_move))
    }

    fn reach(&self, from: Point) -> Option<Reach> {
        let man = self.man(from)?;
        let legs = ways(man, from).iter().filter(|_| man.role.has_legs()).flat_map(|way| way.over.iter().copied());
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
