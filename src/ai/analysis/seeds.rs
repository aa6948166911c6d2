//! The reasons for a move, and its faults, in a sowing game.

use serde::{Deserialize, Serialize};

use super::features::Features;
use crate::{
    i18n::Phrase,
    rules::{GameEvent, Layout, Move, Point, Seat},
};

/// The fewest seeds by which a move must differ from the better one for that to be its fault.
const CLEAR_SEEDS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeedReason {
    Claims(Point),
    Takes(usize),
    /// Cuts the rival's largest capture from the first number to the second.
    Guards(usize, usize),
    /// The mover could take this many next, which is more than it could before.
    Threatens(usize),
    /// Leaves the rival nothing to take.
    Waits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedFault {
    /// The better move claims this hole, and the move claims none.
    MissesClaim(Point),
    /// The reply claims this hole.
    AllowsClaim(Point),
    /// The move takes the first number of seeds, and the better move the second.
    TakesFewer(usize, usize),
    /// The reply takes the first number of seeds. After the better move no reply takes more than the second.
    Exposes(usize, usize),
}

/// The seeds that a move captures for the seat to move.
fn harvest(position: &Features, next: &Move) -> usize {
    position.events(next).iter().map(|event| event.seeds_for(position.view.to_move)).sum()
}

fn largest_harvest(position: &Features) -> usize {
    position.state().legal_moves().iter().map(|next| harvest(position, next)).max().unwrap_or(0)
}

/// The largest capture that `seat` would have if it were its turn.
fn largest_harvest_of(position: &Features, seat: Seat) -> usize {
    position.with_turn(seat).map_or(0, |turned| largest_harvest(&turned))
}

fn claim(position: &Features, next: &Move) -> Option<Point> {
    let claimed = |event: GameEvent| if let GameEvent::Claimed { hole, .. } = event { Some(hole) } else { None };
    position.events(next).into_iter().find_map(claimed)
}

impl SeedReason {
    pub(super) fn of(before: &Features, played: &Move, after: &Features) -> Option<Self> {
        let mover = before.view.to_move;
        let taken = harvest(before, played);
        if let Some(hole) = claim(before, played) {
            return Some(Self::Claims(hole));
        } else if taken > 0 {
            return Some(Self::Takes(taken));
        } else if after.view.outcome.is_some() || *played == Move::Pass {
            return None;
        }
        let (danger, danger_left) = (largest_harvest_of(before, mover.rival()), largest_harvest(after));
        let threat = largest_harvest_of(after, mover);
        if danger_left < danger {
            Some(Self::Guards(danger, danger_left))
        } else if threat > largest_harvest(before) {
            Some(Self::Threatens(threat))
        } else {
            (danger_left == 0).then_some(Self::Waits)
        }
    }

    pub(super) fn phrase(self, layout: &Layout) -> Phrase {
        match self {
            Self::Claims(hole) => phrase!("motive-claims", point = layout.name(hole)),
            Self::Takes(seeds) => phrase!("motive-reaps", seeds = seeds),
            Self::Guards(before, 0) => phrase!("motive-guards-all", seeds = before),
            Self::Guards(before, after) => phrase!("motive-guards", before = before, after = after),
            Self::Threatens(seeds) => phrase!("motive-threatens-seeds", seeds = seeds),
            Self::Waits => phrase!("motive-waits"),
        }
    }
}

impl SeedFault {
    /// A claim that is missed or allowed, or else the fault that accounts for the most seeds.
    pub(super) fn of(before: &Features, played: &Move, better: &Move, reply: Option<&Move>) -> Option<Self> {
        let (after, instead) = (before.playing(played)?, before.playing(better)?);
        let could_claim_anyway = instead.state().legal_moves().iter().any(|next| claim(&instead, next).is_some());
        if let Some(hole) = claim(before, better).filter(|_| claim(before, played).is_none()) {
            return Some(Self::MissesClaim(hole));
        } else if let Some(hole) = reply.and_then(|reply| claim(&after, reply)).filter(|_| !could_claim_anyway) {
            return Some(Self::AllowsClaim(hole));
        }
        let [taken, on_offer] = [played, better].map(|next| harvest(before, next));
        let (lost, unavoidable) = (reply.map_or(0, |reply| harvest(&after, reply)), largest_harvest(&instead));
        let faults = [
            (on_offer.saturating_sub(taken), Self::TakesFewer(taken, on_offer)),
            (lost.saturating_sub(unavoidable), Self::Exposes(lost, unavoidable)),
        ];
        faults.into_iter().filter(|&(seeds, _)| seeds >= CLEAR_SEEDS).max_by_key(|&(seeds, _)| seeds).map(|(_, it)| it)
    }

    pub(super) fn phrase(self, layout: &Layout) -> Phrase {
        match self {
            Self::MissesClaim(hole) => phrase!("fault-misses-claim", point = layout.name(hole)),
            Self::AllowsClaim(hole) => phrase!("fault-allows-claim", point = layout.name(hole)),
            Self::TakesFewer(0, seeds) => phrase!("fault-misses-seeds", seeds = seeds),
            Self::TakesFewer(taken, seeds) => phrase!("fault-takes-fewer", taken = taken, seeds = seeds),
            Self::Exposes(seeds, _) => phrase!("fault-exposes", seeds = seeds),
        }
    }
}
