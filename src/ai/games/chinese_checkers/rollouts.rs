//! Monte Carlo rollouts, for races of one army or of more than two. No single army answers a move, so each
//! candidate is scored by playing a few rounds ahead, many times.

use std::cmp::Reverse;

use rand::{Rng, SeedableRng};

use super::{
    moves::{BestMove, FromTo},
    network::{MOVE, STEP, Tempo},
    position::SearchPosition,
};
use crate::{
    ai::{
        SeededRng,
        search::budget::{Budget, OutOfBudget},
    },
    rules::{
        GameState, Seat,
        games::chinese_checkers::{MAX_SEATS, Race},
    },
};

/// The largest random bonus for an opponent's move in a rollout, since its choice cannot be predicted.
const ROLLOUT_NOISE: u32 = STEP as u32;
const MAX_ROLLOUTS: i32 = 1 << 14;

/// The breadth and depth of the rollouts.
#[derive(Clone, Copy)]
pub(super) struct RolloutLimits {
    /// The number of root moves to try, taken in order of static evaluation.
    pub candidates: usize,
    pub rounds: usize,
    /// The beam width: the number of lines that one rollout keeps.
    pub width: usize,
}

struct Candidate {
    ends: FromTo,
    bonus: i32,
    total: i64,
}

/// Finds the best of `moves` by rollouts. Each move comes with a noise bonus to add to its score.
pub(super) fn best_move(
    race: &Race,
    position: &SearchPosition,
    mut moves: Vec<(FromTo, i32)>,
    limits: RolloutLimits,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Option<BestMove> {
    let lead_after = |ends: FromTo| position.lead_after(race.army_moved(ends.0), ends);
    moves.sort_by_cached_key(|&(ends, bonus)| Reverse(position.evaluate_move(race.army_moved(ends.0), ends) + bonus));
    let &(first, _) = moves.first()?;
    let mut result = BestMove { first, score: lead_after(first), depth: 1 };
    let mut candidates: Vec<Candidate> =
        moves.into_iter().take(limits.candidates).map(|(ends, bonus)| Candidate { ends, bonus, total: 0 }).collect();
    let depth = (1 + limits.rounds * race.variant().players()) as u32;
    for rollouts in (1..=MAX_ROLLOUTS).take_while(|_| limits.candidates > 1) {
        // Common random numbers: every candidate gets the same seed, so fewer rollouts tell them apart.
        let rollout_rng = SeededRng::seed_from_u64(rng.next_u64());
        for candidate in &mut candidates {
            let Ok(lead) = rollout(race, position, candidate.ends, limits, budget, rollout_rng.clone()) else {
                return Some(result);
            };
            candidate.total += i64::from(lead + candidate.bonus);
        }
        candidates.sort_by_cached_key(|candidate| Reverse(candidate.total));
        let first = candidates[0].ends;
        result = BestMove { first, score: lead_after(first), depth };
        if rollouts > 1 && rollouts.count_ones() == 1 {
            candidates.truncate((2 * candidates.len() / 3).max(3));
        }
    }
    Some(result)
}

/// Scores each move by its mean lead, using the same rollout seeds for every move.
pub(super) fn score_moves(
    race: &Race,
    position: &SearchPosition,
    moves: impl Iterator<Item = FromTo>,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Vec<(FromTo, i32)> {
    const ROLLOUTS: i32 = 12;
    let limits = RolloutLimits { candidates: 0, rounds: 3, width: 4 };
    let rollout_rngs: Vec<SeededRng> = (0..ROLLOUTS).map(|_| SeededRng::seed_from_u64(rng.next_u64())).collect();
    let mut mean = |ends: FromTo| {
        let leads =
            rollout_rngs.iter().map(|rollout_rng| rollout(race, position, ends, limits, budget, rollout_rng.clone()));
        Some((ends, leads.sum::<Result<i32, OutOfBudget>>().ok()? / ROLLOUTS))
    };
    let scored: Vec<(FromTo, i32)> = moves.filter_map(&mut mean).collect();
    // A rollout halves the opponents' moves to go, which offsets every score equally. Remove that offset.
    let best = scored.iter().max_by_key(|&&(_, score)| score);
    let offset = best.map_or(0, |&(ends, score)| position.lead_after(race.army_moved(ends.0), ends) - score);
    scored.into_iter().map(|(ends, score)| (ends, score + offset)).collect()
}

/// One line of a rollout's beam.
#[derive(Clone)]
struct RolloutLine<'a> {
    position: SearchPosition<'a>,
    /// The cost of the moves made so far by each army, at [`MOVE`] each.
    spent: [i32; MAX_SEATS],
    last_mover: Seat,
}

impl RolloutLine<'_> {
    fn play(&mut self, army: Seat, ends: FromTo) {
        self.position.make_move(army, ends);
        self.spent[army.index()] += MOVE;
        self.last_mover = army;
    }
}

/// Plays one rollout after `first` and returns the mover's mean lead over its rounds.
/// The opponents play greedily with noise, and the mover's side runs a beam search.
fn rollout(
    race: &Race,
    position: &SearchPosition,
    first: FromTo,
    limits: RolloutLimits,
    budget: &mut Budget,
    mut rollout_rng: SeededRng,
) -> Result<i32, OutOfBudget> {
    let variant = position.variant;
    let ours = race.army_moved(first.0);
    let mut lines = vec![RolloutLine { position: position.clone(), spent: [0; MAX_SEATS], last_mover: ours }];
    lines[0].position.make_move(ours, first);
    let round: Vec<Seat> = variant.round_from(race.to_move()).collect();
    let side: Vec<Seat> = variant.allies(ours).collect();
    // Hindering one opponent helps the others as much as us, and is less certain, so it is weighted by half.
    let lead = |RolloutLine { position, spent, last_mover }: &RolloutLine| {
        let total_moves = |seat: Seat| spent[seat.index()] + position.to_go(seat, Tempo::of(seat == *last_mover));
        position.lead(ours, |seat| if side.contains(&seat) { total_moves(seat) } else { total_moves(seat) / 2 })
    };
    let mut moves = Vec::new();
    let mut costs = Vec::new();
    let mut branches = Vec::new();
    let mut total = 0;
    for &seat in round.iter().cycle().skip(1).take(limits.rounds * round.len()) {
        let is_ours = side.contains(&seat);
        if is_ours
            && let Some(done) = lines.iter().position(|line| variant.side_has_finished(line.position.armies(), ours))
        {
            lines = vec![lines.swap_remove(done)];
        }
        // The noise depends only on the move, so that the lines do not differ by chance.
        let salt = rollout_rng.next_u32() | 1;
        let bonus = |(from, to): FromTo| {
            ((from.index() << 7 | to.index()) as u32).wrapping_mul(salt) / (u32::MAX / ROLLOUT_NOISE)
        };
        for (index, line) in lines.iter_mut().enumerate() {
            if !race.is_racing(seat) || variant.side_has_finished(line.position.armies(), seat) {
                continue;
            }
            budget.count_node()?;
            for army in variant.armies_of(variant.moves_for(line.position.armies(), seat)) {
                line.position.list_moves(army, 0, &mut moves);
                costs.extend(moves.drain(..).map(|ends| (-line.position.evaluate_move(army, ends), army, ends)));
            }
            if is_ours {
                branches.extend(costs.drain(..).map(|(cost, army, ends)| (cost, index, army, ends)));
            } else if let Some((_, army, ends)) =
                costs.drain(..).min_by_key(|&(cost, _, ends)| cost - bonus(ends) as i32)
            {
                line.play(army, ends);
            }
        }
        if branches.len() > limits.width {
            branches.select_nth_unstable(limits.width);
            branches.truncate(limits.width);
        }
        if !branches.is_empty() {
            branches.sort_unstable();
            let grow = |(_, index, army, ends): (i32, usize, Seat, FromTo)| {
                let mut line = lines[index].clone();
                line.play(army, ends);
                line
            };
            lines = branches.drain(..).map(grow).collect();
        }
        // Every round is scored, since a delayed gain may never happen.
        if seat == race.to_move() {
            total += lead(&lines[0]);
        }
    }
    Ok(total / limits.rounds as i32)
}
