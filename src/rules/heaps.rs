//! Heaps: the seeds of a sowing game, which have no identities and are only counted.
//!
//! The holes are two equal rows that form a ring. Seat 1 owns the lower row.

use serde::{Deserialize, Serialize};

use super::{GameEvent, Point, Seat};

/// The most handfuls in one move of any game.
pub const MOST_HANDFULS: u16 = 1_000;
/// A claimed hole, in a position's text.
pub const CLAIMED: &str = "X";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heaps {
    /// The seeds in each hole, indexed by point.
    pub holes: Vec<u8>,
    /// The seeds in each seat's store, which are its score.
    pub stores: [u8; 2],
    /// The hole that each seat has claimed. Every seed that falls there goes on to that seat's store.
    pub claims: [Option<Point>; 2],
}

/// A move's whole sowing. It is the same size however long a relay is, and [`Heaps::steps`] spells it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sowing {
    pub from: Point,
    /// The neighbour of `from` in the direction of sowing.
    pub towards: Point,
    /// Whether a handful of several seeds drops its first back into its own hole.
    pub starts_in_place: bool,
    /// Each handful after the first is lifted from the hole after the one in which the last ended.
    pub handfuls: u16,
    /// Where the last seed fell.
    pub last: Point,
}

/// One thing that a player's hand does.
#[cfg(any(feature = "gui", test))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SowingStep {
    /// Lifts all the seeds of a hole.
    Lift(Point),
    /// Drops one seed into a hole.
    Drop(Point),
    /// Moves all the seeds of a hole to a seat's store.
    Reap(Point, Seat),
    Claim(Point, Seat),
}

impl Heaps {
    pub fn seeds_in(&self, hole: Point) -> u8 {
        self.holes.get(hole.index()).copied().unwrap_or(0)
    }

    /// The seat that has claimed `hole`.
    pub fn claimant(&self, hole: Point) -> Option<Seat> {
        Seat::all(2).find(|seat| self.claims[seat.index()] == Some(hole))
    }

    /// The text for `hole`: its count, or [`CLAIMED`].
    pub fn text_at(&self, hole: Point) -> String {
        if self.claimant(hole).is_some() { CLAIMED.to_owned() } else { self.seeds_in(hole).to_string() }
    }
}

#[cfg(any(feature = "gui", test))]
impl Heaps {
    /// The seat in whose row `hole` is.
    pub fn row_owner(&self, hole: Point) -> Seat {
        Seat::from_index(usize::from(hole.index() < self.holes.len() / 2))
    }

    /// The next hole anticlockwise, and the next clockwise.
    pub fn neighbours(&self, hole: Point) -> [Point; 2] {
        let (index, width) = (hole.index(), self.holes.len() / 2);
        let across = if index < width { index + width } else { index - width };
        let left = if index == 0 || index == width { across } else { index - 1 };
        let right = if index + 1 == width || index + 1 == 2 * width { across } else { index + 1 };
        if index < width { [left, right] } else { [right, left] }.map(Point::from_index)
    }

    /// A move's events from this position, seed by seed.
    pub fn steps(&self, events: &[GameEvent]) -> Vec<SowingStep> {
        let mut steps = Vec::new();
        for event in events {
            match *event {
                GameEvent::Sown(sowing) => steps.extend(self.clone().sow(sowing)),
                GameEvent::Reaped { hole, seat, .. } => steps.push(SowingStep::Reap(hole, seat)),
                GameEvent::Claimed { hole, seat } => steps.push(SowingStep::Claim(hole, seat)),
                _ => {}
            }
        }
        steps
    }

    fn sow(mut self, sowing: Sowing) -> Vec<SowingStep> {
        let direction = usize::from(self.neighbours(sowing.from)[0] != sowing.towards);
        let mut steps = Vec::new();
        let mut hole = sowing.from;
        for _ in 0..sowing.handfuls {
            let seeds = self.holes.get_mut(hole.index()).map_or(0, std::mem::take);
            steps.push(SowingStep::Lift(hole));
            if !sowing.starts_in_place || seeds == 1 {
                hole = self.neighbours(hole)[direction];
            }
            for _ in 0..seeds {
                steps.push(SowingStep::Drop(hole));
                if let Some(seat) = self.claimant(hole) {
                    steps.push(SowingStep::Reap(hole, seat));
                } else if let Some(count) = self.holes.get_mut(hole.index()) {
                    *count = count.saturating_add(1);
                }
                hole = self.neighbours(hole)[direction];
            }
        }
        steps
    }
}

impl GameEvent {
    /// The seeds that the event takes to the store of `seat`.
    pub fn seeds_for(&self, seat: Seat) -> usize {
        match *self {
            Self::Reaped { seat: reaper, seeds, .. } if reaper == seat => seeds.into(),
            _ => 0,
        }
    }
}
