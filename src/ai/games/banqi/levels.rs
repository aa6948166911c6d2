//! Each level's depth, budget and noise, and what each style likes.

use rand::{RngExt, seq::SliceRandom};

use super::{
    board::{Board, Move, cells, distance},
    search::Root,
};
use crate::ai::{Level, SeededRng, Style, search::score::MAX_DEPTH, style::add_bonuses};

/// The node budget of level 5.
pub const NODES: u64 = 2_000_000;
/// What a style adds to the move that suits it best, at the levels with little noise.
const STYLE_BONUS: i32 = 4;
/// What each quiet move, up to [`PATIENCE`], adds to a turn. Without it, the search puts off every turn for ever.
const IMPATIENCE: i32 = 3;
const PATIENCE: u8 = 30;

pub struct Settings {
    pub nodes: u64,
    pub depth: u32,
    pub has_quiescence: bool,
    /// The largest random bonus added to a root move's score.
    pub noise: i32,
}

impl Settings {
    pub fn of(level: Level) -> Self {
        let expert = Self { nodes: NODES, depth: MAX_DEPTH, has_quiescence: true, noise: 1 };
        match level.number() {
            1 => Self { nodes: 1_000, depth: 1, has_quiescence: false, noise: 500 },
            2 => Self { nodes: 3_000, depth: 1, noise: 100, ..expert },
            3 => Self { nodes: 4_000, noise: 10, ..expert },
            4 => Self { nodes: 30_000, noise: 3, ..expert },
            _ => expert,
        }
    }

    /// The moves in a random order, each with its bonus for noise, for style and for turning a piece.
    pub fn root(&self, board: &Board, style: Style, rng: &mut SeededRng) -> Root {
        let for_turning = IMPATIENCE * i32::from(board.quiet_moves.min(PATIENCE));
        // One draw serves all the turns, or the largest of so many would nearly always beat a move's.
        let turn_noise = rng.random_range(0..=self.noise);
        let mut bonus = |candidate: Move| {
            let noise = rng.random_range(0..=self.noise);
            if candidate.is_turn() { for_turning + (3 * turn_noise + noise) / 4 } else { noise }
        };
        let mut moves: Vec<(Move, i32)> = board.moves().into_iter().map(|it| (it, bonus(it))).collect();
        moves.shuffle(rng);
        add_bonuses(&mut moves, self.noise, STYLE_BONUS, |candidate| suits(style, board, candidate));
        let depth = if moves.len() == 1 { 1 } else { self.depth };
        Root { moves, wanted: (1, None), depth, has_quiescence: self.has_quiescence }
    }
}

/// How well a move suits a style. Only the differences between one position's moves matter.
pub fn suits(style: Style, board: &Board, candidate: Move) -> i32 {
    let nearness = |side: usize| {
        let others = cells(board.sides[side] & !(1 << candidate.from));
        -others.map(|other| distance(candidate.to, other)).min().unwrap_or(0)
    };
    match style {
        Style::Balanced => 0,
        Style::Rusher => nearness(board.mover ^ 1),
        Style::Builder => nearness(board.mover),
        Style::Blocker => {
            let next = if candidate.is_turn() { board.after_waiting() } else { board.after(candidate) };
            -(next.moves().len() as i32)
        }
        Style::Trader => i32::from(board.kind_on(board.mover ^ 1, candidate.to).is_some()),
    }
}
