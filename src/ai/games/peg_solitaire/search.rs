//! The solver: beam search to find a win, then depth-first search to find one or prove that there is none.

use super::{bytes::retain_branchless, problem::PegProblem, visited::VisitedSet};
use crate::ai::search::budget::{Budget, OutOfBudget};

/// The beam widths to try first. They find nearly every English win sooner than exhaustive search does.
const QUICK_WIDTHS: [usize; 3] = [16, 128, 1_024];
/// Further beam widths for the larger boards. The widest takes 60 MB.
const LARGE_BOARD_WIDTHS: [usize; 2] = [12_000, 120_000];
/// The positions that the depth-first search expands together, so that the visited set's cache misses overlap.
const BATCH_SIZE: usize = 128;

pub struct BeamResult {
    /// The positions of the longest line found, the start included.
    pub line: Vec<u64>,
    /// Whether the search was exhaustive: it dropped no position that might be won.
    pub is_complete: bool,
}

/// Beam search that keeps the `width` most compact positions after each jump. `salt` breaks ties.
pub fn beam(problem: &PegProblem, width: usize, salt: u64, budget: &mut Budget) -> BeamResult {
    let mut levels = vec![vec![problem.start]];
    let mut is_complete = true;
    let mut next: Vec<u64> = Vec::new();
    // The sort key puts the best positions first, and duplicates next to each other.
    let salt = salt >> 16;
    let sort_key = |pegs: u64| (problem.spread(pegs) as u64) << 48 | pegs ^ salt;
    while let Some(level) = levels.last() {
        for &pegs in level {
            if budget.count_node().is_err() {
                is_complete = false;
                next.clear();
                break;
            }
            next.extend(problem.children(pegs).filter(|&child| problem.may_be_winnable(child)).map(sort_key));
        }
        if next.is_empty() {
            break;
        }
        next.sort_unstable();
        next.dedup();
        is_complete &= next.len() <= width;
        levels.push(next.drain(..).take(width).map(|sort_key| (sort_key ^ salt) << 16 >> 16).collect());
    }
    let line = trace_back(&levels, |before, after| problem.children(before).any(|child| child == after));
    BeamResult { line, is_complete }
}

/// Reconstructs the path to the last level's first position: one position a level, each of which `leads` to the next.
pub fn trace_back(levels: &[Vec<u64>], leads: impl Fn(u64, u64) -> bool) -> Vec<u64> {
    let mut line: Vec<u64> = Vec::new();
    for level in levels.iter().rev() {
        // A move fills at most one hole, which is cheaper to test first.
        let precedes = |before: u64, after: u64| (after & !before).count_ones() <= 1 && leads(before, after);
        line.extend(level.iter().find(|&&before| line.last().is_none_or(|&after| precedes(before, after))));
    }
    line.reverse();
    line
}

/// The positions of a winning line, or `None` if there is proved to be none.
pub fn solve(problem: &PegProblem, budget: &mut Budget) -> Result<Option<Vec<u64>>, OutOfBudget> {
    let wider = if problem.shape.is_english() { &[][..] } else { &LARGE_BOARD_WIDTHS };
    for &width in QUICK_WIDTHS.iter().chain(wider) {
        let BeamResult { line, is_complete } = beam(problem, width, 0, budget);
        if line.last().is_some_and(|&last| problem.is_won(last)) {
            return Ok(Some(line));
        } else if is_complete {
            return Ok(None);
        }
    }
    let line = depth_first_search(problem, &[problem.start], &mut VisitedSet::new(problem), budget)?;
    Ok(line.map(|line| line.into_iter().rev().collect()))
}

/// Exhaustive depth-first search of a batch of positions. Returns a winning line from one of them, last position first.
fn depth_first_search(
    problem: &PegProblem,
    batch: &[u64],
    seen: &mut VisitedSet,
    budget: &mut Budget,
) -> Result<Option<Vec<u64>>, OutOfBudget> {
    let mut children = Vec::with_capacity(12 * batch.len());
    for &pegs in batch {
        budget.count_node()?;
        if problem.is_won(pegs) {
            return Ok(Some(vec![pegs]));
        }
        problem.children(pegs).for_each(|child| children.push(child));
    }
    retain_branchless(&mut children, |child| problem.may_be_winnable(child));
    seen.retain_new(&mut children)?;
    for next in children.chunks(BATCH_SIZE) {
        if let Some(mut line) = depth_first_search(problem, next, seen, budget)? {
            let is_parent = |pegs: &u64| problem.children(*pegs).any(|child| line.last() == Some(&child));
            let parent = batch.iter().copied().find(is_parent);
            line.extend(parent);
            return Ok(Some(line));
        }
    }
    Ok(None)
}
