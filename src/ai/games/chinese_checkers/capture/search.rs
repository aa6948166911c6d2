//! Searches the capturing game: negamax with alpha-beta pruning for two seats, and max^n for more.
//!
//! What is still to be taken depends only on the marbles, so the scores so far are added at the root.

use std::ops::Range;

use super::{
    MARBLE,
    chains::{self, Chain},
};
use crate::{
    ai::search::{
        budget::{Budget, OutOfBudget},
        score::INFINITY,
    },
    rules::games::chinese_checkers::{Holes, MAX_SEATS, capture::chains::has_hop},
};

/// The chains that max^n, which cannot prune, tries at each node: the longest few.
const MAX_N_WIDTH: usize = 6;

/// What each seat has yet to take, in the order of turns from the seat to move.
type Hauls = [i32; MAX_SEATS];

pub struct Search<'a, 'b> {
    budget: &'a mut Budget<'b>,
    seats: usize,
    /// Whether a line has been cut short by the depth limit, since this was last cleared.
    pub has_met_horizon: bool,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>, seats: usize) -> Self {
        Self { budget, seats, has_met_horizon: false }
    }

    /// What the mover gains on the mean of its rivals in `depth` plies that begin with `chain`.
    /// At or below `alpha` it may be an upper bound.
    pub fn score(&mut self, chain: Chain, depth: u32, alpha: i32) -> Result<i32, OutOfBudget> {
        let taken = MARBLE * chain.taken;
        if self.seats == 2 {
            return Ok(taken - self.negamax(chain.left, depth - 1, -INFINITY..taken - alpha)?);
        }
        let hauls = self.hauls_after(chain, depth)?;
        Ok(self.lead(&hauls))
    }

    /// The static evaluation for the seat to move: its longest chain, less the least that the next seat answers with.
    fn evaluate(&mut self, marbles: Holes) -> i32 {
        let longest = chains::longest(marbles);
        self.has_met_horizon |= longest > 0;
        MARBLE * (longest - 1).max(0)
    }

    fn negamax(&mut self, marbles: Holes, depth: u32, window: Range<i32>) -> Result<i32, OutOfBudget> {
        if depth == 0 {
            self.has_met_horizon |= has_hop(marbles);
            return Ok(0);
        }
        self.budget.count_node()?;
        if depth == 1 {
            return Ok(self.evaluate(marbles));
        }
        let mut best = None;
        for chain in chains::list(marbles).0 {
            let (taken, alpha) = (MARBLE * chain.taken, window.start.max(best.unwrap_or(-INFINITY)));
            let score = taken - self.negamax(chain.left, depth - 1, taken - window.end..taken - alpha)?;
            best = best.max(Some(score));
            if score >= window.end {
                break;
            }
        }
        Ok(best.unwrap_or(0))
    }

    fn lead(&self, hauls: &Hauls) -> i32 {
        hauls[0] - hauls[1..].iter().sum::<i32>() / (self.seats as i32 - 1)
    }

    fn hauls_after(&mut self, chain: Chain, depth: u32) -> Result<Hauls, OutOfBudget> {
        let mut hauls = self.max_n(chain.left, depth - 1)?;
        hauls[..self.seats].rotate_right(1);
        hauls[0] += MARBLE * chain.taken;
        Ok(hauls)
    }

    /// Each seat plays for its own lead.
    fn max_n(&mut self, marbles: Holes, depth: u32) -> Result<Hauls, OutOfBudget> {
        let mut best = Hauls::default();
        if depth <= 1 {
            best[0] = self.negamax(marbles, depth, -INFINITY..INFINITY)?;
            return Ok(best);
        }
        self.budget.count_node()?;
        for (index, chain) in chains::list(marbles).0.into_iter().take(MAX_N_WIDTH).enumerate() {
            let hauls = self.hauls_after(chain, depth)?;
            if index == 0 || self.lead(&hauls) > self.lead(&best) {
                best = hauls;
            }
        }
        Ok(best)
    }
}
