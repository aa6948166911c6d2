//! Negamax alpha-beta search for two seats whose armies are still in contact.
//!
//! It uses iterative deepening, principal variation search, a transposition table, the history heuristic, late move
//! reductions and futility pruning. A `window` is the range `alpha..beta`, and scores are fail-soft.

use std::{cmp::Reverse, ops::Range, sync::LazyLock};

use rand::{Rng, SeedableRng};

use super::{
    moves::{BestMove, FromTo},
    network::{MOVE, Tempo},
    position::SearchPosition,
};
use crate::{
    ai::{
        SeededRng,
        search::{
            budget::{Budget, OutOfBudget, thread_depths},
            multi_pv,
            score::{INFINITY, MAX_DEPTH, WIN, is_decided},
            transposition::{TranspositionEntry, TranspositionTable},
        },
    },
    rules::{Seat, games::chinese_checkers::star::HOLES},
};

/// Searches up to this depth are full-width, without reductions or futility pruning.
const FULL_WIDTH_DEPTH: u32 = 3;
// The constants below were tuned by matches at equal node counts.
/// The futility margin is this base plus [`FUTILITY_MARGIN_PER_PLY`] for each ply of depth left. A node is pruned
/// if the static evaluation of its best move is further than that outside the window.
const FUTILITY_MARGIN_BASE: i32 = 250;
const FUTILITY_MARGIN_PER_PLY: i32 = 90;
/// Late move reductions: a move loses one ply for each multiple of this by which it trails the best static evaluation.
const REDUCTION_GAP: i32 = 60;
/// The limit, in either direction, of a move's history score.
const MAX_HISTORY: i32 = 300;

/// The Zobrist keys, one for each seat and hole.
static ZOBRIST_KEYS: LazyLock<[[u64; HOLES]; 2]> = LazyLock::new(|| {
    let mut rng = SeededRng::seed_from_u64(0);
    [(); 2].map(|()| std::array::from_fn(|_| rng.next_u64()))
});
const SIDE_TO_MOVE_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// A move with its static evaluation and its move-ordering score.
#[derive(Clone, Copy)]
struct ScoredMove {
    ends: FromTo,
    static_eval: i32,
    /// The static evaluation plus the history score. At the root it holds only the move's noise bonus.
    order_score: i32,
}

/// The state of one node, apart from the marbles.
#[derive(Clone, Copy)]
struct SearchNode {
    army: Seat,
    /// The Zobrist key, relative to the root's, which is enough within one search.
    key: u64,
    depth: i32,
    ply: i32,
}

struct RaceSearch<'a, 'b> {
    position: SearchPosition<'a>,
    table: &'a TranspositionTable,
    budget: &'a mut Budget<'b>,
    is_selective: bool,
    /// History heuristic: how often a move has recently been best, by seat and move.
    history: Vec<i16>,
    /// A buffer for move generation.
    moves: Vec<FromTo>,
    /// The scored moves of every node on the current line.
    move_stack: Vec<ScoredMove>,
}

/// Searches for the best of `moves`. Each comes with a noise bonus to add to its score.
pub(super) fn best_move(
    position: &SearchPosition,
    army: Seat,
    moves: &[(FromTo, i32)],
    depth: u32,
    budget: &mut Budget,
) -> Option<BestMove> {
    let table = TranspositionTable::for_nodes(budget.left());
    let results = budget.in_parallel(|thread, budget| {
        let mut search = RaceSearch::new(position, &table, budget, depth > FULL_WIDTH_DEPTH);
        search.iterative_deepening(army, moves, thread_depths(thread, 2..=depth))
    });
    results.into_iter().flatten().min_by_key(|result| Reverse(result.depth))
}

/// Scores several root moves by [`multi_pv::iterative_deepening`].
pub(super) fn score_moves(
    position: &SearchPosition,
    army: Seat,
    moves: impl Iterator<Item = FromTo>,
    wanted: (usize, Option<FromTo>),
    budget: &mut Budget,
) -> Vec<(FromTo, i32)> {
    let table = TranspositionTable::for_nodes(budget.left());
    let mut search = RaceSearch::new(position, &table, budget, true);
    multi_pv::iterative_deepening(moves, wanted, 1..=MAX_DEPTH, |ends, depth, alpha| {
        let root = SearchNode { army, key: 0, depth: depth as i32, ply: 0 };
        let candidate = ScoredMove { ends, static_eval: search.static_eval(army, ends, 0), order_score: 0 };
        search.search_move(root, candidate, usize::from(alpha > -INFINITY), 0, alpha..INFINITY)
    })
}

/// Packs a move into 14 bits, for the history and transposition tables.
fn encode_move((from, to): FromTo) -> u16 {
    (from.index() << 7 | to.index()) as u16
}

impl<'a, 'b> RaceSearch<'a, 'b> {
    fn new(
        position: &SearchPosition<'a>,
        table: &'a TranspositionTable,
        budget: &'a mut Budget<'b>,
        is_selective: bool,
    ) -> Self {
        Self {
            position: position.clone(),
            table,
            budget,
            is_selective,
            history: vec![0; 2 << 14],
            moves: Vec::new(),
            move_stack: Vec::new(),
        }
    }

    /// Searches the root to each of `depths` in turn, until the budget runs out.
    fn iterative_deepening(
        &mut self,
        army: Seat,
        moves: &[(FromTo, i32)],
        depths: impl Iterator<Item = u32>,
    ) -> Option<BestMove> {
        let score_move = |&(ends, bonus): &(FromTo, i32)| ScoredMove {
            ends,
            static_eval: self.static_eval(army, ends, 0),
            order_score: bonus,
        };
        let mut root_moves: Vec<ScoredMove> = moves.iter().map(score_move).collect();
        root_moves.sort_by_cached_key(|candidate| Reverse(candidate.static_eval + candidate.order_score));
        let best_static_eval = root_moves.first()?.static_eval;
        let mut result = BestMove { first: root_moves[0].ends, score: best_static_eval, depth: 1 };
        for depth in depths {
            let root = SearchNode { army, key: 0, depth: depth as i32, ply: 0 };
            let mut best = -INFINITY;
            for index in 0..root_moves.len() {
                let candidate = root_moves[index];
                let bonus = candidate.order_score;
                let reduction = self.reduction(root, index, best_static_eval - candidate.static_eval) / 2;
                let Ok(score) = self.search_move(root, candidate, index, reduction, best - bonus..INFINITY) else {
                    return Some(result);
                };
                // Noise must not outweigh a quicker win.
                let noisy_score = if is_decided(score) { score } else { score + bonus };
                if noisy_score > best {
                    best = noisy_score;
                    result = BestMove { first: candidate.ends, score, depth };
                    root_moves[..=index].rotate_right(1);
                }
            }
            if is_decided(best) && WIN - best.abs() < depth as i32 {
                break;
            }
        }
        Some(result)
    }

    /// The static evaluation of the position after a move, for the mover.
    #[inline]
    fn static_eval(&self, army: Seat, ends: FromTo, ply: i32) -> i32 {
        if self.position.finishes(army, army, ends) {
            WIN - ply - 1
        } else if self.position.finishes(army.rival(), army, ends) {
            ply + 1 - WIN
        } else {
            // The opponent moves next, so it wins a tied race.
            self.position.evaluate_move(army, ends) - MOVE / 2
        }
    }

    /// Late move reductions: the plies to take off the move at `index`, which trails the best move by `gap`.
    fn reduction(&self, node: SearchNode, index: usize, gap: i32) -> i32 {
        if !self.is_selective || index == 0 {
            return 0;
        }
        let lateness = ((index as u32 + 1).pow(2).ilog2() * (node.depth as u32).pow(2).ilog2()) as i32;
        (6 * lateness + 64 * gap.min(4 * MOVE) / REDUCTION_GAP) / 64
    }

    /// Principal variation search of the move at `index` in the move order.
    ///
    /// A late move is first searched at reduced depth, and every move but the first with a null window.
    /// Only a move that beats alpha is searched again in full.
    fn search_move(
        &mut self,
        node: SearchNode,
        candidate: ScoredMove,
        index: usize,
        reduction: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        let null_window = window.start..window.start + 1;
        if reduction > 0 {
            let score = self.search_child(node, candidate, reduction, null_window.clone())?;
            if score <= window.start {
                return Ok(score);
            }
        }
        if index > 0 && null_window != window {
            let score = self.search_child(node, candidate, 0, null_window)?;
            if score <= window.start || score >= window.end {
                return Ok(score);
            }
        }
        self.search_child(node, candidate, 0, window)
    }

    /// Makes the move, searches the child node and unmakes the move. A leaf returns the static evaluation.
    fn search_child(
        &mut self,
        node: SearchNode,
        candidate: ScoredMove,
        reduction: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        let SearchNode { army, key, depth, ply } = node;
        let (from, to) = candidate.ends;
        if depth - reduction <= 1 || is_decided(candidate.static_eval) {
            return Ok(candidate.static_eval);
        }
        let keys = &ZOBRIST_KEYS[army.index()];
        let key = key ^ keys[from.index()] ^ keys[to.index()] ^ SIDE_TO_MOVE_KEY;
        self.position.make_move(army, (from, to));
        let score = self.negamax(
            SearchNode { army: army.rival(), key, depth: depth - reduction - 1, ply: ply + 1 },
            -window.end..-window.start,
        );
        self.position.make_move(army, (to, from));
        Ok(-score?)
    }

    /// Searches one node: probes the transposition table, scores the moves statically, and prunes or searches them.
    fn negamax(&mut self, node: SearchNode, window: Range<i32>) -> Result<i32, OutOfBudget> {
        let SearchNode { army, key, depth, ply } = node;
        let entry = if depth > 1 { self.table.probe(key, ply) } else { None };
        if let Some(score) = entry.and_then(|entry| entry.cutoff_score(depth, window.clone())) {
            return Ok(score);
        }
        self.budget.count_node()?;
        self.moves.clear();
        self.position.list_moves(army, 0, &mut self.moves);
        if self.moves.is_empty() {
            // A seat that must pass is blocked in, and so far behind that an error of one move does not matter.
            return Ok(self.position.lead(army, |seat| self.position.to_go(seat, Tempo::of(seat == army))));
        }
        let futility_margin = match depth {
            1 => 0,
            _ if self.is_selective && window.len() == 1 => FUTILITY_MARGIN_BASE + FUTILITY_MARGIN_PER_PLY * depth,
            _ => 2 * INFINITY,
        };
        let first = self.move_stack.len();
        let mut best_static_eval = -INFINITY;
        for &ends in &self.moves {
            let static_eval = self.static_eval(army, ends, ply);
            best_static_eval = best_static_eval.max(static_eval);
            // Reverse futility pruning, or an immediate win.
            if static_eval - futility_margin >= window.end || static_eval == WIN - ply - 1 {
                self.move_stack.truncate(first);
                return Ok(static_eval);
            }
            if depth > 1 {
                let is_table_move = entry.is_some_and(|entry| entry.best_move == encode_move(ends));
                let history_score = if is_table_move {
                    INFINITY
                } else {
                    self.history[army.index() << 14 | usize::from(encode_move(ends))].into()
                };
                self.move_stack.push(ScoredMove { ends, static_eval, order_score: static_eval + history_score });
            }
        }
        // Futility pruning: even the best move is too far below alpha. At depth 1 the static evaluation is the score.
        let score = if depth == 1 || best_static_eval + futility_margin <= window.start {
            Ok(best_static_eval)
        } else {
            self.search_moves(node, first, best_static_eval, window)
        };
        self.move_stack.truncate(first);
        score
    }

    /// The move loop, over the move stack from `first` on. It updates the history and transposition tables.
    fn search_moves(
        &mut self,
        node: SearchNode,
        first: usize,
        best_static_eval: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        let mut best = -INFINITY;
        let mut best_index = 0;

        for index in 0..self.move_stack.len() - first {
            // Lazy move ordering: most nodes cut off on their first move, so the rest are sorted only when needed.
            let rest = &mut self.move_stack[first + index..];
            match index {
                0 => rest.swap(0, (0..rest.len()).max_by_key(|&at| rest[at].order_score).unwrap_or(0)),
                1 => rest.sort_unstable_by_key(|candidate| (Reverse(candidate.order_score), candidate.ends)),
                _ => {}
            }
            let candidate = rest[0];
            let reduction = self.reduction(node, index, (best_static_eval - candidate.order_score).max(0));
            let score = self.search_move(node, candidate, index, reduction, window.start.max(best)..window.end)?;

            if score > best {
                best = score;
                best_index = index;
            }
            if best >= window.end {
                break;
            }
        }
        if best > window.start {
            for (index, candidate) in self.move_stack[first..=first + best_index].iter().enumerate() {
                let history_score =
                    &mut self.history[node.army.index() << 14 | usize::from(encode_move(candidate.ends))];
                let target = if index == best_index { MAX_HISTORY } else { -MAX_HISTORY };
                *history_score += ((target - i32::from(*history_score)) * node.depth.min(8) / 32) as i16;
            }
        }
        self.table.store(
            node.key,
            node.ply,
            TranspositionEntry::new(best, window, node.depth, encode_move(self.move_stack[first + best_index].ends)),
        );
        Ok(best)
    }
}
