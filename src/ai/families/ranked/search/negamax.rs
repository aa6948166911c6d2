//! The search below the root: principal variation search and quiescence search, with their pruning and reductions.
//!
//! A `window` is the range `alpha..beta`, and scores are fail-soft. No move is pruned until one has been found that
//! does not lose, so a mate score is a proof.

use std::{mem, ops::Range};

use super::{
    MAX_PLY, PieceMove, Search, exchange, is_den_threatened,
    ordering::{MoveList, QuietOrder, arrival},
};
use crate::{
    ai::search::{
        budget::{Budget, OutOfBudget},
        score::{INFINITY, WIN, is_decided},
        transposition::TranspositionEntry,
    },
    rules::{
        board::Board,
        families::ranked::{Position, bit},
    },
};

/// The margins of reverse futility pruning and of futility pruning, for each ply of depth.
const REVERSE_FUTILITY: i32 = 70;
const FUTILITY: i32 = 80;
/// The most material that a move may lose by exchange and still be searched, for each ply of depth.
const EXCHANGE_LOSS: i32 = 70;
/// Delta pruning: what a capture in quiescence search may gain besides its victim.
const DELTA: i32 = 180;
/// The greatest depth at which moves and nodes are pruned by their static evaluation.
const PRUNING_DEPTH: i32 = 7;
/// With fewer pieces than this, to move may be a burden (zugzwang), and a null move proves nothing.
const NULL_MOVE_ARMY: u32 = 4;
/// The history score that is worth one ply of reduction.
const HISTORY_PER_PLY: i32 = 5_000;

type Score = Result<i32, OutOfBudget>;

/// One node of the main search.
struct Node<'a> {
    position: &'a Position,
    depth: i32,
    ply: usize,
    is_pv: bool,
    /// Whether the static evaluation is better than it was two plies ago.
    is_improving: bool,
}

/// Late move reduction, which grows with the logarithms of the depth and of the move's place in the order.
fn base_reduction(depth: i32, index: usize) -> i32 {
    // Four times the base 2 logarithm, in integers so that every platform searches alike.
    let log = |number: u64| number.max(1).pow(4).ilog2() as i32;
    (log(depth as u64) * log(index as u64 + 1) + 50) / 72
}

impl Search<'_> {
    pub(super) fn search_root_move(
        &mut self,
        position: &Position,
        candidate: PieceMove,
        index: usize,
        depth: i32,
        window: Range<i32>,
        budget: &mut Budget,
    ) -> Score {
        self.frames[0].static_eval = (!self.line.is_check()).then(|| self.static_eval(position));
        let node = Node { position, depth, ply: 0, is_pv: true, is_improving: true };
        let mut next = *position;
        next.play(candidate.from, candidate.to);
        self.search_move(&node, candidate, &next, index, window, budget)
    }

    /// The arrivals of the two moves before `ply`.
    fn earlier(&self, ply: usize) -> [usize; 2] {
        [1, 2].map(|back| ply.checked_sub(back).and_then(|ply| self.frames[ply].arrival).unwrap_or(0))
    }

    fn is_threatened(&self, position: &Position) -> bool {
        self.line.is_check() || is_den_threatened(position)
    }

    /// The score of a position that ends the game, or that the line has reached before.
    fn final_score(&self, position: &Position, ply: usize) -> Option<i32> {
        let Some((winner, _)) = position.sudden_ending() else { return self.line.verdict() };
        Some(winner.map_or(0, |seat| if seat == position.to_move() { WIN - ply as i32 } else { ply as i32 - WIN }))
    }

    fn negamax(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        window: Range<i32>,
        budget: &mut Budget,
    ) -> Score {
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiescence(position, ply, window, budget);
        }
        budget.count_node()?;
        if let Some(score) = self.final_score(position, ply) {
            return Ok(score);
        }
        let is_pv = window.end - window.start > 1;
        // Mate distance pruning.
        let window = window.start.max(ply as i32 - WIN)..window.end.min(WIN - ply as i32);
        if window.is_empty() {
            return Ok(window.start);
        }
        let entry = self.table.probe(position.key(), ply as i32);
        if let Some(score) = entry.filter(|_| !is_pv).and_then(|entry| entry.cutoff_score(depth, window.clone())) {
            return Ok(score);
        }
        let static_eval = (!self.is_threatened(position)).then(|| self.static_eval(position));
        self.frames[ply].static_eval = static_eval;
        self.frames[ply + 1].killers = [None; 2];
        let before = ply.checked_sub(2).and_then(|ply| self.frames[ply].static_eval);
        let table_move = entry.map(|entry| PieceMove::from_code(entry.best_move));
        let table_move = table_move.filter(|candidate| position.is_pseudo_legal(candidate.from, candidate.to));
        // Internal iterative reduction: a node that has no move from the table is probably unimportant.
        let depth = depth - i32::from(depth >= 4 && table_move.is_none());
        let node = Node { position, depth, ply, is_pv, is_improving: static_eval > before };
        if let Some(static_eval) = static_eval.filter(|_| !is_pv && !is_decided(window.end)) {
            let estimate = entry.and_then(|entry| entry.cutoff_score(0, static_eval..static_eval + 1));
            let estimate = estimate.filter(|&score| !is_decided(score)).unwrap_or(static_eval);
            if let Some(score) = self.prune_node(&node, estimate, window.end, budget)? {
                return Ok(score);
            }
        }
        let mut moves = mem::take(&mut self.frames[ply].moves);
        let result = self.search_moves(&node, &mut moves, table_move, window.clone(), budget);
        self.frames[ply].moves = moves;
        let (score, best) = result?;
        let code = best.or(table_move).map_or(0, PieceMove::code);
        self.table.store(position.key(), ply as i32, TranspositionEntry::new(score, window, depth, code));
        Ok(score)
    }

    /// Reverse futility pruning and null move pruning: a score of at least `beta`, if no move need be searched.
    fn prune_node(
        &mut self,
        &Node { position, depth, ply, is_improving, .. }: &Node,
        estimate: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<Option<i32>, OutOfBudget> {
        if depth <= PRUNING_DEPTH && estimate - REVERSE_FUTILITY * (depth - i32::from(is_improving)) >= beta {
            return Ok(Some(estimate.midpoint(beta)));
        }
        let follows_null_move = self.frames[ply - 1].arrival.is_none();
        if depth < 2
            || estimate < beta
            || follows_null_move
            || position.army(position.to_move()).count_ones() < NULL_MOVE_ARMY
        {
            return Ok(None);
        }
        let mut passed = *position;
        passed.pass();
        self.frames[ply].arrival = None;
        self.line.push(&passed, true);
        let reduction = 4 + depth / 4 + ((estimate - beta) / 200).min(2);
        let score = self.negamax(&passed, depth - reduction, ply + 1, -beta..1 - beta, budget);
        self.line.pop();
        let score = -score?;
        Ok((score >= beta).then_some(if is_decided(score) { beta } else { score }))
    }

    /// The move loop. Returns the best score, and its move if that beat alpha.
    fn search_moves(
        &mut self,
        node: &Node,
        moves: &mut MoveList,
        table_move: Option<PieceMove>,
        mut window: Range<i32>,
        budget: &mut Budget,
    ) -> Result<(i32, Option<PieceMove>), OutOfBudget> {
        let &Node { position, depth, ply, .. } = node;
        let (mut best_score, mut best_move) = (ply as i32 - WIN, None);
        let mut failed_quiet_moves = Vec::new();
        let (mut first, mut is_listed, mut index) = (table_move, false, 0);
        loop {
            // The table's move often causes a cutoff, which saves listing the others.
            if first.is_none() && !is_listed {
                let order = QuietOrder {
                    history: &self.history,
                    killers: self.frames[ply].killers,
                    earlier: self.earlier(ply),
                };
                moves.fill(position, self.settings, Some(&order));
                is_listed = true;
            }
            let Some(candidate) = first.take().or_else(|| moves.pick().map(|(candidate, _)| candidate)) else { break };
            let mut next = *position;
            let is_quiet = next.play(candidate.from, candidate.to).victim.is_none();
            if is_listed && table_move == Some(candidate) || next.is_illegal() {
                continue;
            }
            index += 1;
            if depth <= PRUNING_DEPTH && !is_decided(best_score) {
                // Late move pruning.
                if index > (4 + depth * depth) as usize * (1 + usize::from(node.is_improving)) * 3 / 4 {
                    moves.drop_quiet_moves();
                }
                if self.is_futile(node, candidate, &next, index, window.start) {
                    continue;
                }
            }
            let score = self.search_move(node, candidate, &next, index - 1, window.clone(), budget)?;
            best_score = best_score.max(score);
            if score > window.start {
                best_move = Some(candidate);
                window.start = score;
            }
            if window.is_empty() {
                if is_quiet {
                    self.reward(node, candidate, &failed_quiet_moves);
                }
                break;
            }
            if is_quiet {
                failed_quiet_moves.push(candidate);
            }
        }
        Ok((best_score, best_move))
    }

    /// Futility pruning, and pruning by static exchange evaluation.
    fn is_futile(&self, node: &Node, candidate: PieceMove, next: &Position, index: usize, alpha: i32) -> bool {
        let is_quiet = node.position.occupied() & bit(candidate.to) == 0;
        let is_check = super::is_threatened(next);
        let depth =
            if is_quiet && !is_check { (node.depth - base_reduction(node.depth, index)).max(0) } else { node.depth };
        let is_hopeless = |static_eval: i32| static_eval + FUTILITY * (depth + 1) <= alpha;
        if is_quiet && !is_check && self.frames[node.ply].static_eval.is_some_and(is_hopeless) {
            return true;
        }
        let allowed_loss = EXCHANGE_LOSS * depth * if is_check { 3 } else { 1 };
        !exchange::wins_at_least(node.position, self.settings, candidate, -allowed_loss)
    }

    /// A quiet move caused a beta cutoff: it becomes a killer, and gains history from the moves that failed before it.
    fn reward(&mut self, node: &Node, candidate: PieceMove, failed: &[PieceMove]) {
        let killers = &mut self.frames[node.ply].killers;
        if killers[0] != Some(candidate) {
            *killers = [Some(candidate), killers[0]];
        }
        let (bonus, earlier) = ((300 * node.depth - 150).min(2_400), self.earlier(node.ply));
        self.history.update(node.position, candidate, earlier, bonus);
        for &other in failed {
            self.history.update(node.position, other, earlier, -bonus);
        }
    }

    /// Searches the move at `index` in the order, which leads to `next`.
    fn search_move(
        &mut self,
        node: &Node,
        candidate: PieceMove,
        next: &Position,
        index: usize,
        window: Range<i32>,
        budget: &mut Budget,
    ) -> Score {
        let is_capture = node.position.occupied() & bit(candidate.to) != 0;
        self.frames[node.ply].arrival = Some(arrival(node.position, candidate));
        self.line.push(next, is_capture);
        let is_check = self.is_threatened(next);
        // Check extension.
        let is_extended = is_check && exchange::wins_at_least(node.position, self.settings, candidate, 0);
        let depth = node.depth - 1 + i32::from(is_extended);
        let mut reduction = 0;
        if node.depth >= 3 && index > usize::from(node.is_pv) && !is_capture {
            let history = self.history.score(node.position, candidate, self.earlier(node.ply));
            reduction = base_reduction(node.depth, index) - history / HISTORY_PER_PLY + i32::from(!node.is_improving)
                - i32::from(node.is_pv)
                - i32::from(is_check);
        }
        let depths = [(depth - reduction.max(0)).max(1).min(depth), depth];
        let score = self.search_child(next, depths, node.ply + 1, index == 0, window, budget);
        self.line.pop();
        score
    }

    /// Principal variation search: only a move that beats alpha, at its reduced depth and then with a null window, is
    /// searched in full.
    fn search_child(
        &mut self,
        next: &Position,
        [reduced, depth]: [i32; 2],
        ply: usize,
        is_first: bool,
        window: Range<i32>,
        budget: &mut Budget,
    ) -> Score {
        let null_window = -window.start - 1..-window.start;
        if !is_first {
            let mut score = -self.negamax(next, reduced, ply, null_window.clone(), budget)?;
            if score > window.start && reduced < depth {
                score = -self.negamax(next, depth, ply, null_window, budget)?;
            }
            if score <= window.start || window.end - window.start == 1 {
                return Ok(score);
            }
        }
        Ok(-self.negamax(next, depth, ply, -window.end..-window.start, budget)?)
    }

    /// Searches captures until the position is quiet, and every move of a side that is threatened.
    fn quiescence(&mut self, position: &Position, ply: usize, mut window: Range<i32>, budget: &mut Budget) -> Score {
        budget.count_node()?;
        if let Some(score) = self.final_score(position, ply) {
            return Ok(score);
        }
        let entry = self.table.probe(position.key(), ply as i32);
        if let Some(score) = entry.and_then(|entry| entry.cutoff_score(0, window.clone())) {
            return Ok(score);
        }
        let stand_pat = (ply >= MAX_PLY || !self.is_threatened(position)).then(|| self.static_eval(position));
        if let Some(score) = stand_pat.filter(|&score| score >= window.end || ply >= MAX_PLY) {
            return Ok(score);
        }
        window.start = window.start.max(stand_pat.unwrap_or(-INFINITY));
        let mut moves = mem::take(&mut self.frames[ply].moves);
        let order = QuietOrder { history: &self.history, killers: [None; 2], earlier: self.earlier(ply) };
        moves.fill(position, self.settings, stand_pat.is_none().then_some(&order));
        let score = self.search_captures(position, &mut moves, stand_pat, ply, window, budget);
        self.frames[ply].moves = moves;
        score
    }

    fn search_captures(
        &mut self,
        position: &Position,
        moves: &mut MoveList,
        stand_pat: Option<i32>,
        ply: usize,
        mut window: Range<i32>,
        budget: &mut Budget,
    ) -> Score {
        let mut best = stand_pat.unwrap_or(ply as i32 - WIN);
        while let Some((candidate, loses_material)) = moves.pick() {
            if loses_material && !is_decided(best) {
                break;
            }
            let victim = position.piece(candidate.to);
            let mut next = *position;
            next.play(candidate.from, candidate.to);
            let at_most = stand_pat.zip(victim).map(|(score, victim)| score + self.settings.value(victim) + DELTA);
            if let Some(at_most) = at_most.filter(|&at_most| at_most <= window.start && !super::is_threatened(&next)) {
                best = best.max(at_most);
                continue;
            }
            if next.is_illegal() {
                continue;
            }
            self.frames[ply].arrival = Some(arrival(position, candidate));
            self.line.push(&next, victim.is_some());
            let score = self.quiescence(&next, ply + 1, -window.end..-window.start, budget);
            self.line.pop();
            best = best.max(-score?);
            window.start = window.start.max(best);
            if window.is_empty() {
                break;
            }
            // One quiet escape is enough to show that the threat does not win.
            if victim.is_none() && !is_decided(best) {
                moves.drop_quiet_moves();
            }
        }
        Ok(best)
    }
}
