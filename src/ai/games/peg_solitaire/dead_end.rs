//! Simple arguments, which a player can check, that a position cannot end with one peg.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::problem::{bit, holes_of};
use crate::{
    i18n::Phrase,
    rules::{
        Layout, Options, Point,
        games::peg_solitaire::{BoardShape, Pegs},
    },
};

/// The most positions that are searched for a jump that touches a peg.
const MAX_POSITIONS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeadEnd {
    /// No sequence of jumps moves or takes the peg on this hole.
    Stranded(Point),
    /// These pegs are in corners, so each must jump out, and only this many pegs can ever be there to be jumped.
    Corners(Vec<Point>, usize),
    /// The last peg could end only on these holes, by the position's class, and no peg can get to one.
    NoFinisher(Vec<Point>),
    /// The position's class is that of no single peg.
    WrongClass,
}

impl DeadEnd {
    /// The simplest argument that the position is lost, if one applies.
    pub fn find(options: &Options, position: &str) -> Option<Self> {
        Self::of(Pegs::read(options, Some(position)).ok()?)
    }

    pub(super) fn of(pegs: Pegs) -> Option<Self> {
        if pegs.pegs().count() < 2 {
            return None;
        }
        stranded(pegs).map(Self::Stranded).or_else(|| corners(pegs)).or_else(|| finishers(pegs))
    }

    /// The holes that the argument is about.
    pub fn holes(&self) -> Vec<Point> {
        match self {
            Self::Stranded(hole) => vec![*hole],
            Self::Corners(holes, _) | Self::NoFinisher(holes) => holes.clone(),
            Self::WrongClass => Vec::new(),
        }
    }

    pub fn phrase(&self, layout: &Layout) -> Phrase {
        let names = self.holes().into_iter().map(|hole| layout.name(hole)).collect::<Vec<_>>().join(", ");
        match self {
            Self::Stranded(_) => phrase!("dead-end-stranded", hole = names),
            Self::Corners(_, helpers) => phrase!("dead-end-corners", holes = names, helpers = helpers),
            Self::NoFinisher(_) => phrase!("dead-end-no-finisher", holes = names),
            Self::WrongClass => phrase!("dead-end-class"),
        }
    }
}

/// A peg that no reachable position has a jump for, by depth-first search.
fn stranded(start: Pegs) -> Option<Point> {
    let mut untouched = start.bits;
    let mut seen = HashSet::from([start.bits]);
    let mut stack = vec![start];
    while let Some(pegs) = stack.pop() {
        for jump in pegs.jumps() {
            untouched &= !holes_of(jump);
            if seen.insert(pegs.after(jump).bits) {
                stack.push(pegs.after(jump));
            }
        }
        if untouched == 0 || seen.len() > MAX_POSITIONS {
            return None;
        }
    }
    start.pegs().find(|&hole| untouched & bit(hole) != 0)
}

/// The holes from which a peg could get to one of `holes`. A peg always moves two holes at a time.
fn within_reach(shape: &BoardShape, mut holes: u64) -> u64 {
    loop {
        let starts = shape.jumps.iter().filter(|jump| holes & bit(jump.to) != 0);
        let wider = starts.fold(holes, |wider, jump| wider | bit(jump.from));
        if wider == holes {
            return holes;
        }
        holes = wider;
    }
}

fn corners(pegs: Pegs) -> Option<DeadEnd> {
    let jumps = &pegs.shape.jumps;
    let cornered: Vec<Point> = pegs.pegs().filter(|&hole| jumps.iter().all(|jump| jump.over != hole)).collect();
    let beside = jumps.iter().filter(|jump| cornered.contains(&jump.from)).fold(0, |all, jump| all | bit(jump.over));
    let helpers = (pegs.bits & within_reach(pegs.shape, beside)).count_ones() as usize;
    (helpers < cornered.len()).then_some(DeadEnd::Corners(cornered, helpers))
}

fn finishers(pegs: Pegs) -> Option<DeadEnd> {
    let shape = pegs.shape;
    let class = shape.class(pegs.pegs());
    let finishes: Vec<Point> = shape.layout.points().filter(|&hole| shape.class([hole].into_iter()) == class).collect();
    if finishes.is_empty() {
        return Some(DeadEnd::WrongClass);
    }
    let holes = finishes.iter().copied().map(bit).sum();
    (pegs.bits & within_reach(shape, holes) == 0).then_some(DeadEnd::NoFinisher(finishes))
}
