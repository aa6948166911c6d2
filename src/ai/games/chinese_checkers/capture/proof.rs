//! Proves the result of a capturing game between two seats, by searching every chain to the end.

use super::{chains, game_of};
use crate::{
    ai::{Limits, Solution, Verdict, search::budget::Budget},
    rules::{GameState, InformationSet, games::chinese_checkers::Holes},
};

const NODES: u64 = 500_000;

pub fn solve(info_set: &InformationSet, limits: &Limits) -> Option<Solution> {
    let mut game = game_of(info_set)?;
    let [mover, rival] = game.round().collect::<Vec<_>>()[..] else { return None };
    let lead = game.score(mover) as i32 - game.score(rival) as i32;
    let (_, reversed) = best_line(game.marbles(), lead, -1, 1, &mut Budget::new(limits, NODES))?;
    let mut line = Vec::new();
    for chain in reversed.into_iter().rev() {
        line.push(chains::to_move(&game, chain)?);
        game.play(line.last()?).ok()?;
    }
    let verdict = Verdict::of(&game.outcome()?, mover, game.seats());
    line.truncate(if verdict == Verdict::Draw { 1 } else { usize::MAX });
    Some(Solution::of(verdict, line))
}

/// Alpha-beta search for the sign of the mover's final lead, with a line that ends so, last chain first.
/// `None` if the budget runs out, or if a position has too many chains to list.
fn best_line(
    marbles: Holes,
    lead: i32,
    alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Option<(i32, Vec<chains::Chain>)> {
    budget.count_node().ok()?;
    let (listed, true) = chains::list(marbles) else { return None };
    let mut best: Option<(i32, Vec<chains::Chain>)> = None;
    for chain in listed {
        let alpha = best.as_ref().map_or(alpha, |&(sign, _)| alpha.max(sign));
        if alpha >= beta {
            break;
        }
        let (reply, mut line) = best_line(chain.left, -lead - chain.taken, -beta, -alpha, budget)?;
        if best.as_ref().is_none_or(|&(sign, _)| -reply > sign) {
            line.push(chain);
            best = Some((-reply, line));
        }
    }
    Some(best.unwrap_or((lead.signum(), Vec::new())))
}
