//! What a marble's place is worth.

use super::Ends;
use crate::rules::{
    Point, Seat,
    chinese_checkers::{Holes, Race, star::HOLES},
};

/// The worth of one step in the middle of the board.
pub(super) const STEP: i32 = 100;
const WIN: i32 = 1_000_000;

/// The score of a win `moves` from now. Sooner outweighs any difference in position.
pub(super) const fn win_in(moves: u32) -> i32 {
    WIN - 100 * STEP * moves as i32
}

pub(super) const fn is_decided(score: i32) -> bool {
    score.abs() > WIN / 2
}

/// For each seat and hole, how far a marble there is from done.
pub(super) struct Values {
    costs: Vec<[i32; HOLES]>,
    /// For the seat to move: its rivals' mean cost less its own side's.
    pub lead: i32,
}

impl Values {
    pub fn new(race: &Race) -> Self {
        let variant = race.variant();
        let cost = |seat: Seat, hole: Point| {
            let steps = variant.steps_to_go(seat, hole) as i32;
            let (across, _) = variant.star.seen_from(hole, variant.camp(seat).corner);
            // The square makes a step at the back worth more, which brings stragglers along.
            // Ladders form in the middle, so the flanks cost a little.
            52 * steps + 3 * steps * steps + 2 * across * across
        };
        let costs =
            variant.seats().map(|seat| std::array::from_fn(|hole| cost(seat, Point::from_index(hole)))).collect();
        let mut values = Self { costs, lead: 0 };
        let side = variant.side(race.moving_army());
        let mean = |ours: bool| {
            let seats = variant.seats().filter(|seat| side.contains(seat) == ours);
            let total: i32 = seats.clone().map(|seat| values.cost(seat, race.armies()[seat.index()])).sum();
            total / seats.count().max(1) as i32
        };
        values.lead = mean(false) - mean(true);
        values
    }

    pub fn cost(&self, seat: Seat, marbles: Holes) -> i32 {
        marbles.iter().map(|hole| self.costs[seat.index()][hole.index()]).sum()
    }

    pub fn gain(&self, seat: Seat, (from, to): Ends) -> i32 {
        let costs = &self.costs[seat.index()];
        costs[from.index()] - costs[to.index()]
    }
}
