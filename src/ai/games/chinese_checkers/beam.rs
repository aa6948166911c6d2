//! The run for home, once nobody is in the way: a beam search for the fewest moves.

use super::{
    moves::{BestMove, FromTo},
    position::SearchPosition,
    tables::MOST_SLACK,
};
use crate::{
    ai::search::budget::Budget,
    rules::{
        Seat,
        games::chinese_checkers::{Holes, Race, Variant},
    },
};

/// Longer than any sensible run, so that a goal which cannot be filled is given up on.
const LONGEST_RUN: u32 = 50;
const FIRST_WIDTH: u64 = 30;

/// Whether every other marble is behind all of ours, or sitting in our goal or in its own.
pub(super) fn has_clear_run(race: &Race) -> bool {
    let (variant, army) = (race.variant(), race.moving_army());
    let goal = variant.camp(army).goal;
    let last = race.armies()[army.index()].iter().map(|hole| variant.steps_to_go(army, hole)).max().unwrap_or(0);
    let others = variant.seats().filter(|&seat| seat != army);
    // A rival that has yet to leave home will not stand still, so being shut out by it is no plan.
    let guests = (Variant::occupied(race.armies()) - race.armies()[army.index()]) & goal;
    2 * guests.len() < variant.marbles
        && others
            .flat_map(|seat| (race.armies()[seat.index()] - goal - variant.camp(seat).goal).iter())
            .all(|hole| variant.steps_to_go(army, hole) > last)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BeamEntry {
    to_go: i32,
    marbles: Holes,
    /// The first move that led here.
    opener: u16,
}

/// The first of the fewest moves found that finish, with all other marbles taken to stand still.
pub(super) fn plan(field: &SearchPosition, army: Seat, openers: &[FromTo], budget: &mut Budget) -> Option<BestMove> {
    let mut width = FIRST_WIDTH;
    let (mut first, mut length) = run(field.clone(), army, openers, width as usize, LONGEST_RUN, budget)?;
    loop {
        // A short run has few ways to go. No run makes the beam outgrow 20 MB.
        let useful = 2_000 + 64 * u64::from(length.pow(2));
        let wider = (16 * width).min(useful).min(budget.left() / u64::from(length));
        if length <= 2 || wider < 2 * width {
            return Some(BestMove { first, score: field.lead_after(army, first), depth: length });
        }
        width = wider;
        (first, length) =
            run(field.clone(), army, openers, width as usize, length - 1, budget).unwrap_or((first, length));
    }
}

/// The first move and the length of a run of at most `longest` moves.
fn run(
    mut field: SearchPosition,
    army: Seat,
    openers: &[FromTo],
    width: usize,
    longest: u32,
    budget: &mut Budget,
) -> Option<(FromTo, u32)> {
    let mut beam = vec![BeamEntry { to_go: 0, marbles: field.armies()[army.index()], opener: 0 }];
    let (mut next, mut moves) = (Vec::new(), openers.to_vec());
    for length in 1..=longest {
        let mut worst = i32::MAX;
        for runner in beam.drain(..) {
            budget.visit().ok()?;
            if length > 1 {
                field.rearrange(army, runner.marbles);
                field.list_moves(army, MOST_SLACK, &mut moves);
            }
            for (place, (from, to)) in (0..).zip(moves.drain(..)) {
                let opener = if length == 1 { place } else { runner.opener };
                if field.finishes(army, army, (from, to)) {
                    return Some((openers[usize::from(opener)], length));
                }
                let to_go = field.to_go_after(army, army, (from, to));
                if to_go <= worst {
                    next.push(BeamEntry { to_go, marbles: runner.marbles.moved(from, to), opener });
                }
            }
            if next.len() >= 3 * width {
                worst = narrow(&mut next, width);
            }
        }
        narrow(&mut next, width);
        std::mem::swap(&mut beam, &mut next);
    }
    None
}

/// Keeps the best `width` positions, once each. Gives what a newcomer has to match.
fn narrow(runners: &mut Vec<BeamEntry>, width: usize) -> i32 {
    runners.sort_unstable();
    runners.dedup_by_key(|runner| runner.marbles);
    runners.truncate(width);
    runners.get(width - 1).map_or(i32::MAX, |last| last.to_go)
}
