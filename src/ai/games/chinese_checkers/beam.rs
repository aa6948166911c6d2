//! Beam search for the fewest moves to the goal, once no other marble is in the way.

use super::{
    moves::{BestMove, FromTo, gain},
    position::SearchPosition,
    tables::MAX_SLACK,
};
use crate::{
    ai::search::budget::{Budget, OutOfBudget},
    rules::{
        Seat,
        games::chinese_checkers::{Holes, Race, Variant},
    },
};

/// The depth limit. It exceeds any sensible solution, so the search gives up on a goal that cannot be filled.
pub(super) const MAX_LENGTH: u32 = 50;
const FIRST_WIDTH: u64 = 30;

/// Whether every other marble is behind all of ours, or sitting in our goal or in its own.
pub(super) fn has_clear_run(race: &Race, army: Seat) -> bool {
    let variant = race.variant();
    let goal = variant.camp(army).goal;
    let last = race.armies()[army.index()].iter().map(|hole| variant.steps_to_go(army, hole)).max().unwrap_or(0);
    let others = variant.armies().filter(|&seat| seat != army);
    // An opponent that has yet to leave home will not stand still, so do not plan on finishing around its marbles.
    let foreign_marbles = (Variant::occupied(race.armies()) - race.armies()[army.index()]) & goal;
    2 * foreign_marbles.len() < variant.marbles
        && others
            .flat_map(|seat| (race.armies()[seat.index()] - goal - variant.camp(seat).goal).iter())
            .all(|hole| variant.steps_to_go(army, hole) > last)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BeamEntry {
    to_go: i32,
    pub marbles: Holes,
    /// The index of the root move that led here.
    root_move: u16,
}

/// The first move of the shortest solution found by ever wider beams, assuming that other marbles stand still.
pub(super) fn best_move(
    position: &SearchPosition,
    army: Seat,
    root_moves: &[FromTo],
    budget: &mut Budget,
) -> Option<BestMove> {
    let mut width = FIRST_WIDTH;
    let (mut first, mut length) = beam_search(position.clone(), army, root_moves, width as usize, MAX_LENGTH, budget)?;
    loop {
        // A short solution needs only a narrow beam. This cap also keeps the beam under 20 MB.
        let max_width = 2_000 + 64 * u64::from(length.pow(2));
        let wider = (16 * width).min(max_width).min(budget.left() / u64::from(length));
        if length <= 2 || wider < 2 * width {
            return Some(BestMove { first, score: position.lead_after(army, first), depth: length });
        }
        width = wider;
        (first, length) = beam_search(position.clone(), army, root_moves, width as usize, length - 1, budget)
            .unwrap_or((first, length));
    }
}

/// One beam search. Returns the first move and the length of a solution of at most `max_length` moves.
fn beam_search(
    position: SearchPosition,
    army: Seat,
    root_moves: &[FromTo],
    width: usize,
    max_length: u32,
    budget: &mut Budget,
) -> Option<(FromTo, u32)> {
    let mut beam =
        Beam::new(position, army, root_moves.to_vec(), BeamSettings { width, slack: MAX_SLACK, step_cost: 0 });
    for length in 1..=max_length {
        let finishes = |position: &SearchPosition, ends: FromTo, _| position.finishes(army, army, ends);
        if let Some(last) = beam.advance(budget, finishes).ok()? {
            return Some((root_moves[usize::from(last.root_move)], length));
        }
    }
    None
}

#[derive(Clone, Copy)]
pub(super) struct BeamSettings {
    pub width: usize,
    /// The most steps that a move may lose.
    pub slack: usize,
    /// What each step still to go adds to the network's estimate.
    pub step_cost: i32,
}

/// The most promising positions after some number of moves by one army.
pub(super) struct Beam<'a> {
    position: SearchPosition<'a>,
    army: Seat,
    settings: BeamSettings,
    /// The moves to try from the root, until they have been.
    root_moves: Option<Vec<FromTo>>,
    entries: Vec<BeamEntry>,
}

impl<'a> Beam<'a> {
    pub fn new(position: SearchPosition<'a>, army: Seat, root_moves: Vec<FromTo>, settings: BeamSettings) -> Self {
        let entries = vec![BeamEntry { to_go: 0, marbles: position.armies()[army.index()], root_move: 0 }];
        Self { position, army, settings, root_moves: Some(root_moves), entries }
    }

    pub fn positions(&self) -> impl Iterator<Item = Holes> {
        self.entries.iter().map(|entry| entry.marbles)
    }

    /// Searches one move deeper, but stops at the first move that `is_goal`, and returns where that leads.
    /// `is_goal` is given the position, the move, and the steps still to go after it.
    pub fn advance(
        &mut self,
        budget: &mut Budget,
        is_goal: impl Fn(&SearchPosition, FromTo, i32) -> bool,
    ) -> Result<Option<BeamEntry>, OutOfBudget> {
        let Self { position, army, settings, .. } = self;
        let is_root = self.root_moves.is_some();
        let mut moves = self.root_moves.take().unwrap_or_default();
        let mut next = Vec::new();
        let mut worst = i32::MAX;
        for entry in &self.entries {
            budget.count_node()?;
            if !is_root {
                position.rearrange(*army, entry.marbles);
                position.list_moves(*army, settings.slack, &mut moves);
            }
            let steps_before = position.variant.distance(*army, entry.marbles) as i32;
            for (index, (from, to)) in (0..).zip(moves.drain(..)) {
                let steps = steps_before - gain(position.variant, *army, (from, to));
                let child = BeamEntry {
                    to_go: position.to_go_after(*army, *army, (from, to)) + settings.step_cost * steps,
                    marbles: entry.marbles.moved(from, to),
                    root_move: if is_root { index } else { entry.root_move },
                };
                if is_goal(position, (from, to), steps) {
                    return Ok(Some(child));
                }
                if child.to_go <= worst {
                    next.push(child);
                }
            }
            if next.len() >= 3 * settings.width {
                worst = prune(&mut next, settings.width);
            }
        }
        prune(&mut next, settings.width);
        self.entries = next;
        Ok(None)
    }
}

/// Keeps the best `width` distinct positions. Returns the worst `to_go` that a new entry may have.
fn prune(entries: &mut Vec<BeamEntry>, width: usize) -> i32 {
    entries.sort_unstable();
    entries.dedup_by_key(|entry| entry.marbles);
    entries.truncate(width);
    entries.get(width - 1).map_or(i32::MAX, |last| last.to_go)
}
