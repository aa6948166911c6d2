//! A sowing game's position: its moves, its endings, and why a move is refused.

use std::{
    cmp::Ordering,
    hash::{Hash, Hasher},
};

use super::variant::{EmptyRow, MOST_HOLES, Variant};
use crate::rules::{
    Face, GameEvent, Heaps, Layout, Point, Reach, Reason, Refusal, Seat,
    board::{Action, Board, Effect, MoveEffect},
};

const QUIET_MOVE_LIMIT: usize = 100;

#[derive(Clone, Copy)]
pub struct Position {
    pub variant: &'static Variant,
    /// The seeds in each hole, by its number in the ring.
    pub holes: [u8; MOST_HOLES],
    pub scores: [u8; 2],
    /// The number of the hole that each seat has claimed.
    pub claims: [Option<u8>; 2],
    pub(super) to_move: Seat,
}

impl Position {
    pub(super) fn start(variant: &'static Variant) -> Self {
        let mut holes = [0; MOST_HOLES];
        holes[..2 * variant.width()].fill(variant.rules.seeds);
        Self { variant, holes, scores: [0; 2], claims: [None; 2], to_move: Seat::FIRST }
    }

    /// The seeds in a seat's holes, in anticlockwise order.
    pub fn row(&self, seat: Seat) -> &[u8] {
        &self.holes[self.variant.row(seat)]
    }

    pub fn seeds_on_board(&self) -> usize {
        self.holes.iter().map(|&seeds| usize::from(seeds)).sum()
    }

    pub(super) fn is_row_empty(&self, seat: Seat) -> bool {
        self.row(seat).iter().all(|&seeds| seeds == 0)
    }

    pub(super) fn is_target_reached(&self) -> bool {
        self.variant.rules.target.is_some_and(|target| self.scores.iter().any(|&score| score >= target))
    }

    fn refusal(&self, from: Point) -> Option<Refusal> {
        let hole = self.variant.hole(from);
        if !self.variant.row(self.to_move).contains(&hole) {
            Some(Refusal::Rule("own-row".to_owned()))
        } else {
            (self.holes[hole] == 0).then(|| Refusal::Rule("empty-hole".to_owned()))
        }
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for &eight_holes in self.holes.as_chunks().0 {
            hasher.write_u64(u64::from_le_bytes(eight_holes));
        }
        let [first, second] = self.claims.map(|claim| claim.unwrap_or(u8::MAX));
        let seat = self.to_move.index() as u8;
        hasher.write_u64(u64::from_le_bytes([self.scores[0], self.scores[1], first, second, seat, 0, 0, 0]));
    }
}

impl Board for Position {
    const REPETITION_DRAWS: bool = true;

    fn quiet_move_limit(&self) -> Option<usize> {
        Some(QUIET_MOVE_LIMIT)
    }

    fn layout(&self) -> &'static Layout {
        &self.variant.layout
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    /// Seeds are not pieces: see [`Self::heaps`].
    fn stack(&self, _: Point) -> Option<(Face, u8)> {
        None
    }

    fn heaps(&self) -> Option<Heaps> {
        let variant = self.variant;
        Some(Heaps {
            holes: variant.layout.points().map(|point| self.holes[variant.hole(point)]).collect(),
            stores: self.scores,
            claims: self.claims.map(|claim| claim.map(|hole| variant.point(hole.into()))),
        })
    }

    fn actions(&self) -> Vec<Action> {
        let variant = self.variant;
        let mut actions = Vec::with_capacity(2 * variant.width());
        for hole in variant.row(self.to_move).filter(|&hole| self.holes[hole] > 0) {
            for stride in variant.strides() {
                actions.push(Action::Go(variant.point(hole), variant.point(variant.after(hole, stride))));
            }
        }
        if actions.is_empty() && variant.rules.empty_row == EmptyRow::Pass {
            actions.push(Action::Pass);
        }
        actions
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        self.play(action, &mut drop);
        MoveEffect::default()
    }

    fn effects(&self, action: Action) -> Vec<Effect> {
        let (mut next, mut effects) = (*self, Vec::new());
        next.play(action, &mut |event| effects.push(Effect::Event(event)));
        effects
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        let is_bare = self.seeds_on_board() <= self.variant.rules.last_seeds.into();
        (self.is_target_reached() || is_bare || !can_move).then(|| (self.leader(), Reason::Count))
    }

    fn leader(&self) -> Option<Seat> {
        match self.scores[0].cmp(&self.scores[1]) {
            Ordering::Greater => Some(Seat::FIRST),
            Ordering::Less => Some(Seat::FIRST.rival()),
            Ordering::Equal => None,
        }
    }

    fn refusal_for(&self, from: Point, _: Option<Point>) -> Refusal {
        let rule = if self.variant.strides().count() == 1 { "sow-anticlockwise" } else { "sow-either-way" };
        self.refusal(from).unwrap_or_else(|| Refusal::Rule(rule.to_owned()))
    }

    fn overriding_refusal(&self, action: Action) -> Option<Refusal> {
        match action {
            Action::Go(from, to) => Some(self.refusal_for(from, Some(to))),
            Action::Pass if self.variant.rules.empty_row == EmptyRow::Pass => Some(Refusal::MustMove),
            _ => None,
        }
    }

    /// A seat's score, out of all the seeds.
    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        (self.scores[seat.index()].into(), self.variant.total_seeds())
    }

    /// Where the last seed of the hole would fall in each direction, anticlockwise first.
    fn reach(&self, from: Point) -> Option<Reach> {
        let hole = self.variant.hole(from);
        let mut targets = Vec::new();
        for stride in self.variant.strides().filter(|_| self.holes[hole] > 0) {
            let mut next = *self;
            next.sow(hole, stride, &mut |event| {
                if let GameEvent::Sown(sowing) = event {
                    targets.push(sowing.last);
                }
            });
        }
        (!targets.is_empty()).then_some(Reach { targets, blockers: Vec::new() })
    }
}
