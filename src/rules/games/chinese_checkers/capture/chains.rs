//! Chains of hops that capture.
//!
//! A marble only lands an even number of holes from its start, and only takes marbles from the other holes. So its
//! captures open no new hop, and a chain is any route that uses no hop twice. It may cross itself or end at its start.

use pathfinding::prelude::bfs;

use super::super::{Holes, star::STAR};
use crate::rules::{Point, Refusal};

/// Each hop from `from`, as the marble that it takes and its landing.
#[inline]
pub fn hops(marbles: Holes, from: Point) -> impl Iterator<Item = (Point, Point)> {
    STAR.rays(from).iter().filter_map(move |ray| match ray[..] {
        [over, to, ..] if marbles.has(over) && !marbles.has(to) => Some((over, to)),
        _ => None,
    })
}

pub fn has_hop(marbles: Holes) -> bool {
    marbles.iter().any(|from| hops(marbles, from).next().is_some())
}

/// The hole that a hop from `from` to `to` passes over.
pub(super) fn hopped(from: Point, to: Point) -> Option<Point> {
    STAR.rays(from).iter().find(|ray| ray.get(1) == Some(&to)).map(|ray| ray[0])
}

/// Every landing of every chain from `from`, and `from` itself.
pub(super) fn landings(marbles: Holes, from: Point) -> Holes {
    let others = marbles - Holes::only(from);
    let mut reached = Holes::only(from);
    let mut frontier = reached;
    while let Some(hole) = frontier.pop() {
        let fresh = hops(others, hole).map(|(_, to)| to).collect::<Holes>() - reached;
        reached |= fresh;
        frontier |= fresh;
    }
    reached
}

/// Every hole on which a chain from `from` can end.
pub(super) fn targets(marbles: Holes, from: Point) -> Holes {
    let reached = landings(marbles, from);
    let has_loop = reached.len() > 2 && shortest(marbles, from, from).is_some();
    if has_loop { reached } else { reached - Holes::only(from) }
}

/// The chain of the fewest hops from `from` to `to`.
fn shortest(marbles: Holes, from: Point, to: Point) -> Option<Vec<Point>> {
    // The first hop is made apart, so that a chain back to its start cannot simply retrace it.
    let after_first_hop = |(over, landing): (Point, Point)| {
        let others = marbles - Holes::only(from) - Holes::only(over);
        bfs(&landing, |&hole| hops(others, hole).map(|(_, next)| next), |&hole| hole == to)
    };
    let rest = hops(marbles, from).filter_map(after_first_hop).min_by_key(Vec::len)?;
    Some([vec![from], rest].concat())
}

/// Checks `path`, a marble's hole and one or more landings, and returns it with every landing filled in.
pub(super) fn trace(marbles: Holes, path: &[Point]) -> Result<Vec<Point>, Refusal> {
    let (from, to) = (path[0], path[path.len() - 1]);
    let mut others = marbles - Holes::only(from);
    if path.len() == 2 {
        let refusal = if others.has(to) { Refusal::Occupied } else { Refusal::MustCapture };
        return shortest(marbles, from, to).ok_or(refusal);
    }
    for link in path.windows(2) {
        let Some((over, _)) = hops(others, link[0]).find(|&(_, landing)| landing == link[1]) else {
            let [from, to] = [link[0], link[1]].map(|hole| STAR.layout.name(hole).to_owned());
            return Err(Refusal::NotAHop { from, to });
        };
        others = others - Holes::only(over);
    }
    Ok(path.to_vec())
}
