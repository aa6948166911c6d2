//! The endgame planner, which fills the last goal holes, even around marbles that other seats have parked there.
//!
//! A minimum-cost matching (the Hungarian algorithm) pairs each empty goal hole with a marble outside the goal.
//! While other marbles stand still, some move always lowers the total path length, so this always finishes.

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

/// The cost of a path that does not exist, and the penalty for blocking a seat in.
const UNREACHABLE: i32 = 40;

pub(super) fn best_move(race: &Race, position: &SearchPosition, army: Seat, moves: &[FromTo]) -> Option<BestMove> {
    let variant = race.variant();
    let goal = variant.camp(army).goal;
    let obstacles = Variant::occupied(race.armies()) - race.armies()[army.index()];
    let paths: HashMap<Point, _> =
        (goal - obstacles).iter().map(|hole| (hole, paths_to(variant, army, obstacles, hole))).collect();
    let cost = |&(from, to): &FromTo| {
        let mut armies = *race.armies();
        let marbles = armies[army.index()].moved(from, to);
        armies[army.index()] = marbles;
        let path_length =
            |hole: Point, marble: Point| paths[&hole].get(&marble).map_or(UNREACHABLE, |&(_, moves)| moves);
        let matched = min_cost_matching(goal - obstacles - marbles, marbles - goal, path_length);
        let to_go = position.to_go_after(army, army, (from, to));
        (matched + UNREACHABLE * blocked_seats(variant, &armies, army), steps_to_goal(variant, army, marbles), to_go)
    };
    let first = moves.iter().copied().min_by_key(cost)?;
    Some(BestMove { first, score: position.lead_after(army, first), depth: 1 })
}

/// With `goal=reachable`, the steps that `marbles` need before a sealed goal counts as finished.
fn steps_to_goal(variant: &Variant, army: Seat, marbles: Holes) -> u32 {
    let near_goal = variant.camp(army).near_goal;
    if variant.goal_rule == GoalRule::Reachable { variant.distance(army, marbles - near_goal) } else { 0 }
}

/// The shortest paths from every hole to `hole`, in moves that step or hop over one obstacle.
fn paths_to(variant: &Variant, army: Seat, obstacles: Holes, hole: Point) -> HashMap<Point, (Point, i32)> {
    let barred = obstacles | variant.camp(army).no_stop;
    let neighbours = |&from: &Point| {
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
    dijkstra_all(&hole, neighbours)
}

fn min_cost_matching(holes: Holes, marbles: Holes, path_length: impl Fn(Point, Point) -> i32) -> i32 {
    let rows = holes.iter().map(|hole| marbles.iter().map(|marble| path_length(hole, marble)).collect::<Vec<_>>());
    match Matrix::from_rows(rows) {
        Ok(costs) if costs.is_empty() => 0,
        Ok(costs) if costs.rows > costs.columns => kuhn_munkres_min(&costs.transposed()).0,
        Ok(costs) => kuhn_munkres_min(&costs).0,
        Err(_) => 0,
    }
}

/// The other armies that have marbles in our goal, and must take some out before we can finish.
fn armies_to_leave(variant: &Variant, armies: &Armies, army: Seat) -> impl Iterator<Item = Seat> {
    let goal = variant.camp(army).goal;
    let foreign_marbles = (Variant::occupied(armies) - armies[army.index()]) & goal;
    let all_must_leave = match variant.goal_rule {
        GoalRule::Reachable => false,
        GoalRule::Filled => 2 * foreign_marbles.len() >= variant.marbles,
        GoalRule::Own => true,
    };
    let must_leave = move |&other: &Seat| all_must_leave || variant.are_allies(army, other);
    variant.armies().filter(move |other| !(armies[other.index()] & foreign_marbles).is_empty()).filter(must_leave)
}

/// Counts the armies that must leave our goal before we can finish, but have no forward move out of it.
fn blocked_seats(variant: &Variant, armies: &Armies, army: Seat) -> i32 {
    let goal = variant.camp(army).goal;
    let occupied = Variant::occupied(armies);
    let is_blocked = |&seat: &Seat| {
        let can_advance = |from: Point| {
            variant
                .targets(occupied, seat, from)
                .iter()
                .any(|to| variant.steps_to_go(army, to) > variant.steps_to_go(army, from))
        };
        !(armies[seat.index()] & goal).iter().any(can_advance)
    };
    armies_to_leave(variant, armies, army).filter(is_blocked).count() as i32
}

/// Whether a marble that may never leave its goal enters it while marbles that must leave still need the room.
pub(super) fn enters_too_soon(race: &Race, (from, to): FromTo) -> bool {
    let (variant, army) = (race.variant(), race.army_moved(from));
    let goal = variant.camp(army).goal;
    variant.stays_in_goal
        && goal.has(to)
        && !goal.has(from)
        && (race.armies()[army.index()] & goal).len() >= variant.marbles / 2
        && armies_to_leave(variant, race.armies(), army).next().is_some()
}
