//! What the screen may know of the match. `turn` writes it; everything else reads it.

use std::collections::HashMap;

use bevy::prelude::*;

use super::seating::{Occupant, Purpose};
use crate::rules::{Game, Layout, Move, Ply, Point, Seat, State, View, catalogue::GAMES};

static NO_BOARD: std::sync::LazyLock<Layout> = std::sync::LazyLock::new(Layout::default);

#[derive(Resource)]
pub struct Table {
    pub game: &'static dyn Game,
    pub layout: &'static Layout,
    pub purpose: Purpose,
    pub seats: Vec<Occupant>,
    pub view: View,
    pub plies: Vec<Ply>,
    /// Present while a person is to move.
    pub prompt: Option<Prompt>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Each seat's wins in this run of rematches, the current game included.
    pub score: Vec<u32>,
    /// The suggested move's path, or at first only its start.
    pub hint: Vec<Point>,
}

/// The choices of the person to move.
pub struct Prompt {
    /// Each with its shortest route.
    pub moves: Vec<Move>,
    /// For each piece that can move, the hops that its chains are made of.
    pub links: HashMap<Point, Vec<(Point, Point)>>,
}

impl Default for Table {
    fn default() -> Self {
        Self {
            game: GAMES[0],
            layout: &NO_BOARD,
            purpose: Purpose::Preview,
            seats: Vec::new(),
            view: View::default(),
            plies: Vec::new(),
            prompt: None,
            can_undo: false,
            can_redo: false,
            score: Vec::new(),
            hint: Vec::new(),
        }
    }
}

impl Table {
    pub fn occupant(&self, seat: Seat) -> &Occupant {
        &self.seats[seat.index()]
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(|&seat| self.occupant(seat).is_person())
    }

    /// The only person at the table, whom the screen can call "you".
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = self.people();
        people.next().filter(|_| people.next().is_none())
    }

    pub fn is_under_way(&self) -> bool {
        self.purpose == Purpose::Play && self.view.outcome.is_none()
    }

    pub fn can_pick(&self, point: Point) -> bool {
        self.prompt.as_ref().is_some_and(|prompt| prompt.targets(point).next().is_some())
    }
}

impl Prompt {
    pub fn new(state: &dyn State) -> Self {
        let moves: Vec<Move> = state.legal_moves().iter().filter_map(|legal| state.check(legal).ok()).collect();
        let mut links = HashMap::new();
        for (from, _) in moves.iter().filter_map(Move::ends) {
            links.entry(from).or_insert_with(|| state.links(from));
        }
        Self { moves, links }
    }

    pub fn targets(&self, from: Point) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(Move::ends).filter(move |ends| ends.0 == from).map(|ends| ends.1)
    }
}
