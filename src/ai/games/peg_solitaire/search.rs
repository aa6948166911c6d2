//! Finding a way to one peg, or showing that there is none.

use super::{problem::PegProblem, visited::VisitedSet};
use crate::ai::search::budget::{Budget, OutOfBudget};

/// Beams this wide find nearly every English win, sooner than trying everything would.
const QUICK_WIDTHS: [usize; 3] = [16, 128, 1_024];
/// The widest takes 60 MB.
const LARGE_BOARD_WIDTHS: [usize; 2] = [12_000, 120_000];

pub struct BeamResult {
    /// The positions of the longest line found, the start included.
    pub line: Vec<u64>,
    /// Whether every position with any hope was looked at.
    pub is_complete: bool,
}

/// Keeps the `width` most compact positions at each jump. `salt` decides between equals.
pub fn beam(puzzle: &PegProblem, width: usize, salt: u64, budget: &mut Budget) -> BeamResult {
    let (mut levels, mut is_complete) = (vec![vec![puzzle.start]], true);
    let mut next: Vec<u64> = Vec::new();
    // Sorting by this puts the best first, and copies together.
    let salt = salt >> 16;
    let ranked = |pegs: u64| (puzzle.spread(pegs) as u64) << 48 | pegs ^ salt;
    while let Some(level) = levels.last() {
        for &pegs in level {
            if budget.visit().is_err() {
                is_complete = false;
                next.clear();
                break;
            }
            next.extend(puzzle.children(pegs).filter(|&child| puzzle.has_hope(child)).map(ranked));
        }
        if next.is_empty() {
            break;
        }
        next.sort_unstable();
        next.dedup();
        is_complete &= next.len() <= width;
        levels.push(next.drain(..).take(width).map(|ranked| (ranked ^ salt) << 16 >> 16).collect());
    }
    let line = trace_back(&levels, |before, after| puzzle.children(before).any(|child| child == after));
    BeamResult { line, is_complete }
}

/// A position from each level, each of which `leads` to the next, ending with the last level's first.
pub fn trace_back(levels: &[Vec<u64>], leads: impl Fn(u64, u64) -> bool) -> Vec<u64> {
    let mut line: Vec<u64> = Vec::new();
    for level in levels.iter().rev() {
        // A move fills one hole at the most, which is quicker to test.
        let precedes = |before: u64, after: u64| (after & !before).count_ones() <= 1 && leads(before, after);
        line.extend(level.iter().find(|&&before| line.last().is_none_or(|&after| precedes(before, after))));
    }
    line.reverse();
    line
}

/// The positions of a winning line, or `None` if there is proved to be none.
pub fn solve(puzzle: &PegProblem, budget: &mut Budget) -> Result<Option<Vec<u64>>, OutOfBudget> {
    let wider = if puzzle.shape.is_english() { &[][..] } else { &LARGE_BOARD_WIDTHS };
    for &width in QUICK_WIDTHS.iter().chain(wider) {
        let BeamResult { line, is_complete } = beam(puzzle, width, 0, budget);
        if line.last().is_some_and(|&last| puzzle.is_won(last)) {
            return Ok(Some(line));
        } else if is_complete {
            return Ok(None);
        }
    }
    let mut line = vec![puzzle.start];
    Ok(try_everything(puzzle, puzzle.start, &mut line, &mut VisitedSet::new(puzzle), budget)?.then_some(line))
}

/// Whether `line`, which ends with `pegs`, could be carried on to a win.
fn try_everything(
    puzzle: &PegProblem,
    pegs: u64,
    line: &mut Vec<u64>,
    seen: &mut VisitedSet,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    budget.visit()?;
    for child in puzzle.children(pegs) {
        if puzzle.has_hope(child) && seen.insert(child)? {
            line.push(child);
            if try_everything(puzzle, child, line, seen, budget)? {
                return Ok(true);
            }
            line.pop();
        }
    }
    Ok(puzzle.is_won(pegs))
}
