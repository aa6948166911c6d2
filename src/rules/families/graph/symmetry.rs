//! A board's symmetries, and the key that equivalent positions share, which keeps a tablebase small.

use std::collections::BTreeSet;

use super::{PointSet, Position, Variant, definition::Direction};
use crate::rules::{Point, Seat, key::key};

fn image<const N: usize>(set: PointSet<N>, symmetry: &[Point]) -> PointSet<N> {
    set.iter().map(|point| symmetry[point.index()]).collect()
}

/// Those of a square's reflections and rotations, but for the identity, that keep the rules the same.
pub(super) fn find<const N: usize>(variant: &Variant<N>) -> Vec<Vec<Point>> {
    let layout = &variant.layout;
    let has_directions = variant.sides.iter().any(|side| side.direction != Direction::Any);
    let mapping = |code: u8| {
        let moved = |point: Point| {
            let [x, y] = layout.place(point);
            let [x, y] = [if code & 1 == 0 { x } else { -x }, if code & 2 == 0 { y } else { -y }];
            let [x, y] = if code & 4 == 0 { [x, y] } else { [y, x] };
            layout
                .points()
                .find(|&other| (layout.place(other)[0] - x).abs() + (layout.place(other)[1] - y).abs() < 0.01)
        };
        layout.points().map(moved).collect::<Option<Vec<Point>>>()
    };
    let keeps_rules = |symmetry: &Vec<Point>| {
        let keeps_all = |sets: BTreeSet<(PointSet<N>, Option<u8>)>| {
            sets.iter().all(|&(set, prize)| sets.contains(&(image(set, symmetry), prize)))
        };
        let of_sides = variant.sides.iter().flat_map(|side| [side.goal, side.barred, side.trap, side.door]);
        let mut special = of_sides.chain([variant.barred_first, variant.trap_only_on]);
        let keeps_ranks = || layout.rows().iter().all(|row| row.iter().all(|it| row.contains(&symmetry[it.index()])));
        special.all(|set| image(set, symmetry) == set)
            && (!has_directions || keeps_ranks())
            && keeps_all(variant.lines.iter().map(|&line| (line, None)).collect())
            && keeps_all(layout.lines().iter().map(|edge| (edge.ends.into_iter().collect(), None)).collect())
            && keeps_all(variant.shapes.iter().map(|shape| (shape.points, shape.prize)).collect())
    };
    (1..8).filter_map(mapping).filter(keeps_rules).collect()
}

impl<const N: usize> Position<N> {
    /// A key that is the same only for positions that play the same.
    pub fn canonical_key(&self) -> u64 {
        if let Some(gaps) = self.lane_gaps() {
            return key(&(gaps, self.to_move));
        }
        let memory = (self.last_steps, self.bait);
        if !self.pinned.is_empty() || self.has_piles() || self.arrival.is_some() || memory != Default::default() {
            return key(&(self, memory));
        }
        let images = self.variant.symmetries.iter().map(|symmetry| self.pieces.map(|set| image(set, symmetry)));
        key(&Self { pieces: images.fold(self.pieces, Ord::min), ..*self })
    }

    /// The sorted gaps, if each line is a lane in which two pieces can only slide towards each other. That is Nim.
    fn lane_gaps(&self) -> Option<Vec<usize>> {
        let variant = self.variant;
        let is_nim = variant.sides[0].direction == Direction::Up
            && variant.sides[1].direction == Direction::Down
            && variant.shapes.is_empty()
            && variant.sides.iter().all(|side| side.goal.is_empty() && !side.can_capture())
            && variant.axes.iter().all(|axes| axes.len() == 1);
        if !is_nim {
            return None;
        }
        let gap = |&lane: &PointSet<N>| {
            let reach = |seat: Seat| {
                let pieces = self.pieces[seat.index()] & lane;
                pieces.iter().next().filter(|_| pieces.len() == 1).map(|from| self.targets(seat, from))
            };
            let between = reach(Seat::FIRST)?;
            (Some(between) == reach(Seat::FIRST.rival())).then_some(between.len())
        };
        let mut gaps: Vec<usize> = variant.lines.iter().map(gap).collect::<Option<_>>()?;
        gaps.sort_unstable();
        Some(gaps)
    }
}
