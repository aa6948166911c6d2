//! The run for home, once nobody is in the way: a beam search for the fewest moves.

use super::{
    Ends, Plan,
    values::{STEP, Values},
};
use crate::{
    ai::budget::Budget,
    rules::chinese_checkers::{Holes, Race},
};

/// Longer than any sensible run, so that a goal which cannot be filled is given up on.
const LONGEST_RUN: u32 = 45;

/// Whether every other marble is behind all of ours, or sitting in our goal.
pub(super) fn has_clear_run(race: &Race) -> bool {
    let (variant, army) = (race.variant(), race.moving_army());
    let goal = variant.camp(army).goal;
    let last = race.armies()[army.index()].iter().map(|hole| variant.steps_to_go(army, hole)).max().unwrap_or(0);
    let others = variant.seats().filter(|&seat| seat != army);
    others
        .flat_map(|seat| (race.armies()[seat.index()] - goal).iter())
        .all(|hole| variant.steps_to_go(army, hole) > last)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Runner {
    cost: i32,
    marbles: Holes,
    /// Which of the first moves led here.
    opener: usize,
}

/// The first of the fewest moves found that finish, with all other marbles taken to stand still.
pub(super) fn plan(race: &Race, values: &Values, openers: &[Ends], width: usize, budget: &mut Budget) -> Option<Plan> {
    let (variant, army) = (race.variant(), race.moving_army());
    let with = |marbles: Holes| {
        let mut armies = *race.armies();
        armies[army.index()] = marbles;
        armies
    };
    let after = |runner: Runner, (from, to): Ends| Runner {
        cost: runner.cost - values.gain(army, (from, to)),
        marbles: runner.marbles.moved(from, to),
        ..runner
    };
    let marbles = race.armies()[army.index()];
    let cost = values.cost(army, marbles);
    let mut beam: Vec<Runner> =
        openers.iter().enumerate().map(|(opener, &ends)| after(Runner { cost, marbles, opener }, ends)).collect();
    for depth in 1..=LONGEST_RUN {
        if let Some(home) = beam.iter().find(|runner| variant.has_finished(&with(runner.marbles), army)) {
            let first = openers[home.opener];
            return Some(Plan { first, score: values.lead + values.gain(army, first), depth });
        }
        beam.sort_unstable();
        beam.dedup_by_key(|runner| runner.marbles);
        beam.truncate(width);
        let mut next = Vec::new();
        for runner in beam {
            budget.visit().ok()?;
            let moves = variant.moves(&with(runner.marbles), army);
            next.extend(moves.filter(|&ends| values.gain(army, ends) > -2 * STEP).map(|ends| after(runner, ends)));
        }
        beam = next;
    }
    None
}
