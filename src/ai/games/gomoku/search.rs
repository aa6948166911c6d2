//! Alpha-beta search with threat-aware move generation.
//!
//! It is a principal variation search with a transposition table, late move reductions and move count pruning. Forced
//! replies cost little or no depth, and VCF stands in for quiescence search. Scores are fail-soft. Nothing is pruned
//! while every move so far loses, so a win or a loss is a proof, though a quicker win may exist.

use std::{cmp::Reverse, ops::Range};

use super::{
    board::{Board, PointSet},
    evaluation::Kind,
    threats::{self, ThreatSearch, Win, after, by_fours, is_threatened, plain_win},
};
use crate::{
    ai::search::{
        budget::{Budget, OutOfBudget},
        score::{INFINITY, WIN, is_decided},
        transposition::{TranspositionEntry, TranspositionTable},
    },
    rules::Point,
};

/// The depth that an ordinary move costs. An answer to an open three costs half of it, and an answer to a four nothing.
const PLY: i32 = 2;
/// The longest win by fours that is looked for at a leaf, and the longest win that the threat search is asked for.
const LEAF_FOURS: i32 = 21;
pub const LONGEST_ATTACK: i32 = 45;
/// How far the static evaluation must be outside the window, for each unit of depth, for a node to be cut short.
const FUTILITY_MARGIN: i32 = 70;

/// How much of a forced sequence a search sees beyond its depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Foresight {
    /// Fours and open threes that are on the board.
    Plain,
    /// Wins by continuous fours.
    Fours,
    /// Also wins by continuous threats, for either side, at the root.
    Threats,
}

#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub point: Point,
    pub score: i32,
    pub depth: u32,
}

pub struct Search<'a, 'b> {
    budget: &'a mut Budget<'b>,
    table: &'a TranspositionTable,
    foresight: Foresight,
    /// History heuristic: recent beta cutoffs, by seat and point.
    history: [[i32; PointSet::CAPACITY]; 2],
}

fn is_loss(score: i32) -> bool {
    score < 0 && is_decided(score)
}

/// The moves that are worth a search: those that answer a threat, or else those that build or block something.
pub fn candidates(board: &Board) -> PointSet {
    let useful = board.own(Kind::Useful) | board.theirs(Kind::Useful);
    if !board.own(Kind::Five).is_empty() {
        board.own(Kind::Five)
    } else if is_threatened(board) {
        threats::replies(board).into_iter().collect()
    } else if useful.is_empty() {
        board.empty()
    } else {
        useful
    }
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>, table: &'a TranspositionTable, foresight: Foresight) -> Self {
        Self { budget, table, foresight, history: [[0; PointSet::CAPACITY]; 2] }
    }

    /// Searches the root to each of `depths` in turn. Each move comes with a bonus to add to its score.
    pub fn iterative_deepening(
        &mut self,
        board: &mut Board,
        moves: &[(Point, i32)],
        depths: impl Iterator<Item = u32>,
    ) -> Option<SearchResult> {
        let mut moves = moves.to_vec();
        let mut found = SearchResult { point: moves.first()?.0, score: board.evaluate(), depth: 0 };
        for depth in depths {
            if let Some(Win { first, length }) = self.look_for_win(board) {
                return Some(SearchResult { point: first, score: WIN - length, depth: length as u32 });
            }
            let mut best = -INFINITY;
            for index in 0..moves.len() {
                let (point, bonus) = moves[index];
                // A bonus must not outweigh a quicker win.
                let alpha = if is_decided(best) { best } else { best - bonus };
                let Ok(score) = self.score_root_move(board, point, depth, index, alpha) else {
                    // Until every move has been tried, a loss is not proved, and the next move is a better hope.
                    let untried = SearchResult { point, score: board.evaluate(), depth };
                    return Some(if is_loss(found.score) { untried } else { found });
                };
                let with_bonus = if is_decided(score) { score } else { score + bonus };
                if with_bonus > best {
                    best = with_bonus;
                    found = SearchResult { point, score, depth };
                    moves[..=index].rotate_right(1);
                }
            }
            if is_decided(best) {
                break;
            }
        }
        Some(found)
    }

    /// The mover's win, if the threat search finds one with a share of the effort that has been made so far.
    fn look_for_win(&mut self, board: &mut Board) -> Option<Win> {
        plain_win(board).or_else(|| self.threat_search(board, self.budget.spent() / 4))
    }

    fn threat_search(&mut self, board: &mut Board, nodes: u64) -> Option<Win> {
        if self.foresight < Foresight::Threats {
            return None;
        }
        let mut search = ThreatSearch::selective(self.budget, self.table);
        search.give_up_at = search.budget.spent() + nodes;
        search.quickest_win(board, LONGEST_ATTACK).ok().flatten()
    }

    /// Scores the root move that is at `index` in the move order. At or below `alpha`, it is only an upper bound.
    pub fn score_root_move(
        &mut self,
        board: &mut Board,
        point: Point,
        depth: u32,
        index: usize,
        alpha: i32,
    ) -> Result<i32, OutOfBudget> {
        if board.own(Kind::Five).contains(point) {
            return Ok(WIN - 1);
        }
        let (spent, depth) = (self.budget.spent(), PLY * depth as i32);
        let reduction = reduction(board, point, depth, index) / 2;
        let score = self.search_move(board, point, (depth - PLY, reduction), index == 0, 0, alpha..INFINITY)?;
        if score <= alpha || is_decided(score) {
            return Ok(score);
        }
        // A move that is about to be preferred must also stand up to the rival's longer attacks.
        let refutation = after(board, point, |board| {
            let win = self.threat_search(board, (self.budget.spent() - spent) / 2)?;
            let proof =
                TranspositionEntry::new(WIN - win.length, -INFINITY..0, u8::MAX.into(), win.first.index() as u16);
            self.table.store(board.key(), 0, proof);
            Some(win)
        });
        Ok(refutation.map_or(score, |win| win.length + 1 - WIN))
    }

    /// Every move but the first is searched with a null window, and perhaps less deeply, until it beats alpha.
    fn search_move(
        &mut self,
        board: &mut Board,
        point: Point,
        (depth, reduction): (i32, i32),
        is_first: bool,
        ply: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        after(board, point, |board| {
            let mut child = |depth: i32, beta: i32| Ok(-self.negamax(board, depth, ply + 1, -beta..-window.start)?);
            if reduction > 0 {
                let score = child(depth - reduction, window.start + 1)?;
                if score <= window.start {
                    return Ok(score);
                }
            }
            if !is_first && window.start + 1 < window.end {
                let score = child(depth, window.start + 1)?;
                if score <= window.start || score >= window.end {
                    return Ok(score);
                }
            }
            child(depth, window.end)
        })
    }

    fn negamax(&mut self, board: &mut Board, depth: i32, ply: i32, window: Range<i32>) -> Result<i32, OutOfBudget> {
        self.budget.count_node()?;
        if let Some(win) = plain_win(board) {
            return Ok(WIN - ply - win.length);
        }
        let must_block = board.theirs(Kind::Five);
        if let Some(block) = must_block.iter().next() {
            return if must_block.len() > 1 {
                Ok(ply + 2 - WIN)
            } else {
                self.search_move(board, block, (depth, 0), true, ply, window)
            };
        } else if board.empty().is_empty() {
            return Ok(0);
        } else if depth <= 0 {
            return self.quiescence(board, ply, window.end);
        }
        let entry = self.table.probe(board.key(), ply);
        if let Some(score) = entry.and_then(|entry| entry.cutoff_score(depth, window.clone())) {
            return Ok(score);
        }
        if window.start + 1 == window.end && !is_decided(window.end) && !is_threatened(board) {
            let (static_eval, margin) = (board.evaluate(), FUTILITY_MARGIN * depth);
            if static_eval - margin >= window.end {
                return Ok(static_eval - margin);
            } else if depth <= PLY && static_eval + margin <= window.start {
                return self.quiescence(board, ply, window.end);
            }
        }
        let table_move = entry.map(|entry| Point::from_index(entry.best_move.into()));
        let (score, best) = self.search_moves(board, table_move, depth, ply, window.clone())?;
        if score >= window.end {
            let history = &mut self.history[board.to_move().index()][best.index()];
            *history += (1_024 - *history) * depth.min(16) / 256;
        }
        self.table.store(board.key(), ply, TranspositionEntry::new(score, window, depth, best.index() as u16));
        Ok(score)
    }

    fn quiescence(&mut self, board: &mut Board, ply: i32, beta: i32) -> Result<i32, OutOfBudget> {
        let stand_pat = board.evaluate();
        if stand_pat >= beta || self.foresight == Foresight::Plain {
            return Ok(stand_pat);
        }
        Ok(by_fours(board, LEAF_FOURS, None, self.budget)?.map_or(stand_pat, |win| WIN - ply - win.length))
    }

    /// The move loop. Returns the best score and its move.
    fn search_moves(
        &mut self,
        board: &mut Board,
        table_move: Option<Point>,
        depth: i32,
        ply: i32,
        window: Range<i32>,
    ) -> Result<(i32, Point), OutOfBudget> {
        let is_forced = is_threatened(board);
        let (child_depth, points) = (depth - if is_forced { PLY / 2 } else { PLY }, candidates(board));
        let history = &self.history[board.to_move().index()];
        let priority = |point: Point| match table_move {
            Some(first) if first == point => i32::MAX,
            _ => board.promise(point) + history[point.index()] / 16,
        };
        let mut moves: Vec<(i32, Point)> = points.iter().map(|point| (priority(point), point)).collect();
        let mut others = (board.empty() & !points).iter().filter(|_| !is_forced);
        let mut best = (-INFINITY, board.centre());
        for index in 0.. {
            let is_lost = index == 0 || is_loss(best.0);
            if best.0 >= window.end || !is_lost && !is_forced && index >= move_count_limit(depth) {
                break;
            }
            let Some(point) = take_best(&mut moves).or_else(|| is_lost.then(|| others.next())?) else { break };
            let reduction = if is_lost || is_forced { 0 } else { reduction(board, point, depth, index) };
            let window = window.start.max(best.0)..window.end;
            let score = self.search_move(board, point, (child_depth, reduction), index == 0, ply, window)?;
            if score > best.0 {
                best = (score, point);
            }
        }
        Ok(best)
    }
}

/// Selection sort, one move at a time, since most nodes need only the first few.
fn take_best(moves: &mut Vec<(i32, Point)>) -> Option<Point> {
    let index = (0..moves.len()).min_by_key(|&index| Reverse(moves[index].0))?;
    Some(moves.swap_remove(index).1)
}

fn move_count_limit(depth: i32) -> usize {
    (5 + 3 * depth / 2) as usize
}

/// Late move reduction. A threat is reduced less than a quiet move.
fn reduction(board: &Board, point: Point, depth: i32, index: usize) -> i32 {
    if depth <= PLY || index < 2 {
        return 0;
    }
    let is_threat = board.own(Kind::OpenThree).contains(point);
    (index.ilog2() * depth.ilog2() / 2) as i32 + i32::from(!is_threat) - 1
}
