//! Move generation for the capturing game. Unlike the rules' list of moves, it tells routes apart.

use std::cmp::Reverse;

use crate::rules::{
    GameState, Move, Point,
    games::chinese_checkers::{Capture, Holes, capture::chains::hops},
};

/// The most routes that are tried for one marble. A set position can have billions.
const MAX_ROUTES: usize = 256;

/// A chain, by its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    pub taken: i32,
    /// The marbles that it leaves.
    pub left: Holes,
}

/// A depth-first walk over the chains of a position.
struct Walk<F> {
    path: Vec<Point>,
    routes_left: usize,
    is_complete: bool,
    visit: F,
}

impl<F: FnMut(&[Point], Chain)> Walk<F> {
    fn hop_on(&mut self, others: Holes, from: Point) {
        for (over, to) in hops(others, from) {
            if self.routes_left == 0 {
                self.is_complete = false;
                return;
            }
            self.routes_left -= 1;
            let others = others - Holes::only(over);
            self.path.push(to);
            (self.visit)(&self.path, Chain { taken: self.path.len() as i32 - 1, left: others | Holes::only(to) });
            self.hop_on(others, to);
            self.path.pop();
        }
    }
}

/// Visits each chain with its route. Returns false if some were left out.
fn walk(marbles: Holes, visit: impl FnMut(&[Point], Chain)) -> bool {
    let mut walk = Walk { path: Vec::new(), routes_left: 0, is_complete: true, visit };
    for from in marbles.iter() {
        walk.path.clear();
        walk.path.push(from);
        walk.routes_left = MAX_ROUTES;
        walk.hop_on(marbles - Holes::only(from), from);
    }
    walk.is_complete
}

/// Each chain that leaves a different position, the longest first, and whether that is all of them.
pub fn list(marbles: Holes) -> (Vec<Chain>, bool) {
    let mut chains = Vec::new();
    let is_complete = walk(marbles, |_, chain| chains.push(chain));
    chains.sort_unstable_by_key(|chain| (Reverse(chain.taken), chain.left));
    chains.dedup();
    (chains, is_complete)
}

/// The most marbles that one move takes.
pub fn longest(marbles: Holes) -> i32 {
    let mut most = 0;
    walk(marbles, |_, chain| most = most.max(chain.taken));
    most
}

/// The result of a legal move.
pub fn of_move(game: &Capture, played: &Move) -> Option<Chain> {
    let mut next = game.clone();
    next.play(played).ok()?;
    Some(Chain { taken: (game.marbles().len() - next.marbles().len()) as i32, left: next.marbles() })
}

/// A move with the result of a listed chain. It has a route only if its ends alone mean another chain.
pub fn to_move(game: &Capture, wanted: Chain) -> Option<Move> {
    let mut routed = None;
    walk(game.marbles(), |path, chain| {
        if chain == wanted && routed.is_none() {
            routed = Move::along(path);
        }
    });
    let plain = routed.as_ref()?.without_route();
    if of_move(game, &plain) == Some(wanted) { Some(plain) } else { routed }
}
