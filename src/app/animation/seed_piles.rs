//! The seeds of a sowing game as piles, in the holes, the stores and the hand, and their flights between those.

use std::{collections::BTreeMap, f32::consts::PI};

use bevy::prelude::*;

use crate::{
    app::look::{geometry::above, heaps},
    look::hollows,
    rules::{Heaps, Layout, Point, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pile {
    Hole(Point),
    Store(Seat),
    Hand,
}

/// How a seed travels to its pile.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub delay: f32,
    pub seconds: f32,
    /// How far it rises on the way.
    pub rise: f32,
}

pub(super) struct SeedMotion {
    pub entity: Entity,
    pub at: Vec3,
    /// A new seed grows during its first flight.
    pub scale: f32,
    /// How far it is raised because its hole is pointed at or picked.
    pub lift: f32,
    from: Vec3,
    flight: Flight,
    elapsed: f32,
}

impl SeedMotion {
    /// A seed that is yet to appear, at `from`.
    pub fn new(entity: Entity, from: Vec3, flight: Flight) -> Self {
        Self { entity, at: from, scale: 0.0, lift: 0.0, from, flight, elapsed: 0.0 }
    }

    fn progress(&self) -> f32 {
        let flown = self.elapsed - self.flight.delay;
        if flown >= self.flight.seconds { 1.0 } else { (flown / self.flight.seconds).max(0.0) }
    }
}

#[derive(Default)]
pub(super) struct SeedPiles {
    piles: BTreeMap<Pile, Vec<SeedMotion>>,
    pub hand: Vec3,
}

impl SeedPiles {
    pub fn count(&self, pile: Pile) -> usize {
        self.piles.get(&pile).map_or(0, Vec::len)
    }

    pub fn take(&mut self, pile: Pile) -> Option<SeedMotion> {
        self.piles.get_mut(&pile)?.pop()
    }

    /// Sends a seed from where it is to the top of `pile`.
    pub fn put(&mut self, seed: SeedMotion, pile: Pile, flight: Flight) {
        let from = seed.at + Vec3::Y * seed.lift;
        self.piles.entry(pile).or_default().push(SeedMotion { from, flight, elapsed: 0.0, lift: 0.0, ..seed });
    }

    /// Takes out every seed that `wanted` has no place for.
    pub fn take_surplus(&mut self, wanted: Option<&Heaps>) -> Vec<SeedMotion> {
        let mut surplus = Vec::new();
        for (&pile, seeds) in &mut self.piles {
            let kept = wanted.map_or(0, |heaps| pile.count_in(heaps));
            surplus.extend(seeds.drain(kept.min(seeds.len())..));
        }
        surplus
    }

    pub fn is_moving(&self) -> bool {
        self.piles.values().flatten().any(|seed| seed.progress() < 1.0)
    }

    pub fn seeds(&mut self) -> impl Iterator<Item = (Pile, &mut SeedMotion)> {
        self.piles.iter_mut().flat_map(|(&pile, seeds)| seeds.iter_mut().map(move |seed| (pile, seed)))
    }

    /// Where the seed with this index in `pile` rests.
    pub fn slot(layout: &Layout, hand: Vec3, pile: Pile, index: usize) -> Vec3 {
        match pile {
            Pile::Hole(hole) => heaps::in_hole(layout, hole, index),
            Pile::Store(seat) => heaps::in_store(layout, seat, index),
            Pile::Hand => {
                let (offset, layer) = hollows::hole_slot(index);
                hand + above(0.85 * Vec2::from(offset), heaps::layer_height(layer))
            }
        }
    }

    pub fn advance(&mut self, layout: &Layout, seconds: f32) {
        for (&pile, seeds) in &mut self.piles {
            for (index, seed) in seeds.iter_mut().enumerate() {
                seed.elapsed += seconds;
                let (progress, to) = (seed.progress(), Self::slot(layout, self.hand, pile, index));
                let eased = EaseFunction::SmoothStep.sample_clamped(progress);
                let in_flight = seed.from.lerp(to, eased) + Vec3::Y * seed.flight.rise * (PI * progress).sin();
                seed.at = if progress < 1.0 { in_flight } else { to };
                seed.scale = seed.scale.max((2.5 * progress).min(1.0));
            }
        }
    }
}

impl Pile {
    /// The holes and the stores of `heaps`.
    pub fn all(heaps: &Heaps) -> impl Iterator<Item = Self> + use<> {
        (0..heaps.holes.len()).map(Point::from_index).map(Self::Hole).chain(Seat::all(2).map(Self::Store))
    }

    pub fn count_in(self, heaps: &Heaps) -> usize {
        match self {
            Self::Hole(hole) => heaps.seeds_in(hole).into(),
            Self::Store(seat) => heaps.stores[seat.index()].into(),
            Self::Hand => 0,
        }
    }
}
