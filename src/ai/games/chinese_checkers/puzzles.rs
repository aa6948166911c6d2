//! Puzzles of gaining ground: a full search counts steps, for every move of both seats.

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
    rules::{GameState, Match, Move, Options, Seat, games::chinese_checkers::Race},
};

/// For each grade: the plies, the least gain on the rival in steps, and the most that the first move may gain.
const GRADES: [(u32, i32, i32); 3] = [(3, 5, 2), (3, 6, 1), (5, 6, 2)];
/// Before these plies there are no ladders, and after them the goals begin to fill.
const MIDDLE_GAME: Range<usize> = 8..40;

/// How many steps fewer than its rival the army has to go.
fn lead(field: &SearchPosition, army: Seat) -> i32 {
    let distance = |seat: Seat| field.variant.distance(seat, field.armies()[seat.index()]) as i32;
    distance(army.rival()) - distance(army)
}

fn any_order(field: &SearchPosition, army: Seat) -> impl Iterator<Item = FromTo> {
    field.armies()[army.index()].iter().flat_map(move |from| field.targets(army, from).iter().map(move |to| (from, to)))
}

/// Every move, the longest first.
fn moves(field: &SearchPosition, army: Seat) -> Vec<FromTo> {
    let mut moves: Vec<FromTo> = any_order(field, army).collect();
    moves.sort_by_cached_key(|&ends| Reverse(gain(field.variant, army, ends)));
    moves
}

/// The steps that the army gains on its rival in `plies` that begin with `ends`. Outside `window` it is only a bound.
fn net_gain(
    field: &mut SearchPosition,
    army: Seat,
    ends: FromTo,
    plies: u32,
    window: Range<i32>,
    budget: &mut Budget,
) -> Result<i32, OutOfBudget> {
    let gained = gain(field.variant, army, ends);
    if plies <= 1 {
        return Ok(gained);
    }
    budget.visit()?;
    field.shift(army, ends);
    let reply = best_of(field, army.rival(), plies - 1, gained - window.end..gained - window.start, budget);
    field.shift(army, (ends.1, ends.0));
    Ok(gained - reply?.map_or(0, |(_, steps)| steps))
}

fn best_of(
    field: &mut SearchPosition,
    army: Seat,
    plies: u32,
    window: Range<i32>,
    budget: &mut Budget,
) -> Result<Option<(FromTo, i32)>, OutOfBudget> {
    if plies == 1 {
        return Ok(any_order(field, army)
            .map(|ends| (ends, gain(field.variant, army, ends)))
            .max_by_key(|&(_, steps)| steps));
    }
    let mut best: Option<(FromTo, i32)> = None;
    for ends in moves(field, army) {
        let floor = best.map_or(-INFINITY, |(_, steps)| steps);
        let steps = net_gain(field, army, ends, plies, window.start.max(floor)..window.end, budget)?;
        best = if steps > floor { Some((ends, steps)) } else { best };
        if steps >= window.end {
            break;
        }
    }
    Ok(best)
}

pub(super) fn pose(start: &Match, grade: Grade, rng: &mut SeededRng, budget: &mut Budget) -> Option<PuzzleSpec> {
    let mut race = Race::new(start.options(), None).ok()?;
    for ply in 0..MIDDLE_GAME.end {
        budget.visit().ok()?;
        let (mut field, army) =
            (SearchPosition::new(race.variant(), race.armies(), Network::plain()), race.moving_army());
        let moves = moves(&field, army);
        let worth_a_look = MIDDLE_GAME.contains(&ply) && rng.random_ratio(1, 2);
        if let Some(steps) = worth_a_look.then(|| try_out(&mut field, army, &moves, grade, budget)).flatten() {
            let position = race.position();
            let (plies, target) = (GRADES[grade as usize].0, lead(&field, army) + steps);
            return Some(PuzzleSpec { position, plies, target, steps: Some(steps as u32) });
        }
        let liked = moves.into_iter().max_by_key(|&ends| field.worth(army, ends) + rng.random_range(0..150));
        race.advance(liked);
    }
    None
}

/// The gain, if few moves make it, none of them long, and the longest move falls well short.
fn try_out(field: &mut SearchPosition, army: Seat, moves: &[FromTo], grade: Grade, budget: &mut Budget) -> Option<i32> {
    let (plies, least, longest_first) = GRADES[grade as usize];
    let plain = net_gain(field, army, *moves.first()?, plies, least - 2..INFINITY, budget).ok()?;
    let (_, steps) = best_of(field, army, plies, least.max(plain + 2) - 1..INFINITY, budget).ok()??;
    if steps < least.max(plain + 2) {
        return None;
    }
    let mut solutions = 0;
    for &ends in moves {
        if net_gain(field, army, ends, plies, steps - 1..steps, budget).ok()? >= steps {
            solutions += 1;
            if solutions > grade.most_solutions() || gain(field.variant, army, ends) > longest_first {
                return None;
            }
        }
    }
    Some(steps)
}

pub(super) fn best(options: &Options, position: &str, plies: u32, budget: &mut Budget) -> Option<(Move, i32)> {
    let race = Race::new(options, Some(position)).ok()?;
    let (mut field, army) = (SearchPosition::new(race.variant(), race.armies(), Network::plain()), race.moving_army());
    let ((from, to), steps) = best_of(&mut field, army, plies.max(1), -INFINITY..INFINITY, budget).ok()??;
    Some((Move::go(from, to), lead(&field, army) + if plies == 0 { 0 } else { steps }))
}
