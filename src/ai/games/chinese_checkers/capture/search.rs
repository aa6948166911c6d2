//! Negamax with alpha-beta pruning, for the capturing game between two seats.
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
    rules::games::chinese_checkers::Holes,
};

pub struct Search<'a, 'b> {
    budget: &'a mut Budget<'b>,
    /// Whether the depth limit has cut a line short, in this iteration.
    has_met_horizon: bool,
}

/// The static evaluation for the seat to move: its longest chain, less the one marble that any reply takes.
pub fn evaluate(longest: i32) -> i32 {
    MARBLE * (longest - 1).max(0)
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>) -> Self {
        Self { budget, has_met_horizon: false }
    }

    /// Iterative deepening, which keeps the best of the `root` chains first. Each has a bonus to add to its score.
    /// Returns the best score and the depth reached.
    pub fn deepen(&mut self, root: &mut [(Chain, i32)], max_depth: u32) -> (i32, u32) {
        let mut result = (root.first().map_or(0, |(chain, _)| MARBLE * chain.taken), 1);
        for depth in 2..=max_depth {
            let mut best = -INFINITY;
            self.has_met_horizon = false;
            for index in 0..root.len() {
                let (chain, bonus) = root[index];
                let Ok(score) = self.score(chain, depth, best - bonus) else { return result };
                if score + bonus > best {
                    best = score + bonus;
                    result = (score, depth);
                    root[..=index].rotate_right(1);
                }
            }
            if !self.has_met_horizon {
                break;
            }
        }
        result
    }

    /// What the mover gains on its rival in `depth` plies that begin with `chain`.
    /// At or below `alpha` it may be an upper bound.
    pub fn score(&mut self, chain: Chain, depth: u32, alpha: i32) -> Result<i32, OutOfBudget> {
        let taken = MARBLE * chain.taken;
        if depth <= 1 {
            return Ok(taken);
        }
        Ok(taken - self.negamax(chain.left, depth - 1, -INFINITY..taken - alpha)?)
    }

    fn negamax(&mut self, marbles: Holes, depth: u32, window: Range<i32>) -> Result<i32, OutOfBudget> {
        self.budget.count_node()?;
        if depth == 1 {
            let longest = chains::longest(marbles);
            self.has_met_horizon |= longest > 0;
            return Ok(evaluate(longest));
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
}
