//! Alpha-beta with iterative deepening, quiescence and a table of positions. Seats need not alternate.

use std::{cmp::Reverse, collections::HashMap};

use super::Judge;
use crate::{
    ai::budget::{Budget, Spent},
    rules::{board::Action, bout::key},
};

pub const WIN: i32 = 1_000_000;
const INFINITY: i32 = 2 * WIN;
/// Deeper than any search goes, so that scores beyond `WIN - HORIZON` are wins.
const HORIZON: i32 = 200;
const LONGEST_EXCHANGE: i32 = 6;
/// Keeps a search that is limited only by time from filling memory.
const MOST_ENTRIES: usize = 1 << 21;

/// What an earlier visit showed: the score lies from `low` to `high`.
#[derive(Clone, Copy)]
struct Entry {
    depth: i32,
    low: i32,
    high: i32,
    best: Option<Action>,
}

pub struct Search<'a, 'b> {
    budget: &'a mut Budget<'b>,
    table: HashMap<u64, Entry>,
    /// The game's positions and then the current line's. Coming back to one counts as a draw.
    path: Vec<u64>,
    sees_exchanges: bool,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>, past: Vec<u64>, sees_exchanges: bool) -> Self {
        Self { budget, table: HashMap::new(), path: past, sees_exchanges }
    }

    /// The best action with its score and the depth reached. Each is given with a liking to add.
    pub fn best<B: Judge>(
        &mut self,
        board: &B,
        mut actions: Vec<(Action, i32)>,
        depth: u32,
    ) -> Option<(Action, i32, u32)> {
        actions.sort_by_key(|&(action, liking)| Reverse(board.gain(action) + liking));
        let mut found = (actions.first()?.0, board.evaluate(), 0);
        for depth in 1..=depth {
            let mut best = -INFINITY;
            for place in 0..actions.len() {
                let (action, liking) = actions[place];
                let Ok(score) = self.after(board, action, depth as i32 - 1, 1, best - liking, INFINITY) else {
                    return Some(found);
                };
                // A liking must not outweigh a quicker win.
                let liked = if is_decided(score) { score } else { score + liking };
                if liked > best {
                    (best, found) = (liked, (action, score, depth));
                    actions[..=place].rotate_right(1);
                }
            }
            if is_decided(best) || actions.len() == 1 {
                break;
            }
        }
        Some(found)
    }

    /// The exact score of one action, looking `depth` plies ahead.
    pub fn score<B: Judge>(&mut self, board: &B, action: Action, depth: u32) -> Result<i32, Spent> {
        self.after(board, action, depth as i32 - 1, 1, -INFINITY, INFINITY)
    }

    /// The score after `action`, for the seat that makes it.
    fn after<B: Judge>(
        &mut self,
        board: &B,
        action: Action,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let mut next = board.clone();
        next.apply(action);
        if next.to_move() == board.to_move() {
            self.visit(&next, depth, ply, alpha, beta)
        } else {
            Ok(-self.visit(&next, depth, ply, -beta, -alpha)?)
        }
    }

    fn visit<B: Judge>(&mut self, board: &B, depth: i32, ply: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.budget.visit()?;
        let mut actions = board.actions();
        if let Some((winner, _)) = board.ending(!actions.is_empty()) {
            return Ok(winner.map_or(0, |winner| if winner == board.to_move() { WIN - ply } else { ply - WIN }));
        }
        // A position deep in an exchange cannot be one that has been seen.
        let key = (depth >= 0).then(|| key(board));
        if key.is_some_and(|key| self.path.contains(&key)) {
            return Ok(0);
        }
        let known = key.and_then(|key| self.table.get(&key)).copied();
        if let Some(Entry { low, high, .. }) = known.filter(|known| known.depth >= depth && depth > 0) {
            let [low, high] = [low, high].map(|score| shifted(score, -ply));
            if low >= beta || low == high {
                return Ok(low);
            } else if high <= alpha {
                return Ok(high);
            }
        }
        let all = actions.len();
        actions.retain(|&action| {
            B::is_foreseeable(action)
                && (depth > 0 || self.sees_exchanges && depth > -LONGEST_EXCHANGE && board.gain(action) > 0)
        });
        // Any action that is left out is taken to leave things as they stand.
        let mut best = (if actions.len() < all || depth <= 0 { board.evaluate() } else { -INFINITY }, None);
        actions.sort_by_cached_key(|&action| {
            Reverse((known.is_some_and(|known| known.best == Some(action)), board.gain(action)))
        });
        let length = self.path.len();
        self.path.extend(key);
        for action in actions {
            if best.0 >= beta {
                break;
            }
            let score = self
                .after(board, action, depth - 1, ply + 1, alpha.max(best.0), beta)
                .inspect_err(|_| self.path.truncate(length))?;
            if score > best.0 {
                best = (score, Some(action));
            }
        }
        self.path.truncate(length);
        if let Some(key) = key.filter(|_| depth > 0 && self.table.len() < MOST_ENTRIES) {
            let stored = shifted(best.0, ply);
            let (low, high) =
                (if best.0 > alpha { stored } else { -INFINITY }, if best.0 < beta { stored } else { INFINITY });
            self.table.insert(key, Entry { depth, low, high, best: best.1 });
        }
        Ok(best.0)
    }
}

fn is_decided(score: i32) -> bool {
    (WIN - HORIZON..=WIN).contains(&score.abs())
}

/// The table counts a win's distance from its own position, and the search from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
