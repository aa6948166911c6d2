//! Filling the last holes without shuffling, even round marbles that others have parked there.
//!
//! Each empty hole of the goal is matched to a marble outside it, and the walks are added up.
//! While other marbles stand still, some move always shortens that sum, so this always finishes.

use std::collections::HashMap;

use pathfinding::prelude::{Matrix, dijkstra_all, kuhn_munkres_min};

use super::{
    moves::{BestMove, FromTo},
    position::SearchPosition,
};
use crate::rules::{
    Point, Seat,
    games::chinese_checkers::{Armies, GoalRule, Holes, Race, Variant},
};

/// Stands for a walk that does not exist, and is the price of shutting a marble in.
const FAR: i32 = 40;

pub(super) fn plan(race: &Race, field: &SearchPosition, moves: &[FromTo]) -> Option<BestMove> {
    let (variant, army) = (race.variant(), race.moving_army());
    let goal = variant.camp(army).goal;
    let obstacles = Variant::occupied(race.armies()) - race.armies()[army.index()];
    let walks: HashMap<Point, _> =
        (goal - obstacles).iter().map(|hole| (hole, walks_to(variant, army, obstacles, hole))).collect();
    let work_left = |&(from, to): &FromTo| {
        let mut armies = *race.armies();
        let marbles = armies[army.index()].moved(from, to);
        armies[army.index()] = marbles;
        let walk = |hole: Point, marble: Point| walks[&hole].get(&marble).map_or(FAR, |&(_, moves)| moves);
        let matched = cheapest_matching(goal - obstacles - marbles, marbles - goal, walk);
        let to_go = field.to_go_after(army, army, (from, to));
        (matched + FAR * shut_in(variant, &armies, army), steps_to_goal(variant, army, marbles), to_go)
    };
    let first = moves.iter().copied().min_by_key(work_left)?;
    Some(BestMove { first, score: field.lead_after(army, first), depth: 1 })
}

/// With `goal=reachable`, the steps that `marbles` need before a sealed goal counts as finished.
fn steps_to_goal(variant: &Variant, army: Seat, marbles: Holes) -> u32 {
    let near_goal = variant.camp(army).near_goal;
    if variant.goal_rule == GoalRule::Reachable { variant.distance(army, marbles - near_goal) } else { 0 }
}

/// The moves from each hole to `hole`, stepping, or hopping over an obstacle.
fn walks_to(variant: &Variant, army: Seat, obstacles: Holes, hole: Point) -> HashMap<Point, (Point, i32)> {
    let barred = obstacles | variant.camp(army).no_stop;
    let onward = |&from: &Point| {
        let past_obstacle = |ray: &Vec<Point>| ray.iter().take(2).copied().find(|&next| !obstacles.has(next));
        variant
            .star
            .rays(from)
            .iter()
            .filter_map(past_obstacle)
            .filter(|&next| !barred.has(next))
            .map(|next| (next, 1))
            .collect::<Vec<_>>()
    };
    dijkstra_all(&hole, onward)
}

fn cheapest_matching(holes: Holes, marbles: Holes, walk: impl Fn(Point, Point) -> i32) -> i32 {
    let rows = holes.iter().map(|hole| marbles.iter().map(|marble| walk(hole, marble)).collect::<Vec<_>>());
    match Matrix::from_rows(rows) {
        Ok(costs) if costs.is_empty() => 0,
        Ok(costs) if costs.rows > costs.columns => kuhn_munkres_min(&costs.transposed()).0,
        Ok(costs) => kuhn_munkres_min(&costs).0,
        Err(_) => 0,
    }
}

/// Seats that must leave our goal before we can finish, but have no way forward out of it.
fn shut_in(variant: &Variant, armies: &Armies, army: Seat) -> i32 {
    let (goal, occupied) = (variant.camp(army).goal, Variant::occupied(armies));
    let guests = (occupied - armies[army.index()]) & goal;
    let all_must_leave = match variant.goal_rule {
        GoalRule::Reachable => false,
        GoalRule::Filled => 2 * guests.len() >= variant.marbles,
        GoalRule::Own => true,
    };
    let is_shut_in = |&seat: &Seat| {
        let inside = armies[seat.index()] & goal;
        let can_advance = |from: Point| {
            variant
                .targets(occupied, seat, from)
                .iter()
                .any(|to| variant.steps_to_go(army, to) > variant.steps_to_go(army, from))
        };
        !inside.is_empty() && !inside.iter().any(can_advance)
    };
    let must_leave = |&seat: &Seat| seat != army && (all_must_leave || Some(seat) == variant.partner(army));
    variant.seats().filter(must_leave).filter(is_shut_in).count() as i32
}
