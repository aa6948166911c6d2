//! Puzzles about gaining steps on the opponent, proved by a full-width alpha-beta search that counts steps.

use std::{cmp::Reverse, ops::Range};

use rand::RngExt;

use super::{
    moves::{FromTo, gain},
    network::Network,
    position::SearchPosition,
};
use crate::{
    ai::{
        Grade, SeededRng,
        engine::PuzzleSpec,
        search::{
            budget::{Budget, OutOfBudget},
            score::INFINITY,
        },
    },
    rules::{GameState, Match, Move, Seat, games::chinese_checkers::Race},
};

/// For each grade: the plies, the least gain on the rival in steps, and the most that the first move may gain.
const GRADES: [(u32, i32, i32); 3] = [(3, 5, 2), (3, 6, 1), (5, 6, 2)];
/// The plies from which puzzles are taken. Earlier there are no ladders, and later the goals begin to fill.
const MIDDLE_GAME: Range<usize> = 8..40;

/// How many steps fewer than its rival the army has to go.
fn lead(position: &SearchPosition, army: Seat) -> i32 {
    let distance = |seat: Seat| position.variant.distance(seat, position.armies()[seat.index()]) as i32;
    distance(army.rival()) - distance(army)
}

fn unordered_moves(position: &SearchPosition, army: Seat) -> impl Iterator<Item = FromTo> {
    position.armies()[army.index()]
        .iter()
        .flat_map(move |from| position.targets(army, from).iter().map(move |to| (from, to)))
}

/// Every move, ordered by the steps that it gains, most first.
fn ordered_moves(position: &SearchPosition, army: Seat) -> Vec<FromTo> {
    let mut moves: Vec<FromTo> = unordered_moves(position, army).collect();
    moves.sort_by_cached_key(|&ends| Reverse(gain(position.variant, army, ends)));
    moves
}

/// The steps that the army gains on its rival in `plies` that begin with `ends`. Outside `window` it is only a bound.
fn net_gain(
    position: &mut SearchPosition,
    army: Seat,
    ends: FromTo,
    plies: u32,
    window: Range<i32>,
    budget: &mut Budget,
) -> Result<i32, OutOfBudget> {
    let gained = gain(position.variant, army, ends);
    if plies <= 1 {
        return Ok(gained);
    }
    budget.count_node()?;
    position.make_move(army, ends);
    let reply = negamax(position, army.rival(), plies - 1, gained - window.end..gained - window.start, budget);
    position.make_move(army, (ends.1, ends.0));
    Ok(gained - reply?.map_or(0, |(_, steps)| steps))
}

fn negamax(
    position: &mut SearchPosition,
    army: Seat,
    plies: u32,
    window: Range<i32>,
    budget: &mut Budget,
) -> Result<Option<(FromTo, i32)>, OutOfBudget> {
    if plies == 1 {
        return Ok(unordered_moves(position, army)
            .map(|ends| (ends, gain(position.variant, army, ends)))
            .max_by_key(|&(_, steps)| steps));
    }
    let mut best: Option<(FromTo, i32)> = None;
    for ends in ordered_moves(position, army) {
        let best_steps = best.map_or(-INFINITY, |(_, steps)| steps);
        let steps = net_gain(position, army, ends, plies, window.start.max(best_steps)..window.end, budget)?;
        if steps > best_steps {
            best = Some((ends, steps));
        }
        if steps >= window.end {
            break;
        }
    }
    Ok(best)
}

pub(super) fn generate(start: &Match, grade: Grade, rng: &mut SeededRng, budget: &mut Budget) -> Option<PuzzleSpec> {
    let mut race = Race::new(start.options(), None).ok()?;
    for ply in 0..MIDDLE_GAME.end {
        budget.count_node().ok()?;
        let mut position = SearchPosition::new(race.variant(), race.armies(), Network::step_counting());
        let army = race.moves_for();
        let moves = ordered_moves(&position, army);
        let is_candidate = MIDDLE_GAME.contains(&ply) && rng.random_ratio(1, 2);
        if let Some(steps) = is_candidate.then(|| puzzle_gain(&mut position, army, &moves, grade, budget)).flatten() {
            let plies = GRADES[grade as usize].0;
            let target = lead(&position, army) + steps;
            return Some(PuzzleSpec { position: race.position(), plies, target, steps: Some(steps as u32) });
        }
        let chosen =
            moves.into_iter().max_by_key(|&ends| position.evaluate_move(army, ends) + rng.random_range(0..150));
        race.advance(chosen);
    }
    None
}

/// The steps to be gained, if the position makes a puzzle: few moves gain them, none of those moves is long, and
/// the greedy move falls well short.
fn puzzle_gain(
    position: &mut SearchPosition,
    army: Seat,
    moves: &[FromTo],
    grade: Grade,
    budget: &mut Budget,
) -> Option<i32> {
    let (plies, min_gain, max_first_gain) = GRADES[grade as usize];
    let greedy_gain = net_gain(position, army, *moves.first()?, plies, min_gain - 2..INFINITY, budget).ok()?;
    let (_, steps) = negamax(position, army, plies, min_gain.max(greedy_gain + 2) - 1..INFINITY, budget).ok()??;
    if steps < min_gain.max(greedy_gain + 2) {
        return None;
    }
    let mut solutions = 0;
    for &ends in moves {
        if net_gain(position, army, ends, plies, steps - 1..steps, budget).ok()? >= steps {
            solutions += 1;
            if solutions > grade.max_solutions() || gain(position.variant, army, ends) > max_first_gain {
                return None;
            }
        }
    }
    Some(steps)
}

pub(super) fn best_move(game: &Match, plies: u32, budget: &mut Budget) -> Option<(Move, i32)> {
    let race = Race::new(game.options(), Some(&game.position())).ok()?;
    let mut position = SearchPosition::new(race.variant(), race.armies(), Network::step_counting());
    let army = race.moves_for();
    let ((from, to), steps) = negamax(&mut position, army, plies.max(1), -INFINITY..INFINITY, budget).ok()??;
    Some((Move::go(from, to), lead(&position, army) + if plies == 0 { 0 } else { steps }))
}
