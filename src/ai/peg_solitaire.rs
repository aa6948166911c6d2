//! The peg solitaire player: a beam search that keeps the pegs together.

use rand::seq::SliceRandom;

use super::{Decision, Dice, Limits, Strategy, budget::Budget, duel::unthinking};
use crate::rules::{
    Knowledge, Move,
    board::Board,
    bout::Bout,
    peg_solitaire::{Jump, Pegs},
};

pub(super) fn decide(knowledge: &Knowledge, strategy: Strategy, limits: &Limits, dice: &mut Dice) -> Option<Decision> {
    let pegs = *knowledge.replay(|start| Pegs::read(&knowledge.options, Some(start)).map(Bout::new))?.board();
    let Strategy::Level(level) = strategy else {
        let mut actions = pegs.actions();
        actions.shuffle(dice);
        return unthinking(strategy, &actions, |_| 0);
    };
    let width = [2, 20, 200, 2_000, 10_000][usize::from(level.number()) - 1];
    let mut budget = Budget::new(limits, u64::MAX);
    let mut openers: Vec<Jump> = pegs.jumps().collect();
    openers.shuffle(dice);
    let (first, depth) = longest_line(pegs, &openers, width, &mut budget)?;
    let left = pegs.bits.count_ones() - depth;
    Some(Decision {
        chosen: Move::go(first.from, first.to),
        score: 100 * (1 - left as i32),
        depth,
        nodes: budget.spent(),
    })
}

/// The first jump of the longest line found, and that line's length.
fn longest_line(start: Pegs, openers: &[Jump], width: usize, budget: &mut Budget) -> Option<(Jump, u32)> {
    let layout = start.layout();
    let remoteness: Vec<i32> = layout
        .points()
        .map(|hole| (4.0 * layout.place(hole).iter().map(|part| part * part).sum::<f32>()) as i32)
        .collect();
    let spread = |pegs: Pegs| -> i32 {
        let frayed = layout.lines().iter().filter(|line| pegs.has(line.ends[0]) != pegs.has(line.ends[1])).count();
        pegs.pegs().map(|peg| remoteness[peg.index()]).sum::<i32>() + 6 * frayed as i32
    };
    // Each is a position, and which opener led to it.
    let mut beam: Vec<(u64, usize)> =
        openers.iter().enumerate().map(|(opener, &jump)| (start.after(jump).bits, opener)).collect();
    let mut found = None;
    for depth in 1.. {
        beam.sort_unstable();
        beam.dedup_by_key(|(bits, _)| *bits);
        beam.sort_by_cached_key(|&(bits, opener)| (spread(Pegs { bits, ..start }), opener));
        beam.truncate(width);
        let Some(&(_, opener)) = beam.first() else { break };
        found = Some((openers[opener], depth));
        let mut next = Vec::new();
        for (bits, opener) in beam {
            if budget.visit().is_err() {
                return found;
            }
            let pegs = Pegs { bits, ..start };
            next.extend(pegs.jumps().map(|jump| (pegs.after(jump).bits, opener)));
        }
        beam = next;
    }
    found
}
