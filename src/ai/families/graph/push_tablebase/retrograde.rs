//! The tablebase of the 4×4 board, built by retrograde analysis.

use super::{bits::Sides, index::PositionIndex};

/// Marks a position that is not resolved yet. Any that remain at the end are draws.
const UNRESOLVED: u8 = u8::MAX;

pub struct Tablebase {
    index: PositionIndex,
    /// For each position, the plies to the end with best play: odd if the mover wins, even if it loses.
    distances: Vec<u8>,
    /// A side with no more pebbles than this has lost.
    too_few: u32,
}

impl Tablebase {
    /// Builds the tablebase for up to `max_pebbles` a side.
    pub fn new(max_pebbles: u32, too_few: u32) -> Self {
        let index = PositionIndex::new();
        let mut tablebase = Self { distances: vec![UNRESOLVED; index.len], index, too_few };
        for more in too_few + 1..=max_pebbles {
            for fewer in too_few + 1..=more {
                tablebase.solve(more, fewer);
            }
        }
        tablebase
    }

    /// The plies to the end with best play, or `None` in a draw.
    #[inline]
    pub fn distance(&self, sides: Sides) -> Option<u8> {
        let has_lost = (0..self.too_few).fold(sides.ours, |rest, _| rest & rest.wrapping_sub(1)) == 0;
        if has_lost {
            Some(0)
        } else {
            Some(self.distances[self.index.of(sides)]).filter(|&distance| distance != UNRESOLVED)
        }
    }

    /// The plies to the end, if every move is known to lose.
    fn lost_in(&self, sides: Sides) -> Option<u8> {
        let mut longest = 0;
        let loses = |next: Sides, _: bool| {
            self.distance(next)
                .filter(|distance| distance % 2 == 1)
                .inspect(|distance| longest = longest.max(distance + 1))
                .is_some()
        };
        sides.all_successors(loses).then_some(longest)
    }

    /// Solves the positions with these numbers of pebbles, once those with fewer are solved.
    fn solve(&mut self, more: u32, fewer: u32) {
        // A bucket queue: the positions to resolve at each distance, unless they are resolved at a shorter one.
        let mut queue: Vec<Vec<Sides>> = vec![Vec::new(); UNRESOLVED.into()];
        let swapped = self.index.positions(fewer, more).filter(|_| fewer != more);
        for sides in self.index.positions(more, fewer).chain(swapped) {
            let mut only_captures = true;
            sides.all_successors(|next, captured| {
                only_captures &= captured;
                if captured && let Some(distance) = self.distance(next).filter(|distance| distance % 2 == 0) {
                    queue[usize::from(distance) + 1].push(sides);
                }
                true
            });
            if only_captures && let Some(distance) = self.lost_in(sides) {
                queue[usize::from(distance)].push(sides);
            }
        }
        for distance in 0..UNRESOLVED {
            let mut resolved = std::mem::take(&mut queue[usize::from(distance)]);
            resolved.retain(|&sides| {
                let entry = &mut self.distances[self.index.of(sides)];
                let is_new = *entry == UNRESOLVED;
                if is_new {
                    *entry = distance;
                }
                is_new
            });
            for sides in resolved {
                sides.for_each_predecessor(|previous| {
                    if self.distance(previous).is_none()
                        && let Some(distance) =
                            if distance % 2 == 0 { Some(distance + 1) } else { self.lost_in(previous) }
                    {
                        queue[usize::from(distance)].push(previous);
                    }
                });
            }
        }
    }
}
