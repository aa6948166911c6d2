//! The result of every position of the 4×4 board, worked backwards from the endings.

use super::{bits::Sides, index::PositionIndex};

/// Stands for a draw, once the work is done.
const OPEN: u8 = u8::MAX;

pub struct Tablebase {
    index: PositionIndex,
    /// For each position, the moves to the end with best play: odd if the mover wins, even if it loses.
    distances: Vec<u8>,
    /// A side with no more pebbles than this has lost.
    too_few: u32,
}

impl Tablebase {
    /// For up to `most` pebbles a side.
    pub fn new(most: u32, too_few: u32) -> Self {
        let index = PositionIndex::new();
        let mut results = Self { distances: vec![OPEN; index.len], index, too_few };
        for more in too_few + 1..=most {
            (too_few + 1..=more).for_each(|fewer| results.solve(more, fewer));
        }
        results
    }

    /// `None` in a draw.
    #[inline]
    pub fn distance(&self, sides: Sides) -> Option<u8> {
        let has_lost = (0..self.too_few).fold(sides.ours, |rest, _| rest & rest.wrapping_sub(1)) == 0;
        if has_lost { Some(0) } else { Some(self.distances[self.index.of(sides)]).filter(|&distance| distance != OPEN) }
    }

    /// The distance, if every move is known to lose.
    fn lost_in(&self, sides: Sides) -> Option<u8> {
        let mut longest = 0;
        let loses = |next: Sides, _: bool| {
            self.distance(next)
                .filter(|distance| distance % 2 == 1)
                .inspect(|distance| longest = longest.max(distance + 1))
                .is_some()
        };
        sides.all_next(loses).then_some(longest)
    }

    /// Solves the positions with these numbers of pebbles, once those with fewer are solved.
    fn solve(&mut self, more: u32, fewer: u32) {
        // The positions that are due to be settled at each distance, unless they have been sooner.
        let mut due: Vec<Vec<Sides>> = vec![Vec::new(); OPEN.into()];
        let turned = self.index.positions(fewer, more).filter(|_| fewer != more);
        for sides in self.index.positions(more, fewer).chain(turned) {
            let mut only_eats = true;
            sides.all_next(|next, ate| {
                only_eats &= ate;
                if ate && let Some(distance) = self.distance(next).filter(|distance| distance % 2 == 0) {
                    due[usize::from(distance) + 1].push(sides);
                }
                true
            });
            if only_eats && let Some(distance) = self.lost_in(sides) {
                due[usize::from(distance)].push(sides);
            }
        }
        for distance in 0..OPEN {
            let mut settled = std::mem::take(&mut due[usize::from(distance)]);
            settled.retain(|&sides| {
                let known = &mut self.distances[self.index.of(sides)];
                *known == OPEN && std::mem::replace(known, distance) == OPEN
            });
            for sides in settled {
                sides.each_previous(|previous| {
                    if self.distance(previous).is_none()
                        && let Some(distance) =
                            if distance % 2 == 0 { Some(distance + 1) } else { self.lost_in(previous) }
                    {
                        due[usize::from(distance)].push(previous);
                    }
                });
            }
        }
    }
}
