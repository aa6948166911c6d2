//! The Two Eats One engine. On the 4×4 board, level 5 plays perfectly from a tablebase.

mod bits;
mod evaluation;
mod index;
mod retrograde;
#[cfg(test)]
mod tests;

use std::{sync::OnceLock, time::Duration};

use self::{bits::Sides, index::MAX_PEBBLES, retrograde::Tablebase};
use crate::{
    ai::{
        Limits,
        alpha_beta::perfect::{self, Solved},
        engine::Engine,
        search::score::WIN,
    },
    rules::{Seat, board::Board, games::two_eats_one::Position},
};

/// The time needed to build the tablebase, for each pebble of the larger side beyond its third.
/// Under a shorter time limit the tablebase is not used.
const BUILD_TIME_PER_PEBBLE: Duration = Duration::from_millis(600);

pub const ENGINE: Engine = perfect::engine::<Position>();

/// The tablebase that covers `board` and every position after it. It is built on first use and cached.
fn tablebase(board: &Position) -> &'static Tablebase {
    static TABLEBASES: [[OnceLock<Tablebase>; MAX_PEBBLES as usize + 1]; 2] =
        [const { [const { OnceLock::new() }; _] }; _];
    let tables = &TABLEBASES[usize::from(board.too_few)];
    let pebble_count = larger_side(board);
    let cached = tables[pebble_count as usize..].iter().find_map(OnceLock::get);
    cached.unwrap_or_else(|| {
        tables[pebble_count as usize].get_or_init(|| Tablebase::new(pebble_count, board.too_few.into()))
    })
}

fn larger_side(board: &Position) -> u32 {
    Seat::all(2).map(|seat| board.pebbles(seat).count() as u32).fold(0, u32::max)
}

fn sides(board: &Position) -> Sides {
    let bits = |seat: Seat| board.pebbles(seat).map(|point| 1 << point.index()).sum();
    Sides { ours: bits(board.to_move()), theirs: bits(board.to_move().rival()) }
}

impl Solved for Position {
    fn is_covered(&self, limits: &Limits) -> bool {
        let needed = BUILD_TIME_PER_PEBBLE * larger_side(self).saturating_sub(3) + BUILD_TIME_PER_PEBBLE / 10;
        self.grid.files == 4 && limits.time.is_none_or(|time| time >= needed)
    }

    fn exact_score(&self) -> i32 {
        match tablebase(self).distance(sides(self)).map(i32::from) {
            Some(distance) if distance % 2 == 0 => distance - WIN,
            Some(distance) => WIN - distance,
            None => 0,
        }
    }
}
