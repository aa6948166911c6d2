//! Three seats or more. No one rival answers a move, so each is tried by playing a few rounds on, many times.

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

/// The largest random liking in the rounds played on, since nobody's moves can be foretold.
const DOUBT: u32 = STEP as u32;
const MOST_TRIALS: i32 = 1 << 14;

/// How far the trials look.
#[derive(Clone, Copy)]
pub(super) struct RolloutLimits {
    /// The moves that are tried, from the best-looking down.
    pub candidates: usize,
    pub rounds: usize,
    /// The lines that are followed.
    pub width: usize,
}

struct Candidate {
    ends: FromTo,
    bonus: i32,
    total: i64,
}

/// The best of `moves`, each given with a liking that is added to its score.
pub(super) fn plan(
    race: &Race,
    field: &SearchPosition,
    mut moves: Vec<(FromTo, i32)>,
    reach: RolloutLimits,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Option<BestMove> {
    let army = race.moving_army();
    moves.sort_by_cached_key(|&(ends, bonus)| Reverse(field.worth(army, ends) + bonus));
    let &(first, _) = moves.first()?;
    let mut plan = BestMove { first, score: field.lead_after(army, first), depth: 1 };
    let mut candidates: Vec<Candidate> =
        moves.into_iter().take(reach.candidates).map(|(ends, bonus)| Candidate { ends, bonus, total: 0 }).collect();
    let depth = (1 + reach.rounds * race.variant().players()) as u32;
    for trials in (1..=MOST_TRIALS).take_while(|_| reach.candidates > 1) {
        // All meet the same luck, so that fewer trials tell them apart.
        let luck = SeededRng::seed_from_u64(rng.next_u64());
        for candidate in &mut candidates {
            let Ok(lead) = play_on(race, field, candidate.ends, reach, budget, luck.clone()) else {
                return Some(plan);
            };
            candidate.total += i64::from(lead + candidate.bonus);
        }
        candidates.sort_by_cached_key(|candidate| Reverse(candidate.total));
        let first = candidates[0].ends;
        plan = BestMove { first, score: field.lead_after(army, first), depth };
        if trials > 1 && trials.count_ones() == 1 {
            candidates.truncate((2 * candidates.len() / 3).max(3));
        }
    }
    Some(plan)
}

/// Each move's mean lead, over the same trials for all.
pub(super) fn score_moves(
    race: &Race,
    field: &SearchPosition,
    moves: impl Iterator<Item = FromTo>,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Vec<(FromTo, i32)> {
    const TRIALS: i32 = 12;
    let (reach, army) = (RolloutLimits { candidates: 0, rounds: 3, width: 4 }, race.moving_army());
    let lucks: Vec<SeededRng> = (0..TRIALS).map(|_| SeededRng::seed_from_u64(rng.next_u64())).collect();
    let mut mean = |ends: FromTo| {
        let leads = lucks.iter().map(|luck| play_on(race, field, ends, reach, budget, luck.clone()));
        Some((ends, leads.sum::<Result<i32, OutOfBudget>>().ok()? / TRIALS))
    };
    let scored: Vec<(FromTo, i32)> = moves.filter_map(&mut mean).collect();
    // A trial counts the rivals' needs by half, which shifts every score alike.
    let best = scored.iter().max_by_key(|&&(_, score)| score);
    let shift = best.map_or(0, |&(ends, score)| field.lead_after(army, ends) - score);
    scored.into_iter().map(|(ends, score)| (ends, score + shift)).collect()
}

/// One way in which the next rounds may go.
#[derive(Clone)]
struct RolloutLine<'a> {
    field: SearchPosition<'a>,
    /// The worth of the moves made for each army.
    made: [i32; MAX_SEATS],
    last: Seat,
}

impl RolloutLine<'_> {
    fn play(&mut self, army: Seat, ends: FromTo) {
        self.field.shift(army, ends);
        self.made[army.index()] += MOVE;
        self.last = army;
    }
}

/// The mover's mean lead after `first`, if the rivals do what looks best to them and its side follows its best few lines.
fn play_on(
    race: &Race,
    field: &SearchPosition,
    first: FromTo,
    reach: RolloutLimits,
    budget: &mut Budget,
    mut luck: SeededRng,
) -> Result<i32, OutOfBudget> {
    let (variant, ours) = (field.variant, race.moving_army());
    let mut lines = vec![RolloutLine { field: field.clone(), made: [0; MAX_SEATS], last: ours }];
    lines[0].field.shift(ours, first);
    let (round, side): (Vec<Seat>, _) = (variant.round_from(race.to_move()).collect(), variant.side(ours));
    // What is done to one rival helps the others as much as us, and is less sure, so it counts for half.
    let lead = |RolloutLine { field, made, last }: &RolloutLine| {
        let needs = |seat: Seat| made[seat.index()] + field.to_go(seat, Tempo::of(seat == *last));
        field.lead(ours, |seat| if side.contains(&seat) { needs(seat) } else { needs(seat) / 2 })
    };
    let (mut moves, mut branches, mut total) = (Vec::new(), Vec::new(), 0);
    for &seat in round.iter().cycle().skip(1).take(reach.rounds * round.len()) {
        let is_ours = side.contains(&seat);
        if is_ours
            && let Some(done) = lines.iter().position(|line| variant.side_has_finished(line.field.armies(), ours))
        {
            lines = vec![lines.swap_remove(done)];
        }
        // A liking that depends only on the move keeps the lines from differing by luck.
        let salt = luck.next_u32() | 1;
        let bonus =
            |(from, to): FromTo| ((from.index() << 7 | to.index()) as u32).wrapping_mul(salt) / (u32::MAX / DOUBT);
        for (place, line) in lines.iter_mut().enumerate() {
            if !race.is_racing(seat) || variant.side_has_finished(line.field.armies(), seat) {
                continue;
            }
            budget.visit()?;
            let army = variant.moves_for(line.field.armies(), seat);
            line.field.list_moves(army, 0, &mut moves);
            let judged = moves.drain(..).map(|ends| (-line.field.worth(army, ends), ends));
            if is_ours {
                branches.extend(judged.map(|(cost, ends)| (cost, place, army, ends)));
            } else if let Some((_, ends)) = judged.min_by_key(|&(cost, ends)| cost - bonus(ends) as i32) {
                line.play(army, ends);
            }
        }
        if branches.len() > reach.width {
            branches.select_nth_unstable(reach.width);
            branches.truncate(reach.width);
        }
        if !branches.is_empty() {
            branches.sort_unstable();
            let grow = |(_, place, army, ends): (i32, usize, Seat, FromTo)| {
                let mut line = lines[place].clone();
                line.play(army, ends);
                line
            };
            lines = branches.drain(..).map(grow).collect();
        }
        // Every round counts, since a gain that is put off may never come.
        if seat == race.to_move() {
            total += lead(&lines[0]);
        }
    }
    Ok(total / reach.rounds as i32)
}
