//! Proves the result of a nearly finished race, by iterative deepening over every move of every seat.
//! Further from the end, a Crossing is proved won by any line that wins it.

use super::{crossing, network::Network, position::SearchPosition};
use crate::{
    ai::{
        Limits, Solution, SolveGoal, Verdict,
        search::budget::{Budget, OutOfBudget},
    },
    rules::{GameState, InformationSet, Move, Seat, games::chinese_checkers::Race},
};

const NODES: u64 = 500_000;
const SHORTEST_CROSSING_NODES: u64 = 2_000_000;

pub fn solve(info_set: &InformationSet, goal: SolveGoal, limits: &Limits) -> Option<Solution> {
    let race = super::moves::race_of(info_set)?;
    quickest_result(&race, &mut Budget::new(limits, NODES)).or_else(|| {
        let position =
            SearchPosition::new(race.variant(), race.armies(), Network::trained(race.variant(), race.armies()));
        let mut budget = Budget::new(limits, if goal.shortest { SHORTEST_CROSSING_NODES } else { NODES });
        let line = crossing::find_line(&position, &mut budget)?;
        Some(Solution::of(Verdict::Win, line.into_iter().map(|(from, to)| Move::go(from, to)).collect()))
    })
}

fn quickest_result(race: &Race, budget: &mut Budget) -> Option<Solution> {
    for (depth, verdict) in (1..).flat_map(|depth| [(depth, Verdict::Win), (depth, Verdict::Loss)]) {
        if let Some(mut line) = forced_line(race, race.to_move(), verdict, depth, budget).ok()? {
            line.reverse();
            return Some(Solution { verdict, line, is_shortest: true });
        }
    }
    None
}

/// A line, last move first, in which `verdict` is forced for `seat` within `depth` moves.
fn forced_line(
    race: &Race,
    seat: Seat,
    verdict: Verdict,
    depth: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, OutOfBudget> {
    budget.count_node()?;
    if let Some(outcome) = race.outcome() {
        return Ok((Verdict::of(&outcome, seat, race.seats()) == verdict).then(Vec::new));
    }
    let is_ours = race.variant().side(seat).contains(&race.to_move());
    let mut longest: Option<Vec<Move>> = None;
    for candidate in if depth == 0 { Vec::new() } else { race.legal_moves() } {
        let mut next = race.clone();
        next.advance(candidate.ends());
        let line = forced_line(&next, seat, verdict, depth - 1, budget)?.map(|line| [line, vec![candidate]].concat());
        // AND/OR search: the side that wants the verdict needs one move that forces it, the other one that avoids it.
        if line.is_some() == (is_ours == (verdict == Verdict::Win)) {
            return Ok(line);
        }
        longest = longest.into_iter().chain(line).max_by_key(Vec::len);
    }
    Ok(longest)
}
