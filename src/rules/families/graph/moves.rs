//! Move generation.

use super::{
    PointSet, Position,
    definition::{Blocked, Content, Placement},
    side::Route,
};
use crate::rules::{
    Point, Seat,
    board::{Action, Board},
};

/// Enough for most positions, so that the list is allocated once.
const USUAL_ACTIONS: usize = 32;

impl<const N: usize> Position<N> {
    pub(super) fn legal_actions(&self) -> Vec<Action> {
        let seat = self.to_move;
        if self.owes_removal() {
            return self.removable().iter().map(Action::Remove).collect();
        }
        if self.hands[seat.index()] > 0 {
            return self.placements();
        }
        let mut actions = Vec::with_capacity(USUAL_ACTIONS);
        for from in self.pieces[seat.index()].iter() {
            actions.extend(self.targets(seat, from).iter().map(|to| Action::Go(from, to)));
        }
        let takes_bait = |action: &Action| action.ends().map(|(_, to)| to) == self.bait;
        if self.bait.is_some() && actions.iter().any(takes_bait) {
            actions.retain(takes_bait);
        }
        if !self.variant.trap_only_on.is_empty() && self.count(seat.rival()) == 1 {
            actions.retain(|&action| !self.traps_too_soon(action));
        }
        let side = self.side(seat);
        if actions.is_empty() && side.blocked == Blocked::Passes && !self.pieces[seat.index()].meets(side.trap) {
            actions.push(Action::Pass);
        }
        actions
    }

    fn placements(&self) -> Vec<Action> {
        let side = self.side(self.to_move);
        let closed = if self.occupied().is_empty() { self.variant.barred_first } else { PointSet::EMPTY };
        let open = self.empty_points() & !closed & !side.barred;
        if side.places != Placement::InPairs {
            return open.iter().map(Action::Place).collect();
        }
        let has_two = self.hands[self.to_move.index()] >= 2;
        let pairs_from = |first: Point| {
            let seconds = (self.variant.neighbours[first.index()] & open).iter();
            seconds.filter(move |&second| self.layout().is_before(first, second)).map(move |it| Action::Go(first, it))
        };
        open.iter().filter(|_| has_two).flat_map(pairs_from).collect()
    }

    /// The points that the seat's piece on `from` could move to. Two ways to one point are one move.
    pub fn targets(&self, seat: Seat, from: Point) -> PointSet<N> {
        if self.may_fly(seat) {
            return self.empty_points() & !self.side(seat).barred;
        }
        self.open_routes(seat, from).fold(self.walks(seat, from), |targets, route| targets | PointSet::of(route.to))
    }

    /// The targets of steps and slides.
    pub(super) fn walks(&self, seat: Seat, from: Point) -> PointSet<N> {
        let (side, occupied) = (self.side(seat), self.occupied());
        let mut targets = side.steps[from.index()] & !occupied;
        for ray in &side.slides[from.index()] {
            targets |= ray.iter().copied().take_while(|&to| !occupied.contains(to)).collect();
        }
        targets
    }

    pub(super) fn may_fly(&self, seat: Seat) -> bool {
        self.count(seat) <= self.side(seat).flies_with
    }

    pub(super) fn has_move(&self, seat: Seat) -> bool {
        self.pieces[seat.index()].iter().any(|from| !self.targets(seat, from).is_empty())
    }

    fn open_routes(&self, seat: Seat, from: Point) -> impl Iterator<Item = &'static Route<N>> {
        self.side(seat).routes[from.index()].iter().filter(move |route| {
            route.passed.is_within(self.holding(route.kind.over, seat))
                && self.holding(route.kind.onto, seat).contains(route.to)
                && (!route.kind.last_piece || self.count(seat) == 1)
        })
    }

    pub(super) fn route_between(&self, from: Point, to: Point) -> Option<&'static Route<N>> {
        self.open_routes(self.to_move, from).find(|route| route.to == to)
    }

    /// The enemy piece that an open route takes, as a set.
    pub(super) fn victim(&self, seat: Seat, route: &Route<N>) -> PointSet<N> {
        let passed = if route.kind.over == Content::Enemy { route.passed } else { PointSet::EMPTY };
        self.pieces[seat.rival().index()] & (passed | PointSet::of(route.to))
    }

    /// The enemy pieces that the seat could take by jumping or landing on them.
    pub fn attacked_by(&self, seat: Seat) -> PointSet<N> {
        let routes = self.pieces[seat.index()].iter().flat_map(|from| self.open_routes(seat, from));
        routes.fold(PointSet::EMPTY, |victims, route| victims | self.victim(seat, route))
    }

    /// Whether a move shuts in the enemy's last piece where that is not allowed.
    pub(super) fn traps_too_soon(&self, action: Action) -> bool {
        let enemy = self.to_move.rival();
        let mut next = *self;
        next.apply(action);
        next.count(enemy) == 1 && !next.pieces[enemy.index()].meets(self.variant.trap_only_on) && !next.has_move(enemy)
    }

    /// The enemy pieces among which the mover chooses, while it owes a removal.
    pub(super) fn removable(&self) -> PointSet<N> {
        let enemy = self.pieces[self.to_move.rival().index()];
        if let Some(arrival) = self.arrival {
            let mut victims = PointSet::EMPTY;
            self.find_captures(self.to_move, arrival, &mut |capture| victims |= capture.victims);
            return victims;
        }
        let whole_shapes = self.variant.shapes.iter().filter(|shape| shape.points.is_within(enemy));
        let exposed = whole_shapes.fold(enemy, |exposed, shape| exposed & !shape.points);
        if self.variant.capture.protection && !exposed.is_empty() { exposed } else { enemy }
    }
}
