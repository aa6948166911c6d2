//! Threats that the rules can point out, in a game that is won by a row of stones.

use super::{Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// One more stone wins.
    Four,
    /// One more stone makes a four that is open at both ends, which cannot be stopped.
    OpenThree,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub seat: Seat,
    pub kind: ThreatKind,
    /// The stones that make it, in order along their line.
    pub stones: Vec<Point>,
    /// The empty points on which it can be carried out.
    pub points: Vec<Point>,
}
