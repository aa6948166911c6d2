//! Puzzles that end in a win: positions from quick games against a careless defender, in which a mate, or a run to the den, is forced.

use rand::{RngExt, seq::SliceRandom};

use super::{
    RankedPosition, legal_moves,
    search::{GameLine, PieceMove, Search},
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
    rules::{Match, Seat, board::Board},
};

const NODES_PER_MOVE: u64 = 600;
/// The defender sees only captures, and one of its moves in this many is random.
const RANDOM_MOVES: u32 = 6;
const MAX_GAME_PLIES: usize = 150;

pub(super) fn generate(start: &Match, grade: Grade, rng: &mut SeededRng, budget: &mut Budget) -> Option<PuzzleSpec> {
    let mut board = RankedPosition::read(start.game(), start.options(), &start.position()).ok()?;
    let (moves, max_pieces) = board.puzzle_sizes()?[grade as usize];
    let plies = 2 * moves - 1;
    let attacker = Seat::from_index(rng.random_range(0..2));
    let table = TranspositionTable::for_nodes(1 << 16);
    let mut search = Search::new(board.settings, &table, GameLine::starting_at(&board.position));
    for _ in 0..MAX_GAME_PLIES {
        let mut root_moves: Vec<_> = legal_moves(&board).into_iter().map(|candidate| (candidate, 0)).collect();
        root_moves.shuffle(rng);
        let is_attacking = board.to_move() == attacker;
        let (limits, depth) = (Limits::default(), if is_attacking { MAX_DEPTH } else { 1 });
        let mut own_budget = Budget::new(&limits, NODES_PER_MOVE);
        let found = search.iterative_deepening(&board.position, &root_moves, 1..=depth, &mut own_budget)?;
        (0..=own_budget.spent()).try_for_each(|_| budget.count_node()).ok()?;
        let is_small = board.position.occupied().count_ones() as usize <= max_pieces;
        if is_attacking && is_small && found.score == WIN - plies as i32 {
            // The selective search cheaply rules out most positions with too many solutions, before the proof.
            let mut wins = |candidate: PieceMove| {
                let score = search.score_root_move(&board.position, candidate, plies + 1, found.score - 1, budget);
                score.is_ok_and(|score| score >= found.score)
            };
            let solutions = root_moves.iter().filter(|&&(candidate, _)| wins(candidate)).count();
            return (solutions <= grade.max_solutions()).then(|| win_at(&board, plies, grade, budget))?;
        }
        let candidate =
            if !is_attacking && rng.random_ratio(1, RANDOM_MOVES) { root_moves[0].0 } else { found.best_move };
        let is_capture = board.position.play(candidate.from, candidate.to).victim.is_some();
        search.line.push(&board.position, is_capture);
        // A win by a side that is far ahead teaches little.
        if board.ending(true).is_some() || board.material().abs() > 2 * board.span() {
            return None;
        }
    }
    None
}
