//! The capturing game: the marbles are nobody's, every hop takes one, and whoever takes the most wins.

pub mod chains;
mod state;
#[cfg(test)]
mod tests;
mod text;

use std::cmp::Reverse;

use super::{
    Holes, MAX_SEATS, options,
    star::{Corner, HOLES, STAR},
};
use crate::rules::{GameResult, Options, PieceId, Place, Point, Reason, Seat, SetupError};

/// The marbles at the start: one in each hole of the central hexagon but its middle.
const MARBLES: usize = 60;

#[derive(Clone)]
pub struct Capture {
    players: usize,
    marbles: Holes,
    /// For each occupied hole, the hole on which its marble began.
    origins: [Point; HOLES],
    /// The marbles that each seat has taken, in order.
    taken: [Vec<PieceId>; MAX_SEATS],
    to_move: Seat,
    /// The seats that have resigned, best place first.
    resigned: Vec<Seat>,
}

impl Capture {
    /// Starts a game from `position`, or else from the usual start. `options` must have been checked.
    pub fn new(options: &Options, position: Option<&str>) -> Result<Self, SetupError> {
        let players = options::players(options);
        let first = options.get("first").and_then(|seat| Seat::parse(seat, players)).unwrap_or(Seat::FIRST);
        let (marbles, to_move, scores) = match position {
            Some(position) => text::read(players, position)?,
            None => (starting_marbles(), first, [0; MAX_SEATS]),
        };
        let already_taken = |seat: usize| {
            (0..scores[seat]).map(|layer| PieceId { start: Place::Tray(Seat::from_index(seat)), layer }).collect()
        };
        Ok(Self {
            players,
            marbles,
            origins: std::array::from_fn(Point::from_index),
            taken: std::array::from_fn(already_taken),
            to_move,
            resigned: Vec::new(),
        })
    }

    pub fn marbles(&self) -> Holes {
        self.marbles
    }

    pub fn score(&self, seat: Seat) -> usize {
        self.taken[seat.index()].len()
    }

    /// The seats that are still in, in the order of turns, starting from the seat to move.
    pub fn round(&self) -> impl Iterator<Item = Seat> {
        let seats = (0..self.players).map(|turn| Seat::from_index((self.to_move.index() + turn) % self.players));
        seats.filter(|seat| !self.resigned.contains(seat))
    }

    fn end_turn(&mut self) {
        let next = self.round().find(|&seat| seat != self.to_move);
        self.to_move = next.unwrap_or(self.to_move);
    }

    fn resign(&mut self, seat: Seat) {
        self.resigned.insert(0, seat);
        if seat == self.to_move {
            self.end_turn();
        }
    }

    /// Every seat, best first. Those with the same score share a place.
    fn places(&self) -> Vec<Vec<Seat>> {
        let mut seats: Vec<Seat> = self.round().collect();
        seats.sort_by_cached_key(|&seat| (Reverse(self.score(seat)), seat));
        let by_score = seats.chunk_by(|&a, &b| self.score(a) == self.score(b)).map(<[Seat]>::to_vec);
        by_score.chain(self.resigned.iter().map(|&seat| vec![seat])).collect()
    }

    fn result(&self) -> Option<GameResult> {
        let reason = if self.round().count() == 1 {
            Reason::Resigned
        } else if !chains::has_hop(self.marbles) {
            Reason::Count
        } else {
            return None;
        };
        let places = self.places();
        let winners = places.first().filter(|first| first.len() == 1).cloned().unwrap_or_default();
        Some(GameResult { winners, reason, places: (self.players > 2).then_some(places) })
    }
}

fn starting_marbles() -> Holes {
    let corners = (0..6).fold(Holes::NONE, |all, corner| all | STAR.corner(Corner(corner), 4));
    let middle = Holes::only(Point::from_index(HOLES / 2));
    STAR.layout.points().collect::<Holes>() - corners - middle
}
