//! The fewest moves to one peg, where a chain of jumps by one peg is one move.

use std::collections::BTreeSet;

use super::{
    bytes::ones,
    problem::{PegProblem, bit, holes_of},
    search::trace_back,
    visited::VisitedSet,
};
use crate::{
    ai::search::budget::{Budget, OutOfBudget},
    rules::games::peg_solitaire::Jump,
};

/// The last keeps everything. The others find a short line first, which leaves it less to look at.
const WIDTHS: [usize; 4] = [100, 3_000, 60_000, usize::MAX];
/// With the table of positions seen, this many take 200 MB.
const MOST_POSITIONS: usize = 16_000_000;

/// Shortens a winning line as far as it can. True if the result is proved the shortest.
pub fn shorten(puzzle: &PegProblem, line: &mut Vec<Jump>, budget: &mut Budget) -> bool {
    let chains = Chains::new(puzzle);
    for width in WIDTHS {
        let Ok((shorter, is_complete)) = chains.search(moves_in(line), width, budget) else { return false };
        if let Some(shorter) = shorter {
            *line = shorter;
        }
        if is_complete {
            return true;
        }
    }
    false
}

fn moves_in(line: &[Jump]) -> usize {
    line.chunk_by(|jump, next| jump.to == next.from).count()
}

struct Chains<'a> {
    puzzle: &'a PegProblem,
    /// For each hole, the jumps from it.
    jumps: Vec<Vec<Jump>>,
    /// Holes that cannot be jumped over.
    corners: u64,
    /// Sets of other holes that, when full, no chain from outside can take a peg from.
    fortresses: Vec<u64>,
    /// The kinds of hole on which no peg from a corner can take another.
    beyond_corners: Vec<HoleClass>,
}

/// The holes that one peg could ever reach.
struct HoleClass {
    holes: u64,
    /// How many of its pegs one move could take.
    most_taken: u32,
    /// 1 if the last peg may be one of its own.
    spared: u32,
}

impl<'a> Chains<'a> {
    fn new(puzzle: &'a PegProblem) -> Self {
        let (all, layout) = (&puzzle.shape.jumps, &puzzle.shape.layout);
        let is_fortress = |holes: u64| all.iter().all(|&jump| holes_of(jump) & holes != bit(jump.over));
        let corners: u64 = layout.points().map(bit).filter(|&hole| is_fortress(hole)).sum();
        let pairs =
            layout.lines().iter().map(|line| bit(line.ends[0]) | bit(line.ends[1])).filter(|pair| pair & corners == 0);
        let squares = pairs.clone().flat_map(|pair| pairs.clone().map(move |other| pair | other));
        let mut fortresses: Vec<u64> = pairs.clone().filter(|&pair| is_fortress(pair)).collect();
        for square in squares.filter(|&square| is_fortress(square)) {
            if fortresses.iter().all(|smaller| smaller & !square != 0) {
                fortresses.push(square);
            }
        }
        let jumps =
            layout.points().map(|hole| all.iter().copied().filter(|jump| jump.from == hole).collect()).collect();
        let spread = |holes: u64| {
            all.iter().filter(|jump| holes & bit(jump.from) != 0).fold(holes, |holes, jump| holes | bit(jump.to))
        };
        let reach = |holes: u64| layout.points().fold(holes, |holes, _| spread(holes));
        let from_corners = reach(corners);
        let is_beyond =
            |holes: u64| all.iter().all(|jump| from_corners & bit(jump.from) == 0 || holes & bit(jump.over) == 0);
        let kinds: BTreeSet<u64> =
            layout.points().map(|hole| reach(bit(hole))).filter(|&holes| is_beyond(holes)).collect();
        let kind = |holes: u64| HoleClass {
            holes,
            most_taken: (holes & !corners).count_ones().max(1),
            spared: u32::from(holes & puzzle.finishes != 0),
        };
        Self { puzzle, jumps, corners, fortresses, beyond_corners: kinds.into_iter().map(kind).collect() }
    }

    /// A move has to begin on each filled corner. Others have to begin in each full fortress that shares no
    /// hole with another, and to take the pegs that are beyond the corners' reach.
    fn fewest_moves(&self, pegs: u64) -> usize {
        let (mut count, mut free) = (0, pegs);
        for &fortress in &self.fortresses {
            let is_full = fortress & !free == 0;
            count += usize::from(is_full);
            free ^= if is_full { fortress } else { 0 };
        }
        let to_take = |kind: &HoleClass| {
            (pegs & kind.holes).count_ones().saturating_sub(kind.spared).div_ceil(kind.most_taken) as usize
        };
        let count = self.beyond_corners.iter().map(to_take).fold(count, usize::max);
        // The last peg to move cannot have stood still, so even one on a corner that is a finish has to go.
        if pegs.is_power_of_two() { 0 } else { (count + (pegs & self.corners).count_ones() as usize).max(1) }
    }

    /// Calls `reach` with each position that the peg on `hole` can make, and the jumps so far.
    fn follow(&self, pegs: u64, hole: usize, chain: &mut Vec<Jump>, reach: &mut impl FnMut(u64, &[Jump])) {
        for &jump in &self.jumps[hole] {
            let next = pegs ^ holes_of(jump);
            if next & holes_of(jump) == bit(jump.to) && self.puzzle.has_hope(next) {
                chain.push(jump);
                reach(next, chain);
                self.follow(next, jump.to.index(), chain, reach);
                chain.pop();
            }
        }
    }

    fn each_move(&self, pegs: u64, chain: &mut Vec<Jump>, mut reach: impl FnMut(u64, &[Jump])) {
        let movers =
            ones(self.puzzle.ready_triples(pegs)).fold(0, |movers, triple| movers | self.puzzle.triples[triple]);
        ones(movers & pegs).for_each(|hole| self.follow(pegs, hole, chain, &mut reach));
    }

    fn between(&self, before: u64, after: u64) -> Option<Vec<Jump>> {
        let mut found = None;
        self.each_move(before, &mut Vec::new(), |next, chain| {
            if next == after {
                found = Some(chain.to_vec());
            }
        });
        found
    }

    /// The shortest line of fewer than `moves` that a beam of `width` finds, and whether it left nothing out.
    fn search(
        &self,
        moves: usize,
        width: usize,
        budget: &mut Budget,
    ) -> Result<(Option<Vec<Jump>>, bool), OutOfBudget> {
        let (mut levels, mut is_complete) = (vec![vec![self.puzzle.start]], true);
        let (mut seen, mut room, mut chain, mut reached) =
            (VisitedSet::new(self.puzzle), MOST_POSITIONS, Vec::new(), Vec::new());
        for made in 1..moves {
            let mut next = Vec::new();
            for &pegs in &levels[made - 1] {
                budget.visit()?;
                self.each_move(pegs, &mut chain, |after, _| reached.push(after));
                for after in reached.drain(..) {
                    if made + self.fewest_moves(after) < moves && seen.insert(after)? {
                        room = room.checked_sub(1).ok_or(OutOfBudget)?;
                        next.push(after);
                    }
                }
            }
            if let Some(&last) = next.iter().find(|&&pegs| self.puzzle.is_won(pegs)) {
                levels.push(vec![last]);
                let stages = trace_back(&levels, |before, after| self.between(before, after).is_some());
                let line = stages.windows(2).filter_map(|pair| self.between(pair[0], pair[1])).flatten().collect();
                return Ok((Some(line), is_complete));
            }
            if next.len() > width {
                next.sort_by_cached_key(|&pegs| {
                    (self.puzzle.spread(pegs) + 100 * self.fewest_moves(pegs) as i32, pegs)
                });
                next.truncate(width);
                is_complete = false;
            }
            next.shrink_to_fit();
            levels.push(next);
        }
        Ok((None, is_complete))
    }
}
