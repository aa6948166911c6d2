//! Looking ahead while the armies are in each other's way.
//!
//! A best-reply search: our side and all the others take turns, and only the most harmful of the
//! others moves. With two seats that is plain alpha-beta.

use std::cmp::Reverse;

use super::{
    Ends, Plan,
    values::{self, STEP, Values},
};
use crate::{
    ai::budget::{Budget, Spent},
    rules::{
        Seat,
        chinese_checkers::{Armies, Race, Variant},
    },
};

const INFINITY: i32 = i32::MAX / 2;
/// Below the root, only this many moves are tried, the greatest gains first.
const WIDTH: usize = 14;
/// Moves after this many are first tried two plies less deep.
const FULL_DEPTH_MOVES: usize = 3;

/// One move of the search, with its worth to the side that makes it.
#[derive(Clone, Copy)]
struct Try {
    army: Seat,
    ends: Ends,
    gain: i32,
}

struct Search<'a, 'b> {
    variant: &'a Variant,
    values: &'a Values,
    budget: &'a mut Budget<'b>,
    /// Our seats, then theirs.
    sides: [Vec<Seat>; 2],
    /// Whether a rival's finish ends the game. Where play goes on, it is no cause for despair.
    rivals_can_win: bool,
}

/// The best of `moves`, each given with a liking that is added to its score.
pub(super) fn plan(
    race: &Race,
    values: &Values,
    mut moves: Vec<(Ends, i32)>,
    depth: u32,
    budget: &mut Budget,
) -> Option<Plan> {
    let (variant, army) = (race.variant(), race.moving_army());
    let ours = variant.side(army);
    let theirs: Vec<Seat> = variant.seats().filter(|seat| !ours.contains(seat) && !race.is_placed(*seat)).collect();
    let rivals_can_win = !variant.play_on || theirs.len() == ours.len();
    let mut search = Search { variant, values, budget, sides: [ours, theirs], rivals_can_win };
    moves.sort_by_key(|&(ends, liking)| Reverse(values.gain(army, ends) + liking));
    let &(first, _) = moves.first()?;
    let mut plan = Plan { first, score: values.lead + values.gain(army, first), depth: 1 };
    // Odd depths end on our own move, which is what shows a ladder's worth.
    for depth in (3..=depth).step_by(2) {
        let mut best = -INFINITY;
        for place in 0..moves.len() {
            let (ends, liking) = moves[place];
            let attempt = Try { army, ends, gain: values.gain(army, ends) + liking };
            let Ok(score) = search.score(race.armies(), attempt, 0, depth, best, INFINITY) else { return Some(plan) };
            if score > best {
                best = score;
                plan = Plan { first: ends, score: values.lead + score - liking, depth };
                moves[..=place].rotate_right(1);
            }
        }
        if values::is_decided(best) {
            break;
        }
    }
    Some(plan)
}

impl Search<'_, '_> {
    /// What the side that makes `attempt` at `ply` gains from here on, itself included.
    fn score(
        &mut self,
        armies: &Armies,
        attempt: Try,
        ply: u32,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let Try { army, ends: (from, to), gain } = attempt;
        let mut armies = *armies;
        armies[army.index()] = armies[army.index()].moved(from, to);
        for (side, sign) in [(ply as usize % 2, 1), (1 - ply as usize % 2, -1)] {
            let finishes =
                |&seat: &Seat| self.variant.camp(seat).goal.has(to) && self.variant.side_has_finished(&armies, seat);
            if (side == 0 || self.rivals_can_win) && self.sides[side].iter().any(finishes) {
                return Ok(gain + sign * values::win_in(ply + 1));
            }
        }
        if depth == 1 {
            return Ok(gain);
        }
        Ok(gain - self.best_reply(&armies, ply + 1, depth - 1, gain - beta, gain - alpha)?)
    }

    fn best_reply(&mut self, armies: &Armies, ply: u32, depth: u32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let tries = self.promising(armies, ply)?;
        if tries.is_empty() {
            return if depth == 1 { Ok(0) } else { Ok(-self.best_reply(armies, ply + 1, depth - 1, -beta, -alpha)?) };
        }
        let mut best = -INFINITY;
        for (place, attempt) in tries.into_iter().enumerate() {
            let floor = alpha.max(best);
            if depth >= 4 && place >= FULL_DEPTH_MOVES {
                let shallow = self.score(armies, attempt, ply, depth - 2, floor, floor + 1)?;
                if shallow <= floor {
                    best = best.max(shallow);
                    continue;
                }
            }
            best = best.max(self.score(armies, attempt, ply, depth, floor, beta)?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    fn promising(&mut self, armies: &Armies, ply: u32) -> Result<Vec<Try>, Spent> {
        let side = &self.sides[ply as usize % 2];
        // Among several rivals, one's gain costs us only a share.
        let share = (side.len() / self.sides[0].len()).max(1) as i32;
        let mut tries = Vec::with_capacity(64);
        for &army in side {
            self.budget.visit()?;
            for ends in self.variant.moves(armies, army) {
                let gain = self.values.gain(army, ends);
                if gain > -STEP / 4 {
                    tries.push(Try { army, ends, gain: gain / share });
                }
            }
        }
        tries.sort_by_key(|attempt| Reverse(attempt.gain));
        tries.truncate(WIDTH);
        Ok(tries)
    }
}
