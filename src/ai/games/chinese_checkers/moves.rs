//! The engine's move type, and the steps that a move gains.

use crate::rules::{
    InformationSet, Point, Seat,
    games::chinese_checkers::{Race, Variant},
};

/// A move as its start and its end.
pub type FromTo = (Point, Point);

/// The result of a search: the move to play, its score and the depth reached.
pub struct BestMove {
    pub first: FromTo,
    pub score: i32,
    pub depth: u32,
}

pub fn race_of(info_set: &InformationSet) -> Option<Race> {
    info_set.replay(|start| Race::new(&info_set.options, Some(start)))
}

pub fn gain(variant: &Variant, army: Seat, (from, to): FromTo) -> i32 {
    variant.steps_to_go(army, from) as i32 - variant.steps_to_go(army, to) as i32
}

pub fn steps_gained(race: &Race, ends: FromTo) -> i32 {
    gain(race.variant(), race.army_moved(ends.0), ends)
}
