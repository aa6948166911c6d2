//! Puzzles: positions from games between weak players, in which the threat search proves a win in a few moves.

use rand::seq::IteratorRandom;

use super::{
    board::Board,
    board_of,
    evaluation::Kind,
    levels::SearchSettings,
    proof::best_defence,
    search::{Search, candidates},
    threats::{ThreatSearch, after, ordered, plain_win},
};
use crate::{
    ai::{
        Grade, Level, SeededRng, Style,
        engine::PuzzleSpec,
        search::{budget::Budget, score::WIN, transposition::TranspositionTable},
    },
    rules::{Match, Move, Viewer},
};

/// By grade, the plies to five in a row.
const PLIES: [i32; 3] = [5, 7, 9];
/// The first stones are placed at random, this near to the centre.
const RANDOM_STONES: usize = 4;
const RANDOM_SPREAD: usize = 2;
/// With more stones, a position is hard to take in.
const MOST_STONES: usize = 36;
const TABLE_NODES: u64 = 1 << 14;

pub fn generate(start: &Match, grade: Grade, rng: &mut SeededRng, budget: &mut Budget) -> Option<PuzzleSpec> {
    let mut board = board_of(start.game(), start.options(), &start.view(Viewer::Omniscient))?;
    let (plies, settings) = (PLIES[grade as usize], SearchSettings::of(Level::nearest(2))?);
    let table = TranspositionTable::for_nodes(TABLE_NODES);
    let mut moves = Vec::new();
    while moves.len() < MOST_STONES && plain_win(&board).is_none() {
        if is_puzzle(&mut board, plies, grade, &mut ThreatSearch::exact(budget, &table))? {
            let position = start.with_moves(&moves).ok()?.position();
            return Some(PuzzleSpec { position, plies: plies as u32, target: WIN - plies, steps: None });
        }
        let point = if moves.len() < RANDOM_STONES {
            board.empty().iter().filter(|&point| board.distance(point, board.centre()) <= RANDOM_SPREAD).choose(rng)?
        } else {
            let root_moves = settings.root_moves(&board, &ordered(&board, candidates(&board)), Style::Balanced, rng);
            let mut search = Search::new(budget, &table, settings.foresight);
            search.iterative_deepening(&mut board, &root_moves, 1..=settings.depth)?.point
        };
        board.play(point);
        moves.push(Move::Place(point));
    }
    None
}

/// Whether the mover wins in exactly this many plies, by only a few first moves. `None` if the budget runs out.
fn is_puzzle(board: &mut Board, plies: i32, grade: Grade, search: &mut ThreatSearch) -> Option<bool> {
    // A block that is forced is nothing to find. And most positions fail the cheap, selective search.
    let is_likely = board.theirs(Kind::Five).is_empty()
        && ThreatSearch::selective(search.budget, search.table).attack(board, plies).ok()?.is_some();
    if !is_likely || search.quickest_win(board, plies).ok()?.is_none_or(|win| win.length < plies) {
        return Some(false);
    }
    let mut solutions = 0;
    for first in board.own(Kind::Useful).iter() {
        solutions += usize::from(after(board, first, |board| search.defend(board, plies - 1)).ok()?.is_some());
        if solutions > grade.max_solutions() {
            return Some(false);
        }
    }
    Some(true)
}

/// The solver moves when an odd number of plies is left. Any score but a win or a loss within them is 0.
pub fn best_move(game: &Match, plies: u32, budget: &mut Budget) -> Option<(Move, i32)> {
    let mut board = board_of(game.game(), game.options(), &game.view(Viewer::Omniscient))?;
    let table = TranspositionTable::for_nodes(TABLE_NODES);
    let (mut search, plies) = (ThreatSearch::exact(budget, &table), plies as i32);
    let proved = if plies % 2 == 1 {
        search.quickest_win(&mut board, plies).ok()?.map(|win| (win.first, WIN - win.length))
    } else if let Some(win) = plain_win(&board) {
        Some((win.first, 0))
    } else {
        let (reply, win) = best_defence(&mut board, |board| search.quickest_win(board, plies - 1))?;
        Some((reply, win.map_or(0, |win| win.length + 1 - WIN)))
    };
    let (point, score) = proved.or_else(|| Some((*ordered(&board, candidates(&board)).first()?, 0)))?;
    Some((Move::Place(point), score))
}
