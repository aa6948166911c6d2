//! A position with the settings that its evaluation needs, since one position type serves all of a family's games.

use std::hash::{Hash, Hasher};

use crate::rules::{
    Face, Heaps, Layout, MoveStyle, Point, Reason, Refusal, Seat,
    board::{Action, Board, Effect, MoveEffect},
};

#[derive(Clone, Copy)]
pub struct Tuned<B, S> {
    pub position: B,
    pub settings: S,
}

impl<B: Hash, S> Hash for Tuned<B, S> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.position.hash(hasher);
    }
}

/// Only what a search and its replay of a game need is passed on.
impl<B: Board, S: Clone + Send + Sync + 'static> Board for Tuned<B, S> {
    const REPETITION_DRAWS: bool = B::REPETITION_DRAWS;

    fn quiet_move_limit(&self) -> Option<usize> {
        self.position.quiet_move_limit()
    }

    fn layout(&self) -> &'static Layout {
        self.position.layout()
    }

    fn to_move(&self) -> Seat {
        self.position.to_move()
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        self.position.stack(point)
    }

    fn actions(&self) -> Vec<Action> {
        self.position.actions()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        self.position.apply(action)
    }

    fn effects(&self, action: Action) -> Vec<Effect> {
        self.position.effects(action)
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        self.position.ending(can_move)
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        self.position.refusal_for(from, to)
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        self.position.piece_counts(seat)
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        self.position.route(from, to)
    }

    fn unplaced(&self) -> Vec<(Face, u8)> {
        self.position.unplaced()
    }

    fn places_pairs(&self) -> bool {
        self.position.places_pairs()
    }

    fn owes_removal(&self) -> bool {
        self.position.owes_removal()
    }

    fn text_fields(&self) -> Vec<String> {
        self.position.text_fields()
    }

    fn heaps(&self) -> Option<Heaps> {
        self.position.heaps()
    }

    fn leader(&self) -> Option<Seat> {
        self.position.leader()
    }

    fn king_in_check(&self) -> Option<Point> {
        self.position.king_in_check()
    }
}
