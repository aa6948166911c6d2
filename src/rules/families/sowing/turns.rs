//! Plays a move: the sowing, its relay, and what it takes. Each event goes to `report`, which a search ignores.

use std::mem;

use super::{
    Position,
    variant::{Capture, EmptyRow, FirstSeed},
};
use crate::rules::{GameEvent, Seat, board::Action, heaps::Sowing};

impl Position {
    pub(super) fn play(&mut self, action: Action, report: &mut impl FnMut(GameEvent)) {
        self.sow_and_capture(action, report);
        let mover = self.to_move;
        self.to_move = mover.rival();
        if self.is_row_to_be_swept() {
            for hole in self.variant.row(mover) {
                self.reap(hole, mover, report);
            }
        }
    }

    /// The seeds that a legal action captures. Those that it drops into a claimed hole on its way do not count.
    pub fn harvest(mut self, action: Action) -> usize {
        let (mover, mut seeds) = (self.to_move, 0);
        self.sow_and_capture(action, &mut |event| seeds += event.seeds_for(mover));
        seeds
    }

    /// Whether the game ends because the seat to move has no seeds, so that the other takes its own row.
    pub(super) fn is_row_to_be_swept(&self) -> bool {
        self.variant.rules.empty_row == EmptyRow::End && self.is_row_empty(self.to_move) && !self.is_target_reached()
    }

    fn sow_and_capture(&mut self, action: Action, report: &mut impl FnMut(GameEvent)) {
        let Action::Go(from, to) = action else { return };
        let variant = self.variant;
        let from = variant.hole(from);
        let stride = if variant.after(from, 1) == variant.hole(to) { 1 } else { 2 * variant.width() - 1 };
        let last = self.sow(from, stride, report);
        match variant.rules.capture {
            Capture::Even => self.capture_by_count(last, report),
            Capture::AcrossGap => self.capture_across_gaps(last, stride, report),
        }
    }

    /// Sows the hole `from`, and each hole of the relay after it. Returns the hole of the last seed.
    pub(super) fn sow(&mut self, from: usize, stride: usize, report: &mut impl FnMut(GameEvent)) -> usize {
        let variant = self.variant;
        let starts_in_place = variant.rules.first_seed == FirstSeed::SameHole;
        let (mut lifted, mut handfuls) = (from, 0);
        loop {
            let mut seeds = mem::take(&mut self.holes[lifted]);
            if starts_in_place && seeds > 1 {
                self.holes[lifted] = 1;
                seeds -= 1;
            }
            let mut last = lifted;
            for _ in 0..seeds {
                last = variant.after(last, stride);
                self.holes[last] += 1;
            }
            for (score, claim) in self.scores.iter_mut().zip(self.claims) {
                *score += claim.map_or(0, |hole| mem::take(&mut self.holes[usize::from(hole)]));
            }
            handfuls += 1;
            lifted = variant.after(last, stride);
            if handfuls == variant.rules.handfuls || self.holes[lifted] == 0 {
                report(GameEvent::Sown(Sowing {
                    from: variant.point(from),
                    towards: variant.point(variant.after(from, stride)),
                    starts_in_place,
                    handfuls,
                    last: variant.point(last),
                }));
                return last;
            }
        }
    }

    fn capture_by_count(&mut self, last: usize, report: &mut impl FnMut(GameEvent)) {
        let (mover, seeds) = (self.to_move, self.holes[last]);
        if self.variant.row(mover).contains(&last) {
            return;
        }
        if seeds.is_multiple_of(2) {
            self.reap(last, mover, report);
        } else if self.variant.rules.claim == Some(seeds) && self.may_claim(mover, last) {
            self.reap(last, mover, report);
            self.claims[mover.index()] = Some(last as u8);
            report(GameEvent::Claimed { hole: self.variant.point(last), seat: mover });
        }
    }

    /// A seat claims one hole of the other row: never the last, nor the one with the number of its rival's claim.
    pub fn may_claim(&self, seat: Seat, hole: usize) -> bool {
        let width = self.variant.width();
        self.variant.rules.claim.is_some()
            && self.claims[seat.index()].is_none()
            && hole % width != width - 1
            && self.claims[seat.rival().index()].is_none_or(|other| usize::from(other) % width != hole % width)
    }

    fn capture_across_gaps(&mut self, mut last: usize, stride: usize, report: &mut impl FnMut(GameEvent)) {
        for _ in 0..self.variant.width() {
            let gap = self.variant.after(last, stride);
            last = self.variant.after(gap, stride);
            if self.holes[gap] > 0 || self.holes[last] == 0 {
                return;
            }
            self.reap(last, self.to_move, report);
        }
    }

    fn reap(&mut self, hole: usize, seat: Seat, report: &mut impl FnMut(GameEvent)) {
        let seeds = mem::take(&mut self.holes[hole]);
        if seeds > 0 {
            self.scores[seat.index()] += seeds;
            report(GameEvent::Reaped { hole: self.variant.point(hole), seeds, seat });
        }
    }
}
