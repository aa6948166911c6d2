//! The Five in a Row engine: incremental line patterns, alpha-beta search and threat search.

mod board;
mod evaluation;
mod levels;
mod patterns;
mod proof;
mod puzzles;
mod search;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(any(feature = "training", test))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
pub mod training;

use std::cmp::Reverse;

use rand::seq::IteratorRandom;

use self::{
    board::Board,
    evaluation::Evaluator,
    levels::SearchSettings,
    search::{Foresight, Search, candidates},
    threats::ordered,
};
use crate::{
    ai::{
        Decision, Limits, SeededRng,
        decision::{MovePolicy, prefer},
        engine::{Engine, PuzzleGenerator},
        search::{
            budget::{Budget, thread_depths},
            multi_pv::{self, MultiPv, RootMove, ScoreScale},
            score::{INFINITY, MAX_DEPTH, WIN, is_decided, plies_to_end},
            transposition::TranspositionTable,
        },
    },
    rules::{GameRules, InformationSet, Move, Options, Point, Seat, View, families::graph},
};

/// The node budget of level 5, which takes about a second.
const NODES: u64 = 1_200_000;

pub const ENGINE: Engine = Engine {
    decide,
    solve: proof::solve,
    score_moves,
    scale: ScoreScale { unit: 100, blunder: 400, span: 600, is_race: false },
    nodes: NODES / 4,
    generator: Some(PuzzleGenerator {
        generate: puzzles::generate,
        best_move: puzzles::best_move,
        nodes_per_grade: NODES,
    }),
};

fn board_of(game: &dyn GameRules, options: &Options, view: &View) -> Option<Board<'static>> {
    let rows = graph::rows(game, options)?;
    let mut board = Board::new(rows.size, rows.is_exact, Evaluator::built_in());
    for seat in Seat::all(2) {
        for stone in graph::stones_of(view, seat).iter() {
            board.give_turn_to(seat);
            board.play(stone);
        }
    }
    board.give_turn_to(view.to_move);
    Some(board)
}

/// The legal moves, which an opening rule may limit.
fn legal_points(info_set: &InformationSet, board: &Board) -> Option<board::PointSet> {
    if board.empty().len() < board.size().pow(2) {
        return Some(board.empty());
    }
    Some(info_set.as_match()?.legal_moves().iter().flat_map(Move::path).collect())
}

/// The legal moves that are worth a search, the most promising first.
fn root_points(info_set: &InformationSet, board: &Board) -> Option<Vec<Point>> {
    let legal = legal_points(info_set, board)?;
    if board.empty().len() == board.size().pow(2) {
        return Some(legal.iter().min_by_key(|&point| board.distance(point, board.centre())).into_iter().collect());
    }
    let mut points = ordered(board, candidates(board));
    // Noise could choose a far reply to the first stones, which looks aimless.
    let stones: Vec<Point> = Seat::all(2).flat_map(|seat| board.stones_of(seat)).collect();
    if stones.len() <= 2 {
        prefer(&mut points, |point| stones.iter().any(|&stone| board.distance(stone, point) <= stones.len()));
    }
    Some(points)
}

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let mut board = board_of(info_set.game, &info_set.options, &info_set.now)?;
    let points = root_points(info_set, &board)?;
    let unsearched = |point: Point| Decision { chosen: Move::Place(point), score: 0, depth: 0, nodes: 0 };
    let (level, style) = match policy {
        MovePolicy::Random => return legal_points(info_set, &board)?.iter().choose(rng).map(unsearched),
        MovePolicy::Greedy => return levels::greedy(&board, &points, rng).map(unsearched),
        MovePolicy::Search(level, style) => (level, style),
    };
    let Some(settings) = SearchSettings::of(level) else {
        return levels::at_a_glance(&board, &points, style, rng).map(unsearched);
    };
    let root_moves = settings.root_moves(&board, &points, style, rng);
    let depth = if points.len() == 1 { 1 } else { settings.depth };
    let mut budget = Budget::new(limits, settings.nodes);
    let table = TranspositionTable::for_nodes(budget.left() / 4);
    let results = budget.in_parallel(|thread, budget| {
        let mut search = Search::new(budget, &table, settings.foresight);
        search.iterative_deepening(&mut board.clone(), &root_moves, thread_depths(thread, 1..=depth))
    });
    let found = results
        .into_iter()
        .flatten()
        .min_by_key(|found| Reverse((found.score > 0 && is_decided(found.score), found.depth)))?;
    let length = plies_to_end(found.score).filter(|_| found.score > 0 && settings.foresight == Foresight::Threats);
    let quicker = length.and_then(|length| proof::quicker_win(&mut board, length as i32, &table, &mut budget));
    let (point, score) = quicker.map_or((found.point, found.score), |win| (win.first, WIN - win.length));
    Some(Decision { chosen: Move::Place(point), score, depth: found.depth, nodes: budget.spent() })
}

fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    _: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let mut board = board_of(info_set.game, &info_set.options, &info_set.now)?;
    let also = wanted.also.as_ref().and_then(|also| also.path().first().copied());
    let mut points = root_points(info_set, &board)?;
    let mut budget = Budget::new(limits, NODES);
    let table = TranspositionTable::for_nodes(budget.left() / 4);
    let win = budget.half(|budget| budget.half(|budget| proof::find_win(&mut board, &table, budget)));
    // There is often more than one way to win, and alpha-beta alone would call a long one a mistake.
    let other = also.filter(|&also| win.is_some_and(|win| win.first != also));
    let other_win = other.and_then(|first| budget.half(|budget| proof::win_by(&mut board, first, &table, budget)));
    for extra in also.into_iter().chain(win.map(|win| win.first)) {
        points.retain(|&point| point != extra);
        points.insert(0, extra);
    }
    let mut search = Search::new(&mut budget, &table, Foresight::Threats);
    let score = |point: Point, depth: u32, alpha: i32| match win.iter().chain(&other_win).find(|win| win.first == point)
    {
        Some(win) => Ok(WIN - win.length),
        None => {
            let index = points.iter().position(|&other| other == point).filter(|_| alpha > -INFINITY);
            search.score_root_move(&mut board, point, depth, index.map_or(0, |index| index + 1), alpha)
        }
    };
    let scored = multi_pv::iterative_deepening(points.clone(), (wanted.best, also), 1..=MAX_DEPTH, score);
    Some(scored.into_iter().map(|(point, score)| (Move::Place(point), score)).collect())
}
