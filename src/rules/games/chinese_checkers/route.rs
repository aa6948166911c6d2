//! Route finding for a marble, which reports the rule that is broken if there is no route.

use std::{collections::VecDeque, iter::successors};

use pathfinding::prelude::bfs;

use super::{Holes, Variant, star::HOLES};
use crate::rules::{Move, Point, Refusal, Seat, moves::Via};

/// Checks `path`, a start and one or more landings, and returns it with every landing filled in.
pub(super) fn trace(variant: &Variant, occupied: Holes, owner: Seat, path: &[Point]) -> Result<Vec<Point>, Refusal> {
    let (from, to) = (path[0], path[path.len() - 1]);
    let camp = variant.camp(owner);
    let others = occupied - Holes::only(from);
    if from == to {
        return Err(Refusal::NoChange);
    }
    if others.has(to) {
        return Err(Refusal::Occupied);
    }
    if path[1..].iter().any(|&hole| camp.no_landing.has(hole)) {
        return Err(Refusal::ClosedCorner);
    }
    if camp.no_stop.has(to) {
        return Err(Refusal::StopInCorner);
    }
    if variant.stops_among(Holes::only(to), owner, from).is_empty() {
        return Err(Refusal::LeavesGoal);
    }
    if path.len() > 2 {
        path.windows(2).try_for_each(|link| check_hop(variant, others, link[0], link[1]))?;
        // A longer chain must contain loops and is not worth animating, so the shortest route replaces it.
        if path.len() <= HOLES {
            return Ok(path.to_vec());
        }
    }
    if variant.star.neighbours(from).has(to) {
        return Ok(path.to_vec());
    }
    let chain = |barred: Holes| bfs(&from, |&hole| (variant.hops(others, hole) - barred).iter(), |&hole| hole == to);
    chain(camp.no_landing).ok_or_else(|| match chain(Holes::NONE) {
        Some(_) => Refusal::ClosedCorner,
        None => Refusal::OutOfReach,
    })
}

/// Every move of the marble on `from`, each with the route that [`trace`] gives it, from one breadth-first search.
pub(super) fn moves_from(variant: &Variant, occupied: Holes, owner: Seat, from: Point) -> impl Iterator<Item = Move> {
    let (others, camp, steps) = (occupied - Holes::only(from), variant.camp(owner), variant.star.neighbours(from));
    let (mut came_from, mut reached) = ([from; HOLES], Holes::only(from));
    let mut frontier = VecDeque::from([from]);
    while let Some(hole) = frontier.pop_front() {
        for landing in (variant.hops(others, hole) - camp.no_landing - reached).iter() {
            came_from[landing.index()] = hole;
            reached |= Holes::only(landing);
            frontier.push_back(landing);
        }
    }
    variant.stops_among((steps | reached) - occupied, owner, from).iter().map(move |to| {
        let earlier = |hole: &Point| Some(came_from[hole.index()]).filter(|&landing| landing != from);
        let mut via: Vec<Point> = successors(earlier(&to).filter(|_| !steps.has(to)), earlier).collect();
        via.reverse();
        Move::Go { from, to, via: Via(via) }
    })
}

fn check_hop(variant: &Variant, others: Holes, from: Point, to: Point) -> Result<(), Refusal> {
    if variant.hops(others, from).has(to) {
        return Ok(());
    }
    let is_step = variant.star.neighbours(from).has(to);
    let [from, to] = [from, to].map(|hole| variant.star.layout.name(hole).to_owned());
    Err(if is_step { Refusal::StepInChain { from, to } } else { Refusal::NotAHop { from, to } })
}
