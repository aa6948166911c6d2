//! Monte Carlo rollouts, for the capturing game among three or more. No one rival's loss is the mover's gain, so
//! each candidate is played out many times, with every seat taking much and leaving little.

use std::cmp::Reverse;

use rand::{Rng, SeedableRng, seq::SliceRandom};

use super::{
    MARBLE,
    chains::{self, Chain},
    lead,
    search::evaluate,
};
use crate::{
    ai::{
        SeededRng,
        search::budget::{Budget, OutOfBudget},
    },
    rules::games::chinese_checkers::Holes,
};

/// The turns that each seat gets in a rollout.
pub const ROUNDS: usize = 2;
const MAX_ROLLOUTS: i32 = 200;

/// What a chain takes, less what it leaves to the next seat.
pub fn net_gain(chain: Chain) -> i32 {
    MARBLE * chain.taken - evaluate(chains::longest(chain.left))
}

/// Each candidate with its mean final lead, best first. `scores` are in the order of turns, the mover's first.
/// If the budget does not last for one rollout of each, they get the lead that they give at once.
pub fn score(scores: &[i32], candidates: &[Chain], budget: &mut Budget, rng: &mut SeededRng) -> Vec<(Chain, i32)> {
    let mut totals = vec![0; candidates.len()];
    let mut rollouts = 0;
    while rollouts < MAX_ROLLOUTS {
        // Common random numbers: every candidate gets the same seed, so fewer rollouts tell them apart.
        let seed = rng.next_u64();
        let leads = candidates.iter().map(|&first| rollout(scores, first, budget, SeededRng::seed_from_u64(seed)));
        let Ok(leads) = leads.collect::<Result<Vec<i32>, OutOfBudget>>() else { break };
        for (total, lead) in totals.iter_mut().zip(leads) {
            *total += lead;
        }
        rollouts += 1;
    }
    let mean = |(&chain, total): (&Chain, i32)| {
        (chain, total.checked_div(rollouts).unwrap_or_else(|| lead(scores) + net_gain(chain)))
    };
    let mut scored: Vec<(Chain, i32)> = candidates.iter().zip(totals).map(mean).collect();
    scored.sort_by_key(|&(_, score)| Reverse(score));
    scored
}

fn rollout(scores: &[i32], first: Chain, budget: &mut Budget, mut rng: SeededRng) -> Result<i32, OutOfBudget> {
    let mut scores = scores.to_vec();
    scores[0] += first.taken;
    let mut marbles = first.left;
    for turn in (0..scores.len()).cycle().take(ROUNDS * scores.len()).skip(1) {
        let Some(chain) = careful_chain(marbles, budget, &mut rng)? else { break };
        scores[turn] += chain.taken;
        marbles = chain.left;
    }
    Ok(lead(&scores))
}

/// The rollout policy: any of the chains with the best net gain.
fn careful_chain(marbles: Holes, budget: &mut Budget, rng: &mut SeededRng) -> Result<Option<Chain>, OutOfBudget> {
    budget.count_node()?;
    let (mut listed, _) = chains::list(marbles);
    listed.shuffle(rng);
    listed.sort_by_key(|chain| Reverse(chain.taken));
    let mut best: Option<(Chain, i32)> = None;
    for chain in listed {
        // No chain nets more than it takes.
        if best.is_some_and(|(_, gain)| gain >= MARBLE * chain.taken) {
            break;
        }
        budget.count_node()?;
        let gain = net_gain(chain);
        if best.is_none_or(|(_, best_gain)| gain > best_gain) {
            best = Some((chain, gain));
        }
    }
    Ok(best.map(|(chain, _)| chain))
}
