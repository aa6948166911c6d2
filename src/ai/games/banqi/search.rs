//! Expectimax over the pieces that a turn may show, with alpha-beta over the moves.
//!
//! A turn has up to 14 outcomes, so below the root a null move stands for all the turns until few are left.

use std::ops::Range;

use super::{
    board::{Board, CELLS, KINDS, Move, cells},
    evaluation::Weights,
};
use crate::ai::search::{
    budget::{Budget, OutOfBudget},
    multi_pv,
    score::{INFINITY, WIN, is_decided},
    transposition::{TranspositionEntry, TranspositionTable},
};

/// The quiet moves that draw a game.
pub const QUIET_LIMIT: u8 = 100;
/// With this many face-down pieces or fewer, every turn in the tree is a chance node.
const FEW_FACE_DOWN: u32 = 2;
/// What a win counts as in an average with other outcomes.
const DECISIVE: i32 = 4_000;
/// Up to this depth every turn at the root is searched in full. Beyond it, only the best few are, and less deeply.
const FULL_TURN_DEPTH: i32 = 3;
const DEEP_TURNS: usize = 6;
const TURN_REDUCTION: i32 = 2;
/// More than the steps and shots of 16 pieces.
const MOST_MOVES: usize = 80;
/// The ordering score of any capture, above that of any step.
const CAPTURE_ORDER: i32 = 1 << 28;
const MATERIAL_SLOTS: usize = 1024;

type Scored = Result<i32, OutOfBudget>;

/// What to search at the root.
pub struct Root {
    /// The moves, each with a bonus that is added to its score.
    pub moves: Vec<(Move, i32)>,
    /// How many of the best moves get exact scores, and one more that does.
    pub wanted: (usize, Option<Move>),
    pub depth: u32,
    /// Whether exchanges are followed beyond the depth.
    pub has_quiescence: bool,
}

/// Moves with their ordering scores, on the stack.
struct MoveList {
    moves: [(Move, i32); MOST_MOVES],
    length: usize,
}

impl MoveList {
    fn new() -> Self {
        Self { moves: [Default::default(); MOST_MOVES], length: 0 }
    }

    fn push(&mut self, candidate: Move, order: i32) {
        self.moves[self.length] = (candidate, order);
        self.length += 1;
    }

    /// Selection sort, since a cutoff usually comes before the list is used up.
    fn pop_best(&mut self) -> Option<(Move, i32)> {
        let best = (0..self.length).max_by_key(|&index| self.moves[index].1)?;
        self.length -= 1;
        self.moves.swap(best, self.length);
        Some(self.moves[self.length])
    }
}

struct Search<'a, 'b> {
    weights: &'a Weights,
    worths: [i32; KINDS],
    budget: &'a mut Budget<'b>,
    table: TranspositionTable,
    /// The keys of the positions before the one being searched, from the game and from the tree.
    path: Vec<u64>,
    /// History heuristic: recent beta cutoffs, by side and move.
    history: [[i32; CELLS * CELLS]; 2],
    /// The material balance for side 0, by material key.
    material_cache: [Option<(u64, i32)>; MATERIAL_SLOTS],
    has_quiescence: bool,
}

/// The wanted moves with their scores, best first, and the depth reached. `past` has the keys of earlier positions.
pub fn rank_moves(
    board: &Board,
    past: &[u64],
    root: &Root,
    weights: &Weights,
    budget: &mut Budget,
) -> (Vec<(Move, i32)>, u32) {
    let table = TranspositionTable::for_nodes(budget.left() / 2);
    let path = [past, &[board.key()]].concat();
    let mut search = Search {
        weights,
        worths: std::array::from_fn(|kind| weights.worth(board.ranks, kind)),
        budget,
        table,
        path,
        history: [[0; _]; 2],
        material_cache: [None; _],
        has_quiescence: root.has_quiescence,
    };
    let mut bonuses = [0; CELLS * CELLS];
    for &(candidate, bonus) in &root.moves {
        bonuses[candidate.index()] = bonus;
    }
    let with_bonus = |score: i32, bonus: i32| if is_decided(score) { score } else { score + bonus };
    let (mut searched, mut deep_turns, mut last_scores) = (0_usize, 0, [0; CELLS]);
    let score = |candidate: Move, depth: u32, alpha: i32| {
        if searched.is_multiple_of(root.moves.len()) {
            deep_turns = 0;
        }
        let (depth, bonus) = (depth as i32, bonuses[candidate.index()]);
        let score = if candidate.is_turn() {
            let last = &mut last_scores[usize::from(candidate.to)];
            deep_turns += 1;
            if depth > FULL_TURN_DEPTH && deep_turns > DEEP_TURNS && alpha > -INFINITY {
                alpha.min(*last)
            } else {
                *last = with_bonus(search.root_turn(board, candidate.to, depth)?, bonus);
                *last
            }
        } else {
            let window = -INFINITY..-with_bonus(alpha, -bonus);
            with_bonus(-search.negamax(&board.after(candidate), depth - 1, window, 1)?, bonus)
        };
        searched += 1;
        Ok(score)
    };
    let moves = root.moves.iter().map(|&(candidate, _)| candidate);
    let mut ranked = multi_pv::iterative_deepening(moves, root.wanted, 1..=root.depth, score);
    let depth = (searched / root.moves.len().max(1)) as u32;
    for (candidate, score) in ranked.iter_mut().filter(|_| depth > 0) {
        *score = with_bonus(*score, -bonuses[candidate.index()]);
    }
    (ranked, depth)
}

impl Search<'_, '_> {
    fn root_turn(&mut self, board: &Board, cell: u8, depth: i32) -> Scored {
        if depth <= FULL_TURN_DEPTH || board.face_down.count_ones() <= FEW_FACE_DOWN {
            return self.chance(board, cell, depth, 0);
        }
        // A reduced search would push threats over its horizon. What a null move finds in the missing plies is added.
        let reduced = (depth - TURN_REDUCTION).max(FULL_TURN_DEPTH);
        let mut waiting = |depth: i32| -> Scored {
            Ok(-self.negamax(&board.after_waiting(), depth - 1, -INFINITY..INFINITY, 1)?.clamp(-DECISIVE, DECISIVE))
        };
        let (shallow, deep) = (waiting(reduced)?, waiting(depth)?);
        let score = self.chance(board, cell, reduced, 0)?;
        Ok(if is_decided(score) { score } else { score + deep - shallow })
    }

    /// The expected score of turning `cell`. It is a win or a loss only if every outcome is.
    fn chance(&mut self, board: &Board, cell: u8, depth: i32, ply: i32) -> Scored {
        let (mut sum, mut total, mut lowest, mut highest) = (0, 0, INFINITY, -INFINITY);
        for (next, count) in board.turns(cell) {
            let score = -self.negamax(&next, depth - 1, -INFINITY..INFINITY, ply + 1)?;
            sum += count * if is_decided(score) { score.signum() * DECISIVE } else { score };
            total += count;
            lowest = lowest.min(score);
            highest = highest.max(score);
        }
        Ok(if is_decided(lowest) && lowest > 0 {
            lowest
        } else if is_decided(highest) && highest < 0 {
            highest
        } else {
            sum / total.max(1)
        })
    }

    fn is_drawn(&self, board: &Board) -> bool {
        let key = board.key();
        let mut since_progress = self.path.iter().rev().take(board.quiet_moves.into());
        board.quiet_moves >= QUIET_LIMIT || since_progress.any(|&earlier| earlier == key)
    }

    fn evaluate(&mut self, board: &Board) -> i32 {
        let sign = if board.mover == 0 { 1 } else { -1 };
        let slot = &mut self.material_cache[board.material_key as usize % MATERIAL_SLOTS];
        let (_, material) = match *slot {
            Some(cached) if cached.0 == board.material_key => cached,
            _ => *slot.insert((board.material_key, sign * self.weights.material(board))),
        };
        self.weights.evaluate(board, sign * material)
    }

    fn captures(&self, board: &Board) -> MoveList {
        let mut list = MoveList::new();
        board.for_each_capture(|capture| {
            let worth = board.kind_on(board.mover ^ 1, capture.to).map_or(0, |kind| self.worths[kind]);
            list.push(capture, CAPTURE_ORDER + worth);
        });
        list
    }

    fn quiescence(&mut self, board: &Board, window: Range<i32>, ply: i32) -> Scored {
        self.budget.count_node()?;
        if board.is_wiped_out(board.mover) {
            return Ok(ply - WIN);
        }
        let mut best = self.evaluate(board);
        if best >= window.end || !self.has_quiescence {
            return Ok(best);
        }
        let mut captures = self.captures(board);
        while let Some((capture, _)) = captures.pop_best().filter(|_| best < window.end) {
            let reply_window = -window.end..-window.start.max(best);
            best = best.max(-self.quiescence(&board.after(capture), reply_window, ply + 1)?);
        }
        Ok(best)
    }

    fn negamax(&mut self, board: &Board, depth: i32, window: Range<i32>, ply: i32) -> Scored {
        if self.is_drawn(board) {
            return self.budget.count_node().map(|()| 0);
        } else if depth <= 0 || board.is_wiped_out(board.mover) {
            return self.quiescence(board, window, ply);
        }
        self.budget.count_node()?;
        // Mate-distance pruning: nothing here is as good as a win that has been found already.
        if window.start >= WIN - ply {
            return Ok(WIN - ply);
        }
        let key = board.key();
        let entry = self.table.probe(key, ply);
        if let Some(score) = entry.and_then(|entry| entry.cutoff_score(depth, window.clone())) {
            return Ok(score);
        }
        self.path.push(key);
        let found = self.best_move(board, depth, window.clone(), ply, entry.map(|entry| entry.best_move.into()));
        self.path.pop();
        let (best, score) = found?;
        self.table.store(key, ply, TranspositionEntry::new(score, window, depth, best.index() as u16));
        Ok(score)
    }

    /// Principal variation search with late move reductions. `first` is the index of the move to try first.
    fn best_move(
        &mut self,
        board: &Board,
        depth: i32,
        window: Range<i32>,
        ply: i32,
        first: Option<usize>,
    ) -> Result<(Move, i32), OutOfBudget> {
        let mut list = self.captures(board);
        board.for_each_step(|step| list.push(step, self.history[board.mover][step.index()]));
        for (_, order) in list.moves[..list.length].iter_mut().filter(|(it, _)| Some(it.index()) == first) {
            *order = i32::MAX;
        }
        // A side that has no move loses.
        let (mut best, mut tried) = ((Move::default(), ply - WIN), 0);
        while let Some((candidate, order)) = list.pop_best() {
            let (next, alpha) = (board.after(candidate), window.start.max(best.1));
            let reduction = i32::from(tried >= 3 && depth >= 3 && order < CAPTURE_ORDER);
            let may_be_best =
                tried == 0 || -self.negamax(&next, depth - 1 - reduction, -alpha - 1..-alpha, ply + 1)? > alpha;
            tried += 1;
            let score =
                if may_be_best { -self.negamax(&next, depth - 1, -window.end..-alpha, ply + 1)? } else { alpha };
            if score > best.1 {
                best = (candidate, score);
            }
            if score >= window.end {
                let cutoffs = &mut self.history[board.mover][candidate.index()];
                *cutoffs = (*cutoffs + depth * depth).min(CAPTURE_ORDER - 1);
                return Ok(best);
            }
        }
        if board.face_down.count_ones() > FEW_FACE_DOWN {
            let reply_window = -window.end..-window.start.max(best.1);
            best.1 = best.1.max(-self.negamax(&board.after_waiting(), depth - 1, reply_window, ply + 1)?);
        } else {
            for cell in cells(board.face_down) {
                best.1 = best.1.max(self.chance(board, cell, depth - TURN_REDUCTION, ply)?);
            }
        }
        Ok(best)
    }
}
