//! A game in progress: the marbles, whose turn it is, and how the race ends.

use std::sync::Arc;

use super::{Armies, Holes, MAX_SEATS, Variant, star::HOLES};
use crate::rules::{GameResult, Options, Point, Reason, Seat, SetupError, notation};

/// Rounds without progress after which the game has stalled.
const STALL_ROUNDS: usize = 30;

#[derive(Clone)]
pub struct Race {
    pub(super) variant: Arc<Variant>,
    pub(super) armies: Armies,
    /// For each occupied hole, the hole on which its marble began.
    pub(super) origins: [Point; HOLES],
    pub(super) to_move: Seat,
    /// The smallest distance that each army has had.
    pub(super) best: [u32; MAX_SEATS],
    /// For each army, the number of moves of its marbles since it last made progress.
    idle: [usize; MAX_SEATS],
    /// The number of consecutive moves, by anyone, without progress.
    quiet: usize,
    /// The sides that have finished, in order.
    pub(super) placed: Vec<Vec<Seat>>,
    /// The sides that have resigned, best place first: each takes the lowest place that is still open.
    pub(super) resigned: Vec<Vec<Seat>>,
}

impl Race {
    /// Starts a game from `position`, or else from the usual start. `options` must have been checked.
    pub fn new(options: &Options, position: Option<&str>) -> Result<Self, SetupError> {
        let variant = Variant::new(options);
        let (armies, to_move) = match position {
            Some(text) => read_armies(&variant, text)?,
            None => (variant.starting_armies(), variant.first),
        };
        let last_mover = variant.round_from(to_move).last().unwrap_or(to_move);
        let mut race = Self {
            variant: Arc::new(variant),
            armies,
            origins: std::array::from_fn(Point::from_index),
            to_move,
            best: [0; MAX_SEATS],
            idle: [0; MAX_SEATS],
            quiet: 0,
            placed: Vec::new(),
            resigned: Vec::new(),
        };
        race.restart_counters();
        race.place_finishers(last_mover);
        if !race.is_decided() {
            race.end_turn(last_mover);
        }
        Ok(race)
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub fn armies(&self) -> &Armies {
        &self.armies
    }

    /// The owner of the marbles that the seat to move moves. Its number is also that of its first army.
    pub fn moves_for(&self) -> Seat {
        self.variant.moves_for(&self.armies, self.to_move)
    }

    /// The armies of which the seat to move may move a marble.
    pub fn moving_armies(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.variant.armies_of(self.moves_for())
    }

    /// The army that a move from `from` is made by.
    pub fn army_moved(&self, from: Point) -> Seat {
        self.moving_armies().find(|army| self.armies[army.index()].has(from)).unwrap_or_else(|| self.moves_for())
    }

    /// Every move of the seat to move, as its two ends.
    pub fn moves(&self) -> impl Iterator<Item = (Point, Point)> {
        self.moving_armies().flat_map(|army| self.variant.moves(&self.armies, army))
    }

    /// The number of moves of the army's marbles since it last made progress.
    pub fn idle(&self, army: Seat) -> usize {
        self.idle[army.index()]
    }

    pub fn is_placed(&self, seat: Seat) -> bool {
        self.placed.iter().any(|side| side.contains(&seat))
    }

    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.resigned.iter().any(|side| side.contains(&seat))
    }

    /// Whether the seat has neither finished in a place nor resigned.
    pub fn is_racing(&self, seat: Seat) -> bool {
        !self.is_placed(seat) && !self.has_resigned(seat)
    }

    /// The number of moves in one round, as the stall rule counts them.
    pub(super) fn round_length(&self) -> usize {
        self.variant.seats().filter(|&seat| !self.has_resigned(seat)).count()
    }

    pub(super) fn distance(&self, army: Seat) -> u32 {
        self.variant.distance(army, self.armies[army.index()])
    }

    pub(super) fn moves_until_stall(&self) -> usize {
        (STALL_ROUNDS * self.round_length()).saturating_sub(self.quiet)
    }

    pub(super) fn restart_counters(&mut self) {
        for army in self.variant.armies() {
            self.best[army.index()] = self.distance(army);
        }
        self.idle = [0; MAX_SEATS];
        self.quiet = 0;
    }

    /// Carries out a checked move, or a pass.
    pub fn advance(&mut self, ends: Option<(Point, Point)>) {
        let owner = ends.map_or_else(|| self.moves_for(), |(from, _)| self.army_moved(from));
        let army = owner.index();
        if let Some((from, to)) = ends {
            self.armies[army] = self.armies[army].moved(from, to);
            self.origins[to.index()] = self.origins[from.index()];
        }
        let distance = self.distance(owner);
        if distance < self.best[army] {
            self.best[army] = distance;
            self.idle[army] = 0;
            self.quiet = 0;
        } else {
            self.idle[army] += 1;
            self.quiet += 1;
        }
        self.place_finishers(self.to_move);
        self.end_turn(self.to_move);
    }

    /// Takes a racing seat and its partner out of the game, on its turn or not.
    pub(super) fn resign(&mut self, seat: Seat) {
        for army in self.variant.allies(seat) {
            self.armies[army.index()] = Holes::NONE;
        }
        self.resigned.insert(0, self.variant.side(seat));
        self.place_finishers(seat);
        if !self.has_turns(self.to_move) {
            self.end_turn(self.to_move);
        }
    }

    fn place_finishers(&mut self, mover: Seat) {
        for seat in self.variant.round_from(mover) {
            if !self.is_decided() && !self.is_placed(seat) && self.variant.side_has_finished(&self.armies, seat) {
                self.placed.push(self.variant.side(seat));
            }
        }
    }

    fn has_turns(&self, seat: Seat) -> bool {
        if self.variant.play_on { self.is_racing(seat) } else { !self.has_resigned(seat) }
    }

    fn end_turn(&mut self, mover: Seat) {
        self.to_move = self.variant.round_from(mover).skip(1).find(|&seat| self.has_turns(seat)).unwrap_or(mover);
    }

    /// Whether enough sides have finished or resigned to end the game.
    fn is_decided(&self) -> bool {
        let one_side_is_left = self.placed.len() + self.resigned.len() >= (self.variant.sides() - 1).max(1);
        one_side_is_left || !self.variant.play_on && !self.placed.is_empty()
    }

    /// The sides still racing, each with its distance, nearest first.
    pub(super) fn unplaced(&self) -> Vec<(u32, Vec<Seat>)> {
        let distance = |seat: Seat| self.variant.allies(seat).map(|army| self.distance(army)).sum();
        let racing = self.variant.seats().filter(|&seat| self.is_racing(seat));
        let mut sides: Vec<_> = racing.map(|seat| (distance(seat), self.variant.side(seat))).collect();
        sides.sort();
        sides.dedup();
        sides
    }

    pub(super) fn result(&self) -> Option<GameResult> {
        let reason = if self.is_decided() {
            if self.placed.is_empty() { Reason::Resigned } else { Reason::Finished }
        } else if self.moves_until_stall() == 0 {
            Reason::Stalled
        } else {
            return None;
        };
        let unplaced = self.unplaced();
        let winners = match (self.placed.first(), unplaced.as_slice()) {
            (Some(side), _) => side.clone(),
            (None, [(_, side)]) if reason == Reason::Resigned => side.clone(),
            (None, [(least, side), (next, _), ..]) if least < next => side.clone(),
            _ => Vec::new(),
        };
        let tied_sides = unplaced.chunk_by(|a, b| a.0 == b.0);
        let shared_places = tied_sides.map(|tied| tied.iter().flat_map(|(_, side)| side).copied().collect());
        let places = self.placed.iter().cloned().chain(shared_places).chain(self.resigned.iter().cloned());
        Some(GameResult { winners, reason, places: self.variant.play_on.then(|| places.collect()) })
    }
}

fn read_armies(variant: &Variant, text: &str) -> Result<(Armies, Seat), SetupError> {
    let layout = &variant.star.layout;
    let players = variant.players();
    let (glyphs, to_move) = notation::read_position(layout, players, "", text)?;
    let army_count = variant.armies().count();
    let expected = || match variant.sets() {
        1 => phrase!("piece-seat", seats = players),
        _ => phrase!("piece-set", sets = army_count),
    };
    let mut armies = Armies::default();
    for glyph in glyphs {
        let army = Seat::parse(&glyph.letter.to_string(), army_count);
        let army = army.ok_or_else(|| notation::bad_piece(layout, glyph, expected()))?;
        armies[army.index()] |= Holes::only(glyph.point);
    }
    let size = |army: Seat| armies[army.index()].len();
    if variant.sets() == 1 {
        notation::check_counts(players, to_move, |seat| (size(seat), variant.marbles))?;
    } else if let Some(army) = variant.armies().find(|&army| !(1..=variant.marbles).contains(&size(army))) {
        let cause = phrase!("position-set-size", set = army.number(), found = size(army), most = variant.marbles);
        return Err(SetupError::BadPosition(cause));
    }
    Ok((armies, to_move))
}
