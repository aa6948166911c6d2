//! Beam search for the fewest moves to the goal, once no other marble is in the way.

use super::{
    moves::{BestMove, FromTo},
    position::SearchPosition,
    tables::MAX_SLACK,
};
use crate::{
    ai::search::budget::Budget,
    rules::{
        Seat,
        games::chinese_checkers::{Holes, Race, Variant},
    },
};

/// The depth limit. It exceeds any sensible solution, so the search gives up on a goal that cannot be filled.
const MAX_LENGTH: u32 = 50;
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
struct BeamEntry {
    to_go: i32,
    marbles: Holes,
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
    mut position: SearchPosition,
    army: Seat,
    root_moves: &[FromTo],
    width: usize,
    max_length: u32,
    budget: &mut Budget,
) -> Option<(FromTo, u32)> {
    let mut beam = vec![BeamEntry { to_go: 0, marbles: position.armies()[army.index()], root_move: 0 }];
    let mut next = Vec::new();
    let mut moves = root_moves.to_vec();
    for length in 1..=max_length {
        let mut worst = i32::MAX;
        for entry in beam.drain(..) {
            budget.count_node().ok()?;
            if length > 1 {
                position.rearrange(army, entry.marbles);
                position.list_moves(army, MAX_SLACK, &mut moves);
            }
            for (index, (from, to)) in (0..).zip(moves.drain(..)) {
                let root_move = if length == 1 { index } else { entry.root_move };
                if position.finishes(army, army, (from, to)) {
                    return Some((root_moves[usize::from(root_move)], length));
                }
                let to_go = position.to_go_after(army, army, (from, to));
                if to_go <= worst {
                    next.push(BeamEntry { to_go, marbles: entry.marbles.moved(from, to), root_move });
                }
            }
            if next.len() >= 3 * width {
                worst = prune(&mut next, width);
            }
        }
        prune(&mut next, width);
        std::mem::swap(&mut beam, &mut next);
    }
    None
}

/// Keeps the best `width` distinct positions. Returns the worst `to_go` that a new entry may have.
fn prune(entries: &mut Vec<BeamEntry>, width: usize) -> i32 {
    entries.sort_unstable();
    entries.dedup_by_key(|entry| entry.marbles);
    entries.truncate(width);
    entries.get(width - 1).map_or(i32::MAX, |last| last.to_go)
}
