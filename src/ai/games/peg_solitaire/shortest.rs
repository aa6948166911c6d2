//! The search for the shortest solution, where a chain of jumps by one peg is one move.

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

/// The beam widths. The last is exhaustive; the others find a short line first, which tightens its bound.
const WIDTHS: [usize; 4] = [100, 3_000, 60_000, usize::MAX];
/// The most positions stored. With the visited set, they take 200 MB.
const MAX_POSITIONS: usize = 16_000_000;

/// Shortens a winning line as far as possible. Returns whether the result is proved to be the shortest.
pub fn shorten(problem: &PegProblem, line: &mut Vec<Jump>, budget: &mut Budget) -> bool {
    let chains = Chains::new(problem);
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
    problem: &'a PegProblem,
    /// For each hole, the jumps from it.
    jumps: Vec<Vec<Jump>>,
    /// Holes that cannot be jumped over.
    corners: u64,
    /// Merson regions: sets of other holes that, when full, no chain from outside can take a peg from.
    merson_regions: Vec<u64>,
    /// The classes of hole whose pegs no peg from a corner can capture.
    beyond_corners: Vec<HoleClass>,
}

/// The holes that one peg could ever reach.
struct HoleClass {
    holes: u64,
    /// The most pegs of this class that one move can capture.
    max_captures: u32,
    /// The pegs that need not be captured: 1 if the last peg may be of this class, or else 0.
    spared: u32,
}

impl<'a> Chains<'a> {
    fn new(problem: &'a PegProblem) -> Self {
        let all_jumps = &problem.shape.jumps;
        let layout = &problem.shape.layout;
        let is_merson_region = |holes: u64| all_jumps.iter().all(|&jump| holes_of(jump) & holes != bit(jump.over));
        let corners: u64 = layout.points().map(bit).filter(|&hole| is_merson_region(hole)).sum();
        let pairs =
            layout.lines().iter().map(|line| bit(line.ends[0]) | bit(line.ends[1])).filter(|pair| pair & corners == 0);
        let squares = pairs.clone().flat_map(|pair| pairs.clone().map(move |other| pair | other));
        let mut merson_regions: Vec<u64> = pairs.clone().filter(|&pair| is_merson_region(pair)).collect();
        for square in squares.filter(|&square| is_merson_region(square)) {
            if merson_regions.iter().all(|smaller| smaller & !square != 0) {
                merson_regions.push(square);
            }
        }
        let jumps =
            layout.points().map(|hole| all_jumps.iter().copied().filter(|jump| jump.from == hole).collect()).collect();
        let expand = |holes: u64| {
            all_jumps.iter().filter(|jump| holes & bit(jump.from) != 0).fold(holes, |holes, jump| holes | bit(jump.to))
        };
        let reachable = |holes: u64| layout.points().fold(holes, |holes, _| expand(holes));
        let from_corners = reachable(corners);
        let is_beyond =
            |holes: u64| all_jumps.iter().all(|jump| from_corners & bit(jump.from) == 0 || holes & bit(jump.over) == 0);
        let classes: BTreeSet<u64> =
            layout.points().map(|hole| reachable(bit(hole))).filter(|&holes| is_beyond(holes)).collect();
        let class = |holes: u64| HoleClass {
            holes,
            max_captures: (holes & !corners).count_ones().max(1),
            spared: u32::from(holes & problem.finishes != 0),
        };
        Self { problem, jumps, corners, merson_regions, beyond_corners: classes.into_iter().map(class).collect() }
    }

    /// An admissible lower bound on the moves left. A move has to begin on each filled corner. Others have to begin
    /// in each disjoint full Merson region, and to capture the pegs that are beyond the corners' reach.
    fn lower_bound(&self, pegs: u64) -> usize {
        let mut count = 0;
        let mut free = pegs;
        for &region in &self.merson_regions {
            let is_full = region & !free == 0;
            count += usize::from(is_full);
            free ^= if is_full { region } else { 0 };
        }
        let to_take = |class: &HoleClass| {
            (pegs & class.holes).count_ones().saturating_sub(class.spared).div_ceil(class.max_captures) as usize
        };
        let count = self.beyond_corners.iter().map(to_take).fold(count, usize::max);
        // The final peg must have moved, so even a peg on a corner that is a finish needs a move.
        if pegs.is_power_of_two() { 0 } else { (count + (pegs & self.corners).count_ones() as usize).max(1) }
    }

    /// Calls `visit` with each position that a chain by the peg on `hole` can reach, and that chain's jumps.
    fn extend_chain(&self, pegs: u64, hole: usize, chain: &mut Vec<Jump>, visit: &mut impl FnMut(u64, &[Jump])) {
        for &jump in &self.jumps[hole] {
            let next = pegs ^ holes_of(jump);
            if next & holes_of(jump) == bit(jump.to) && self.problem.may_be_winnable(next) {
                chain.push(jump);
                visit(next, chain);
                self.extend_chain(next, jump.to.index(), chain, visit);
                chain.pop();
            }
        }
    }

    fn for_each_move(&self, pegs: u64, chain: &mut Vec<Jump>, mut visit: impl FnMut(u64, &[Jump])) {
        let movers =
            ones(self.problem.jumpable_triples(pegs)).fold(0, |movers, triple| movers | self.problem.triples[triple]);
        for hole in ones(movers & pegs) {
            self.extend_chain(pegs, hole, chain, &mut visit);
        }
    }

    fn between(&self, before: u64, after: u64) -> Option<Vec<Jump>> {
        let mut found = None;
        self.for_each_move(before, &mut Vec::new(), |next, chain| {
            if next == after {
                found = Some(chain.to_vec());
            }
        });
        found
    }

    /// Beam search for the shortest line of fewer than `moves`. Also returns whether the search was exhaustive.
    fn search(
        &self,
        moves: usize,
        width: usize,
        budget: &mut Budget,
    ) -> Result<(Option<Vec<Jump>>, bool), OutOfBudget> {
        let mut levels = vec![vec![self.problem.start]];
        let mut is_complete = true;
        let mut seen = VisitedSet::new(self.problem);
        let mut capacity_left = MAX_POSITIONS;
        let mut chain = Vec::new();
        let mut reached = Vec::new();
        for depth in 1..moves {
            let mut next = Vec::new();
            for &pegs in &levels[depth - 1] {
                budget.count_node()?;
                self.for_each_move(pegs, &mut chain, |after, _| reached.push(after));
                for after in reached.drain(..) {
                    if depth + self.lower_bound(after) < moves && seen.insert(after)? {
                        capacity_left = capacity_left.checked_sub(1).ok_or(OutOfBudget)?;
                        next.push(after);
                    }
                }
            }
            if let Some(&last) = next.iter().find(|&&pegs| self.problem.is_won(pegs)) {
                levels.push(vec![last]);
                let path = trace_back(&levels, |before, after| self.between(before, after).is_some());
                let line = path.windows(2).filter_map(|pair| self.between(pair[0], pair[1])).flatten().collect();
                return Ok((Some(line), is_complete));
            }
            if next.len() > width {
                next.sort_by_cached_key(|&pegs| {
                    (self.problem.spread(pegs) + 100 * self.lower_bound(pegs) as i32, pegs)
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
