//! Negamax alpha-beta search, for games in which seats need not alternate.
//!
//! It uses iterative deepening, principal variation search, a transposition table, quiescence search, the history
//! heuristic and late move reductions. A `window` is the range `alpha..beta`, and scores are fail-soft.

use std::{cmp::Reverse, ops::Range};

use super::evaluator::Evaluator;
use crate::{
    ai::search::{
        budget::{Budget, OutOfBudget},
        score::{INFINITY, WIN, is_decided},
        transposition::{TranspositionEntry, TranspositionTable},
    },
    rules::{board::Action, key::key},
};

/// The most plies that quiescence search adds beyond the nominal depth.
pub const MAX_QUIESCENCE_DEPTH: i32 = 6;

/// Which extensions and reductions a search uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SearchMode {
    /// Full-width search to the nominal depth, without quiescence.
    FixedDepth,
    /// Full-width search, followed by quiescence search of captures.
    Quiescence,
    /// Like `Quiescence`, but evaluates only material and ignores repetitions, so its result proves a gain.
    MaterialOnly,
    /// Like `Quiescence`, with late move reductions and an early stand pat.
    Selective,
}

/// The best root move, its score, and the depth at which it was found.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub action: Action,
    pub score: i32,
    pub depth: u32,
}

pub struct AlphaBeta<'a, 'b> {
    budget: &'a mut Budget<'b>,
    table: &'a TranspositionTable,
    /// The keys of the game's earlier positions, then of the current line. A repetition scores as a draw.
    path: Vec<u64>,
    mode: SearchMode,
    /// History heuristic: recent beta cutoffs, by seat and move.
    history: Vec<i16>,
}

/// Packs an action into 14 bits, for the history and transposition tables. On a board of over 128 points two actions
/// may share a code, which only affects move ordering.
fn encode_move(action: Action) -> u16 {
    let (from, to) = match action {
        Action::Go(from, to) => (from, to),
        Action::Place(point) | Action::Turn(point) | Action::Remove(point) => (point, point),
        Action::Pass => return 0,
    };
    ((from.index() << 7 ^ to.index()) % (1 << 14)) as u16
}

impl<'a, 'b> AlphaBeta<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>, table: &'a TranspositionTable, past: &[u64], mode: SearchMode) -> Self {
        Self { budget, table, path: past.to_vec(), mode, history: vec![0; 2 << 14] }
    }

    /// Searches the root to each of `depths` in turn. Each action comes with a noise bonus to add to its score.
    pub fn iterative_deepening<B: Evaluator>(
        &mut self,
        board: &B,
        actions: &[(Action, i32)],
        depths: impl Iterator<Item = u32>,
    ) -> Option<SearchResult> {
        let mut actions = actions.to_vec();
        actions.sort_by_cached_key(|&(action, bonus)| Reverse(board.gain(action) + bonus));
        let mut found = SearchResult { action: actions.first()?.0, score: board.evaluate(), depth: 0 };
        for depth in depths {
            let mut best = -INFINITY;
            for index in 0..actions.len() {
                let (action, bonus) = actions[index];
                // Noise must not outweigh a quicker win.
                let alpha = if is_decided(best) { best } else { best - bonus };
                let Ok(score) = self.search_move(board, action, index, depth as i32, 0, alpha..INFINITY) else {
                    return Some(found);
                };
                let noisy_score = if is_decided(score) { score } else { score + bonus };
                if noisy_score > best {
                    best = noisy_score;
                    found = SearchResult { action, score, depth };
                    actions[..=index].rotate_right(1);
                }
            }
            // Quiescence search can find a win or a loss beyond `depth`, and then a quicker one may exist.
            if is_decided(best) && WIN - best.abs() <= depth as i32 {
                break;
            }
        }
        Some(found)
    }

    /// Scores one root move to `depth` plies. A result at or below `alpha` is only an upper bound.
    pub fn score_root_move<B: Evaluator>(
        &mut self,
        board: &B,
        action: Action,
        depth: u32,
        alpha: i32,
    ) -> Result<i32, OutOfBudget> {
        self.search_move(board, action, usize::from(alpha > -INFINITY), depth as i32, 0, alpha..INFINITY)
    }

    /// Whether a root move scores at least `min_score`, by a null-window search, which is cheaper than an exact one.
    pub fn scores_at_least<B: Evaluator>(
        &mut self,
        board: &B,
        action: Action,
        depth: u32,
        min_score: i32,
    ) -> Result<bool, OutOfBudget> {
        Ok(self.search_move(board, action, 0, depth as i32, 0, min_score - 1..min_score)? >= min_score)
    }

    /// The position's score by quiescence search alone.
    pub fn quiescence<B: Evaluator>(&mut self, board: &B) -> Result<i32, OutOfBudget> {
        self.negamax(board, 0, 0, -INFINITY..INFINITY)
    }

    fn static_eval<B: Evaluator>(&self, board: &B) -> i32 {
        if self.mode == SearchMode::MaterialOnly { board.material() } else { board.evaluate() }
    }

    /// Principal variation search of the move at `index` in the move order.
    ///
    /// A late quiet move is first searched at reduced depth, and every move but the first with a null window.
    /// Only a move that beats alpha is searched again in full.
    fn search_move<B: Evaluator>(
        &mut self,
        board: &B,
        action: Action,
        index: usize,
        depth: i32,
        ply: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        let mut next = board.clone();
        next.apply(action);
        let null_window = window.start..window.start + 1;
        let is_late = self.mode == SearchMode::Selective && depth >= 3 && index >= 2 && ply > 0;
        let is_late = is_late && board.gain(action) <= 0 && !board.is_under_threat() && !next.is_under_threat();
        let mut search_child = |depth: i32, window: Range<i32>| {
            if next.to_move() == board.to_move() {
                self.negamax(&next, depth - 1, ply + 1, window)
            } else {
                Ok(-self.negamax(&next, depth - 1, ply + 1, -window.end..-window.start)?)
            }
        };
        // Late move reduction.
        if is_late {
            let reduction = 1 + (index.ilog2() * depth.ilog2() / 5) as i32;
            let score = search_child((depth - reduction).max(1), null_window.clone())?;
            if score <= window.start {
                return Ok(score);
            }
        }
        // Null-window search.
        if index > 0 && depth > 1 && null_window != window {
            let score = search_child(depth, null_window)?;
            if score <= window.start || score >= window.end {
                return Ok(score);
            }
        }
        search_child(depth, window)
    }

    /// Searches one node. At a `depth` of zero or less this is the quiescence search.
    fn negamax<B: Evaluator>(
        &mut self,
        board: &B,
        depth: i32,
        ply: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        self.budget.count_node()?;
        let static_eval = (depth <= 0).then(|| self.static_eval(board));
        // Stand pat before generating moves: generating them only to rule out a terminal node is most of the cost.
        let may_stand_pat =
            || self.mode == SearchMode::Selective && !board.is_under_threat() && board.ending(true).is_none();
        if let Some(static_eval) = static_eval.filter(|&static_eval| static_eval >= window.end && may_stand_pat()) {
            return Ok(static_eval);
        }
        let mut actions = board.actions();
        if let Some((winner, _)) = board.ending(!actions.is_empty()) {
            return Ok(winner.map_or(0, |winner| if winner == board.to_move() { WIN - ply } else { ply - WIN }));
        }
        // A position inside quiescence search follows a capture, so it cannot be a repetition.
        let key = (depth >= 0).then(|| key(board));
        if self.mode != SearchMode::MaterialOnly && key.is_some_and(|key| self.path.contains(&key)) {
            return Ok(board.repetition_score());
        }
        let entry = key.filter(|_| depth > 0).and_then(|key| self.table.probe(key, ply));
        if let Some(score) = entry.and_then(|entry| entry.cutoff_score(depth, window.clone())) {
            return Ok(score);
        }
        let legal_count = actions.len();
        let searches_captures = self.mode > SearchMode::FixedDepth && depth > -MAX_QUIESCENCE_DEPTH;
        actions
            .retain(|&action| B::is_searchable(action) && (depth > 0 || searches_captures && board.gain(action) > 0));
        // Stand pat: any move that is not searched is assumed to keep the static evaluation.
        let stand_pat = static_eval
            .unwrap_or_else(|| if actions.len() < legal_count { self.static_eval(board) } else { -INFINITY });
        if stand_pat >= window.end || actions.is_empty() {
            return Ok(stand_pat);
        }
        let history_base = board.to_move().index() << 14;
        // Move ordering: the transposition table's move, then material gain, then history.
        actions.sort_by_cached_key(|&action| {
            let is_table_move = entry.is_some_and(|entry| entry.best_move == encode_move(action));
            Reverse((is_table_move, board.gain(action), self.history[history_base | usize::from(encode_move(action))]))
        });
        let path_length = self.path.len();
        self.path.extend(key);
        let result = self.search_moves(board, &actions, stand_pat, depth, ply, window.clone());
        self.path.truncate(path_length);
        let (score, best_index) = result?;
        if let Some(key) = key.filter(|_| depth > 0) {
            if score >= window.end {
                // Beta cutoff: raise the history of the move that caused it, and lower that of the moves before it.
                for (index, &action) in actions[..=best_index].iter().enumerate() {
                    let history_score = &mut self.history[history_base | usize::from(encode_move(action))];
                    let target = if index == best_index { 16_000 } else { -16_000 };
                    *history_score += ((target - i32::from(*history_score)) * depth.min(8).pow(2) / 256) as i16;
                }
            }
            self.table.store(key, ply, TranspositionEntry::new(score, window, depth, encode_move(actions[best_index])));
        }
        Ok(score)
    }

    /// The move loop. Returns the best score, which is at least `stand_pat`, and the index of the best move.
    fn search_moves<B: Evaluator>(
        &mut self,
        board: &B,
        actions: &[Action],
        stand_pat: i32,
        depth: i32,
        ply: i32,
        window: Range<i32>,
    ) -> Result<(i32, usize), OutOfBudget> {
        let mut best = (stand_pat, 0);
        for (index, &action) in actions.iter().enumerate() {
            let score = self.search_move(board, action, index, depth, ply, window.start.max(best.0)..window.end)?;
            if score > best.0 {
                best = (score, index);
            }
            if score >= window.end {
                break;
            }
        }
        Ok(best)
    }
}
