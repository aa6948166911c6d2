//! The pieces on either Luzhanqi board: how they move and fight.

use std::hash::{Hash, Hasher};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Army, BattleLoser, Rank,
    map::{MAX_POINTS, Map, Points},
};
use crate::rules::{
    Face, Landmark, Options, Point, Refusal, Seat,
    board::{Action, MoveEffect},
};

pub const MAX_SEATS: usize = 4;
pub(super) const RESERVE: char = '+';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Open,
    Hidden,
    /// A seat sees its own ranks and its partner's.
    Partners,
    Flip,
}

impl Mode {
    pub fn of(options: &Options) -> Self {
        match options.get("mode") {
            Some("hidden") => Self::Hidden,
            Some("partners") => Self::Partners,
            Some("flip") => Self::Flip,
            _ => Self::Open,
        }
    }

    /// Whether a seat knows ranks that another does not.
    pub fn has_secrets(self) -> bool {
        matches!(self, Self::Hidden | Self::Partners)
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

/// Whether two seats are the same seat, or partners.
pub fn are_allies(a: Seat, b: Seat) -> bool {
    a.index() % 2 == b.index() % 2
}

#[derive(Clone)]
pub struct Position {
    pub map: &'static Map,
    cells: [Option<Unit>; MAX_POINTS],
    occupied: Points,
    /// The number of units on the board, by seat and rank.
    counts: [[u8; Rank::ALL.len()]; MAX_SEATS],
    pub to_move: Seat,
    /// With four, opposite seats are partners.
    pub seats: usize,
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
    /// The rules that an option does not set are those of the game for four, which has no such options.
    pub fn empty(map: &'static Map, seats: usize, options: &Options) -> Self {
        let mode = Mode::of(options);
        let is = |key: &str, value: &str| options.get(key) == Some(value);
        Self {
            map,
            cells: [None; MAX_POINTS],
            occupied: Points::EMPTY,
            counts: Default::default(),
            to_move: Seat::FIRST,
            seats,
            mode,
            mines_are_spent: is("mines", "spent"),
            reserves_come_out: is("reserve", "on"),
            marshal_shows_flag: mode.has_secrets() && !is("marshal", "secret"),
            mines_guard_flag: mode == Mode::Flip && is("flag", "after-mines"),
        }
    }

    /// Sets up each seat's army on an empty board. A seat that `armies` has none for gets a random one.
    pub fn deploy(&mut self, armies: &[Option<Army>], seed: u64) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        for arm in self.map.arms(self.seats) {
            let random_army = Army::random(&mut rng);
            let given = armies.get(arm.owner.index()).and_then(Option::as_ref);
            for (point, rank) in given.unwrap_or(&random_army).deployed(arm) {
                let is_spare = self.map.landmark(point) == Some(Landmark::Headquarters) && rank.is_mobile();
                self.put(point, Unit { reserve: is_spare && self.reserves_come_out, ..Unit::new(arm.owner, rank) });
            }
        }
    }

    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        (self.seats == MAX_SEATS).then(|| Seat::from_index((seat.index() + 2) % MAX_SEATS))
    }

    /// Puts `unit` on an empty point.
    pub fn put(&mut self, point: Point, unit: Unit) {
        self.cells[point.index()] = Some(unit);
        self.occupied |= Points::of(point);
        self.counts[unit.owner.index()][unit.rank as usize] += 1;
    }

    pub fn take(&mut self, point: Point) -> Option<Unit> {
        self.occupied &= !Points::of(point);
        self.cells[point.index()].take().inspect(|unit| self.counts[unit.owner.index()][unit.rank as usize] -= 1)
    }

    pub fn unit(&self, point: Point) -> Option<Unit> {
        self.cells[point.index()]
    }

    pub fn units(&self) -> impl Iterator<Item = (Point, Unit)> + Clone {
        self.occupied.iter().filter_map(|point| self.unit(point).map(|unit| (point, unit)))
    }

    pub fn count(&self, seat: Seat, rank: Rank) -> usize {
        self.counts[seat.index()][rank as usize].into()
    }

    /// The reason, if any, why the unit on `point` cannot leave it.
    pub fn why_immobile(&self, point: Point, unit: Unit) -> Option<Refusal> {
        if !unit.rank.is_mobile() {
            Some(Refusal::Immobile)
        } else if self.mode == Mode::Flip || self.map.landmark(point) != Some(Landmark::Headquarters) {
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
        } else if are_allies(unit.owner, seat) {
            Some(Refusal::Occupied)
        } else if self.map.landmark(point) == Some(Landmark::Camp) {
            Some(Refusal::InCamp)
        } else {
            (unit.rank == Rank::Flag && self.mines_guard_flag && self.count(unit.owner, Rank::Mine) > 0)
                .then_some(Refusal::FlagGuarded)
        }
    }

    /// The reason why the piece on `from` cannot go to `to` or, if that is `None`, cannot move at all.
    pub fn why_not(&self, from: Point, to: Option<Point>) -> Refusal {
        let Some(unit) = self.unit(from) else { return Refusal::NoPiece };
        self.why_immobile(from, unit).unwrap_or_else(|| {
            let Some(to) = to else { return Refusal::HemmedIn };
            let is_by_rail = self.map.within_reach(from, true, self.occupied).contains(to);
            self.why_blocked(unit.owner, to).unwrap_or(if is_by_rail {
                Refusal::RailwayCorner
            } else {
                Refusal::NoRoad
            })
        })
    }

    /// Adds the moves of the unit on `from` to `actions`.
    pub fn add_moves(&self, from: Point, unit: Unit, actions: &mut Vec<Action>) {
        if self.why_immobile(from, unit).is_none() {
            let reached = self.map.within_reach(from, unit.rank == Rank::Engineer, self.occupied);
            let open = reached.iter().filter(|&to| self.why_blocked(unit.owner, to).is_none());
            actions.extend(open.map(|to| Action::Go(from, to)));
        }
    }

    pub fn path(&self, from: Point, to: Point) -> Vec<Point> {
        self.map.route(from, to, self.occupied)
    }

    pub fn piece_count(&self, seat: Seat) -> usize {
        self.counts[seat.index()].iter().map(|&count| usize::from(count)).sum()
    }

    /// Turns a piece face up. The first piece turned decides which seat has which colour.
    pub(super) fn turn(&mut self, point: Point) {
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

    /// Moves a unit, and settles its battle. The turn does not pass.
    pub fn go(&mut self, from: Point, to: Point) -> MoveEffect {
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
