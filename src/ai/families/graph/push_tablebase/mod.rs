//! A tablebase for steps and pushes on the 4×4 board, as in Two Eats One.
//!
//! With six pieces a side that game has too many positions for the general tablebase. This one knows the rules, so it
//! can index positions densely and take moves back, and needs one byte for each.

mod bits;
mod index;
mod retrograde;
#[cfg(test)]
mod tests;

use std::{sync::OnceLock, time::Duration};

use self::{bits::Sides, index::MAX_PEBBLES, retrograde::Tablebase};
use crate::{
    ai::{Limits, search::score::WIN},
    rules::{
        Seat,
        board::Board,
        families::graph::{self, SMALL},
    },
};

type Position = graph::Position<SMALL>;

const POINTS: usize = 16;

/// The time needed to build the tablebase, for each pebble of the larger side beyond its third.
/// Under a shorter time limit the tablebase is not used.
const BUILD_TIME_PER_PEBBLE: Duration = Duration::from_millis(600);

/// The tablebase that covers `board` and every position after it. It is built on first use and cached.
fn tablebase(board: &Position) -> &'static Tablebase {
    static TABLEBASES: [[OnceLock<Tablebase>; MAX_PEBBLES as usize + 1]; 2] =
        [const { [const { OnceLock::new() }; _] }; _];
    let too_few = board.side(Seat::FIRST).least - 1;
    let tables = &TABLEBASES[too_few];
    let pebble_count = larger_side(board);
    let cached = tables[pebble_count as usize..].iter().find_map(OnceLock::get);
    cached.unwrap_or_else(|| tables[pebble_count as usize].get_or_init(|| Tablebase::new(pebble_count, too_few as u32)))
}

fn larger_side(board: &Position) -> u32 {
    Seat::all(2).map(|seat| board.count(seat) as u32).fold(0, u32::max)
}

fn sides(board: &Position) -> Sides {
    let bits = |seat: Seat| board.pieces[seat.index()].iter().map(|point| 1 << point.index()).sum();
    Sides { ours: bits(board.to_move()), theirs: bits(board.to_move().rival()) }
}

pub(super) fn is_covered(board: &Position, limits: &Limits) -> bool {
    let needed = BUILD_TIME_PER_PEBBLE * larger_side(board).saturating_sub(3) + BUILD_TIME_PER_PEBBLE / 10;
    board.variant.all_points.len() == POINTS && limits.time.is_none_or(|time| time >= needed)
}

pub(super) fn exact_score(board: &Position) -> i32 {
    match tablebase(board).distance(sides(board)).map(i32::from) {
        Some(distance) if distance % 2 == 0 => distance - WIN,
        Some(distance) => WIN - distance,
        None => 0,
    }
}
