//! A Luzhanqi position: move generation, battles, and what each seat can see.

use std::hash::{Hash, Hasher};

use pathfinding::prelude::bfs;

use super::{
    BattleLoser, Rank,
    map::{self, GRID, LAYOUT, POINTS},
    rank::KINDS,
};
use crate::{
    i18n::Phrase,
    rules::{
        Face, Landmark, Layout, MoveStyle, Options, Point, Reason, Refusal, Seat, SetupError, Viewer,
        board::{self, Action, Board, MoveEffect},
        notation::{self, bad_piece},
    },
};

const RESERVE: char = '+';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Open,
    Hidden,
    Flip,
}

impl Mode {
    pub fn of(options: &Options) -> Self {
        match options.get("mode") {
            Some("hidden") => Self::Hidden,
            Some("flip") => Self::Flip,
            _ => Self::Open,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub owner: Seat,
    pub rank: Rank,
    pub face_down: bool,
    /// Whether the unit was set up in the spare headquarters and has not moved yet.
    pub reserve: bool,
}

impl Unit {
    pub fn new(owner: Seat, rank: Rank) -> Self {
        Self { owner, rank, face_down: false, reserve: false }
    }

    /// The unit that a known face shows.
    pub fn of(face: Face) -> Option<Self> {
        let (owner, rank) = (face.owner?, Rank::from_letter(face.letter)?);
        Some(Self { owner, rank, face_down: face.mark == Some(Face::FACE_DOWN), reserve: face.mark == Some(RESERVE) })
    }
}

#[derive(Clone)]
pub struct Position {
    cells: [Option<Unit>; POINTS],
    /// A bitboard of the occupied points.
    occupied: u64,
    /// The number of units on the board, by seat and rank.
    counts: [[u8; Rank::ALL.len()]; 2],
    to_move: Seat,
    pub mode: Mode,
    pub mines_are_spent: bool,
    reserves_come_out: bool,
    pub marshal_shows_flag: bool,
    pub mines_guard_flag: bool,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.to_move.hash(hasher);
        for (point, Unit { owner, rank, face_down, reserve }) in self.units() {
            hasher.write_u32(u32::from_le_bytes([
                point.index() as u8,
                rank as u8,
                owner.index() as u8,
                u8::from(face_down) << 1 | u8::from(reserve),
            ]));
        }
    }
}

impl Position {
    pub fn empty(options: &Options, to_move: Seat) -> Self {
        let mode = Mode::of(options);
        let is = |key: &str, value: &str| options.get(key) == Some(value);
        Self {
            cells: [None; POINTS],
            occupied: 0,
            counts: Default::default(),
            to_move,
            mode,
            mines_are_spent: is("mines", "spent"),
            reserves_come_out: is("reserve", "on"),
            marshal_shows_flag: mode == Mode::Hidden && is("marshal", "shows-flag"),
            mines_guard_flag: mode == Mode::Flip && is("flag", "after-mines"),
        }
    }

    pub fn read(options: &Options, text: &str) -> Result<Self, SetupError> {
        let bad = |cause: Phrase| Err(SetupError::BadPosition(cause));
        let (glyphs, to_move) = notation::read_position(&LAYOUT, 2, "*+", text)?;
        let mut position = Self::empty(options, to_move);
        for glyph in glyphs {
            let face = Face { mark: glyph.mark, ..Face::new(Seat::of_letter(glyph.letter), glyph.letter) };
            let unit = Unit::of(face)
                .ok_or_else(|| bad_piece(&LAYOUT, glyph, phrase!("piece-letter", letters = "MGDBRTCPEXLF")))?;
            if unit.face_down && position.mode != Mode::Flip {
                return bad(phrase!("position-face-down", point = LAYOUT.name(glyph.point)));
            }
            if unit.reserve && map::landmark(glyph.point) != Some(Landmark::Headquarters) {
                return bad(phrase!("position-reserve", point = LAYOUT.name(glyph.point)));
            }
            position.put(glyph.point, unit);
            if position.count(unit.owner, unit.rank) > unit.rank.per_side() {
                return bad(KINDS[unit.rank as usize].too_many(unit.owner));
            }
        }
        notation::check_counts(2, to_move, |seat| position.piece_counts(seat))?;
        Ok(position)
    }

    /// Puts `unit` on an empty point.
    pub fn put(&mut self, point: Point, unit: Unit) {
        self.cells[point.index()] = Some(unit);
        self.occupied |= 1 << point.index();
        self.counts[unit.owner.index()][unit.rank as usize] += 1;
    }

    fn take(&mut self, point: Point) -> Option<Unit> {
        self.occupied &= !(1 << point.index());
        self.cells[point.index()].take().inspect(|unit| self.counts[unit.owner.index()][unit.rank as usize] -= 1)
    }

    pub fn unit(&self, point: Point) -> Option<Unit> {
        self.cells[point.index()]
    }

    pub fn units(&self) -> impl Iterator<Item = (Point, Unit)> + Clone {
        Point::all_in(self.occupied.into()).filter_map(|point| self.unit(point).map(|unit| (point, unit)))
    }

    pub fn count(&self, seat: Seat, rank: Rank) -> usize {
        self.counts[seat.index()][rank as usize].into()
    }

    /// The reason, if any, why the unit on `point` cannot leave it.
    pub fn why_immobile(&self, point: Point, unit: Unit) -> Option<Refusal> {
        if !unit.rank.is_mobile() {
            Some(Refusal::Immobile)
        } else if self.mode == Mode::Flip || map::landmark(point) != Some(Landmark::Headquarters) {
            None
        } else if unit.reserve && self.reserves_come_out {
            (self.count(unit.owner, Rank::Mine) == Rank::Mine.per_side()).then_some(Refusal::ReserveWaits)
        } else {
            Some(Refusal::InHeadquarters)
        }
    }

    /// The reason, if any, why a piece of `seat` cannot end a move on `point`.
    pub fn why_blocked(&self, seat: Seat, point: Point) -> Option<Refusal> {
        let unit = self.unit(point)?;
        if unit.face_down {
            Some(Refusal::FaceDown)
        } else if unit.owner == seat {
            Some(Refusal::Occupied)
        } else if map::landmark(point) == Some(Landmark::Camp) {
            Some(Refusal::InCamp)
        } else {
            (unit.rank == Rank::Flag && self.mines_guard_flag && self.count(unit.owner, Rank::Mine) > 0)
                .then_some(Refusal::FlagGuarded)
        }
    }

    /// A bitboard of the points that a piece on `from` can reach, occupied or not.
    fn within_reach(&self, from: Point, turns_corners: bool) -> u64 {
        let junction = map::junction(from);
        let mut reached = 1 << from.index();
        if turns_corners {
            let mut frontier = vec![from];
            while let Some(station) = frontier.pop() {
                for next in map::junction(station).next_stations() {
                    if reached >> next.index() & 1 == 0 && self.unit(next).is_none() {
                        frontier.push(next);
                    }
                    reached |= 1 << next.index();
                }
            }
        } else {
            for run in &junction.railways {
                let length =
                    run.iter().position(|&point| self.unit(point).is_some()).map_or(run.len(), |stop| stop + 1);
                for point in &run[..length] {
                    reached |= 1 << point.index();
                }
            }
        }
        junction.roads.iter().fold(reached, |reached, point| reached | 1 << point.index())
    }

    /// Turns a piece face up. The first piece turned decides which seat has which colour.
    fn turn(&mut self, point: Point) {
        let is_first = self.units().all(|(_, unit)| unit.face_down);
        if is_first && self.unit(point).is_some_and(|unit| unit.owner != self.to_move) {
            for unit in self.cells.iter_mut().flatten() {
                unit.owner = unit.owner.rival();
            }
            self.counts.swap(0, 1);
        }
        if let Some(unit) = &mut self.cells[point.index()] {
            unit.face_down = false;
        }
    }

    fn go(&mut self, from: Point, to: Point) -> MoveEffect {
        let Some(attacker) = self.take(from) else { return MoveEffect::default() };
        let loser = self.unit(to).map(|defender| attacker.rank.attack(defender.rank, self.mines_are_spent));
        let defender_is_lost = matches!(loser, Some(BattleLoser::Defender | BattleLoser::Both));
        if defender_is_lost {
            self.take(to);
        }
        let mover_is_lost = matches!(loser, Some(BattleLoser::Attacker | BattleLoser::Both));
        if !mover_is_lost {
            self.put(to, Unit { reserve: false, ..attacker });
        }
        MoveEffect { mover_is_lost, ..MoveEffect::taking(defender_is_lost.then_some(to)) }
    }
}

impl Board for Position {
    const REPETITION_DRAWS: bool = false;

    fn quiet_move_limit(&self) -> Option<usize> {
        Some(70)
    }

    fn layout(&self) -> &'static Layout {
        &LAYOUT
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        let unit = self.unit(point)?;
        let mark = unit.face_down.then_some(Face::FACE_DOWN).or(unit.reserve.then_some(RESERVE));
        Some((Face { mark, ..Face::new(unit.owner, unit.owner.case(unit.rank.letter())) }, 1))
    }

    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::with_capacity(64);
        for (from, unit) in self.units() {
            if unit.face_down {
                actions.push(Action::Turn(from));
            } else if unit.owner == self.to_move && self.why_immobile(from, unit).is_none() {
                for to in Point::all_in(self.within_reach(from, unit.rank == Rank::Engineer).into()) {
                    if self.why_blocked(unit.owner, to).is_none() {
                        actions.push(Action::Go(from, to));
                    }
                }
            }
        }
        actions
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let effect = match action {
            Action::Go(from, to) => self.go(from, to),
            Action::Turn(point) | Action::Place(point) => {
                self.turn(point);
                MoveEffect::default()
            }
            Action::Remove(_) | Action::Pass => MoveEffect::default(),
        };
        self.to_move = self.to_move.rival();
        effect
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        board::loss(self, can_move, Reason::Flag, |seat| self.count(seat, Rank::Flag) == 0)
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        let Some(unit) = self.unit(from) else { return Refusal::NoPiece };
        self.why_immobile(from, unit).unwrap_or_else(|| {
            let Some(to) = to else { return Refusal::HemmedIn };
            let obstacle = match GRID.between(from, to) {
                // These are the only neighbours that no line joins.
                (0, -1 | 1) => Refusal::Mountains,
                _ if self.within_reach(from, true) >> to.index() & 1 == 1 => Refusal::RailwayCorner,
                _ => Refusal::NoRoad,
            };
            self.why_blocked(unit.owner, to).unwrap_or(obstacle)
        })
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        (self.counts[seat.index()].iter().map(|&count| usize::from(count)).sum(), Rank::full_set().count())
    }

    /// The path of a move. An engineer's path lists the corners at which it turns, and has as few as possible.
    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        let runs = |&station: &Point| {
            let open = |run: &'static Vec<Point>| {
                run.iter().copied().take_while(|&next| next == to || self.unit(next).is_none())
            };
            map::junction(station).railways.iter().flat_map(open).collect::<Vec<_>>()
        };
        let by_rail = bfs(&from, runs, |&station| station == to).filter(|_| !map::junction(from).roads.contains(&to));
        (by_rail.unwrap_or_else(|| vec![from, to]), MoveStyle::Slide)
    }

    fn shown(&self, face: Face, viewer: Viewer) -> Face {
        let Some(unit) = Unit::of(face).filter(|_| viewer != Viewer::Omniscient) else { return face };
        let is_shown_flag =
            unit.rank == Rank::Flag && self.marshal_shows_flag && self.count(unit.owner, Rank::Marshal) == 0;
        if unit.face_down {
            Face { owner: None, letter: Face::UNKNOWN, ..face }
        } else if self.mode != Mode::Hidden || viewer == Viewer::Seat(unit.owner) {
            face
        } else {
            Face::new(unit.owner, if is_shown_flag { face.letter } else { Face::UNKNOWN })
        }
    }

    fn has_secrets(&self) -> bool {
        self.mode == Mode::Hidden
    }
}
