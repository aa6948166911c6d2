//! The engine of the `graph` family: the shared search with fitted weights, and a tablebase for the smallest games.

mod evaluation;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
pub mod training;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use self::evaluation::GraphPosition;
use crate::{
    ai::{
        Limits,
        alpha_beta::perfect::{self, Solved},
        engine::Engine,
        search::retrograde::Tablebase,
    },
    rules::families::graph::{Position, Variant},
};

/// The most positions in a tablebase, which then takes under a second and 60 MB to build.
const MAX_POSITIONS: usize = 400_000;
/// Under a shorter time limit the tablebase is not used.
const BUILD_TIME: Duration = Duration::from_secs(1);

pub const fn engine(has_puzzles: bool) -> Engine {
    let engine = perfect::engine::<GraphPosition>();
    Engine { generator: if has_puzzles { engine.generator } else { None }, ..engine }
}

/// An upper bound on a variant's positions: the ways to put each side's pieces, or fewer, on the board.
fn position_bound(variant: &Variant) -> f64 {
    let ways =
        |points: usize, pieces: usize| (0..pieces).map(|it| (points - it) as f64 / (it + 1) as f64).product::<f64>();
    let points = variant.layout.points().count();
    let [first, second] = [0, 1].map(|seat| variant.sides[seat].total);
    let counts = (1..=first).flat_map(|a| (1..=second).map(move |b| (a, b))).filter(|&(a, b)| a + b <= points);
    2.0 * counts.map(|(a, b)| ways(points, a) * ways(points - a, b)).sum::<f64>()
}

/// The tablebase that covers a position, if its game is small enough. The last one of each variant is cached.
fn tablebase(position: Position) -> Option<Arc<Tablebase<Position>>> {
    static CACHE: Mutex<Vec<(&'static Variant, Arc<Tablebase<Position>>)>> = Mutex::new(Vec::new());
    let variant = position.variant;
    if position_bound(variant) > MAX_POSITIONS as f64 {
        return None;
    }
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let covers = |table: &Tablebase<Position>| table.score(&position).is_some();
    if let Some((_, table)) = cache.iter().find(|(own, table)| std::ptr::eq(*own, variant) && covers(table)) {
        return Some(table.clone());
    }
    let table = Arc::new(Tablebase::new(position, MAX_POSITIONS)?);
    cache.retain(|(own, _)| !std::ptr::eq(*own, variant));
    cache.push((variant, table.clone()));
    Some(table)
}

impl Solved for GraphPosition {
    fn is_covered(&self, limits: &Limits) -> bool {
        let is_tiny = position_bound(self.position.variant) < MAX_POSITIONS as f64 / 20.0;
        (is_tiny || limits.time.is_none_or(|time| time >= BUILD_TIME)) && tablebase(self.position).is_some()
    }

    fn exact_score(&self) -> i32 {
        tablebase(self.position).and_then(|table| table.score(&self.position)).unwrap_or(0)
    }
}
