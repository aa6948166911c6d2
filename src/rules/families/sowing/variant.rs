//! A sowing game's `[rules]` table, checked, with its ring of holes.
//!
//! The rules number the holes anticlockwise from 0, starting with the left end of seat 1's row.

use serde::Deserialize;

use crate::rules::{Layout, Point, Seat, grid::Grid, heaps::MOST_HANDFULS};

pub(super) const MOST_HOLES: usize = 24;
/// The room between the two rows, in which the stores lie.
const ROW_GAP: f32 = 2.4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    /// The holes in each row, and the seeds that each starts with.
    pub holes: usize,
    pub seeds: u8,
    pub direction: Direction,
    pub first_seed: FirstSeed,
    /// The most handfuls in a move. With more than one the game is a relay.
    pub handfuls: u16,
    pub capture: Capture,
    /// The count at which a last seed claims a hole of the other row.
    pub claim: Option<u8>,
    pub empty_row: EmptyRow,
    /// The score that ends the game at once.
    pub target: Option<u8>,
    /// The game ends when no more seeds than this are on the board.
    #[serde(default)]
    pub last_seeds: u8,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Direction {
    Anticlockwise,
    Either,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum FirstSeed {
    NextHole,
    /// A lone seed still moves on.
    SameHole,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Capture {
    /// The last seed makes a hole of the other row even.
    Even,
    /// The hole after the last seed is empty, and the one beyond is taken, for as long as that pattern goes on.
    AcrossGap,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum EmptyRow {
    Pass,
    /// The game ends, and the other seat takes what is in its own row.
    End,
}

pub struct Variant {
    pub(super) rules: Rules,
    pub(super) layout: Layout,
}

impl Variant {
    /// The error names the field that is at fault.
    pub(super) fn new(table: &toml::Table) -> Result<Self, String> {
        let rules: Rules = table.clone().try_into().map_err(|cause| cause.to_string())?;
        if !(2..=MOST_HOLES / 2).contains(&rules.holes) {
            return Err(format!("`holes` must be from 2 to {}", MOST_HOLES / 2));
        }
        let total = 2 * rules.holes * usize::from(rules.seeds);
        let fault = if !(1..=usize::from(u8::MAX)).contains(&total) {
            format!("`seeds` must make from 1 to {} seeds in all", u8::MAX)
        } else if !(1..=MOST_HANDFULS).contains(&rules.handfuls) {
            format!("`handfuls` must be from 1 to {MOST_HANDFULS}")
        } else if rules.claim.is_some_and(|count| count.is_multiple_of(2) || rules.capture != Capture::Even) {
            "`claim` must be odd, and needs `capture = \"even\"`".to_owned()
        } else if rules.target.is_some_and(|target| !(total / 2 + 1..=total).contains(&target.into())) {
            format!("`target` must be from {} to {total}", total / 2 + 1)
        } else if usize::from(rules.last_seeds) >= total {
            format!("`last_seeds` must be below {total}")
        } else {
            let layout = Grid { files: rules.holes as i32, ranks: 2 }.layout(1.0, ROW_GAP);
            return Ok(Self { rules, layout });
        };
        Err(fault)
    }

    /// The number of holes in a row.
    pub fn width(&self) -> usize {
        self.rules.holes
    }

    pub fn total_seeds(&self) -> usize {
        2 * self.width() * usize::from(self.rules.seeds)
    }

    /// A seat's holes, in anticlockwise order.
    pub fn row(&self, seat: Seat) -> std::ops::Range<usize> {
        seat.index() * self.width()..(seat.index() + 1) * self.width()
    }

    /// How many holes on from its own the last seed of a handful falls.
    pub fn reach_of(&self, seeds: usize) -> usize {
        if self.rules.first_seed == FirstSeed::SameHole && seeds > 1 { seeds - 1 } else { seeds }
    }

    /// The hole that is `stride` holes anticlockwise from `hole`.
    pub(super) fn after(&self, hole: usize, stride: usize) -> usize {
        let (next, length) = (hole + stride, 2 * self.width());
        if next < length { next } else { next - length }
    }

    /// The stride of each direction in which a seat may sow, anticlockwise first.
    pub(super) fn strides(&self) -> impl Iterator<Item = usize> + use<> {
        [1, 2 * self.width() - 1].into_iter().take(if self.rules.direction == Direction::Either { 2 } else { 1 })
    }

    pub(super) fn point(&self, hole: usize) -> Point {
        let width = self.width();
        Point::from_index(if hole < width { width + hole } else { 2 * width - 1 - hole })
    }

    pub(super) fn hole(&self, point: Point) -> usize {
        let width = self.width();
        if point.index() < width { 2 * width - 1 - point.index() } else { point.index() - width }
    }
}
