//! Puzzles that end in a win: positions from quick, careless games in which a mate, or a run to the den, is forced.

use rand::{RngExt, seq::SliceRandom};

use super::{
    RankedPosition,
    search::{GameLine, Search},
    steps,
};
use crate::{
    ai::{
        Grade, Limits, SeededRng,
        alpha_beta::{evaluator::Evaluator, puzzles::win_at},
        engine::PuzzleSpec,
        search::{
            budget::Budget,
            score::{MAX_DEPTH, WIN},
            transposition::TranspositionTable,
        },
    },
    rules::{Match, board::Board},
};

const NODES_PER_MOVE: u64 = 400;
/// One move in this many is random, which is what lets an attack through.
const RANDOM_MOVES: u32 = 4;
const MAX_GAME_PLIES: usize = 150;

pub(super) fn generate(start: &Match, grade: Grade, rng: &mut SeededRng, budget: &mut Budget) -> Option<PuzzleSpec> {
    let mut board = RankedPosition::read(start.game(), start.options(), &start.position()).ok()?;
    let (moves, max_pieces) = board.puzzle_sizes()?[grade as usize];
    let plies = 2 * moves - 1;
    let (limits, table) = (Limits::default(), TranspositionTable::for_nodes(1 << 16));
    let mut search = Search::new(board.settings, &table, GameLine::starting_at(&board.position));
    for _ in 0..MAX_GAME_PLIES {
        let mut root_moves: Vec<_> = steps(&board).into_iter().map(|step| (step, 0)).collect();
        root_moves.shuffle(rng);
        let mut own_budget = Budget::new(&limits, NODES_PER_MOVE);
        let found = search.iterative_deepening(&board.position, &root_moves, 1..=MAX_DEPTH, &mut own_budget)?;
        (0..own_budget.spent()).try_for_each(|_| budget.count_node()).ok()?;
        // A win by a side that is far ahead teaches little.
        let is_fair = board.material() <= board.span() && board.position.occupied().count_ones() as usize <= max_pieces;
        if found.score == WIN - plies as i32 && is_fair {
            return win_at(&board, plies, grade, budget);
        }
        let is_random = found.score.abs() < board.span() && rng.random_ratio(1, RANDOM_MOVES);
        let step = if is_random { root_moves[0].0 } else { found.step };
        let is_capture = board.position.play(step.from, step.to).victim.is_some();
        search.line.push(&board.position, is_capture);
        if board.ending(true).is_some() {
            return None;
        }
    }
    None
}
