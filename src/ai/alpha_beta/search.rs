//! Alpha-beta with iterative deepening, quiescence and a table of positions. Seats need not alternate.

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

pub const LONGEST_EXCHANGE: i32 = 6;

/// Which moves a search follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SearchMode {
    /// All of them, to its depth and no further.
    FixedDepth,
    /// Then also exchanges, to their end.
    Quiescence,
    /// As that, but it counts only material and sees no repetitions, so that what it finds is a proof of gain.
    MaterialOnly,
    /// As `Thorough`, but quiet moves that have seldom proved good are followed less far.
    Selective,
}

/// A search's choice.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub action: Action,
    pub score: i32,
    pub depth: u32,
}

pub struct AlphaBeta<'a, 'b> {
    budget: &'a mut Budget<'b>,
    table: &'a TranspositionTable,
    /// The game's positions and then the current line's. Coming back to one counts as a draw.
    path: Vec<u64>,
    mode: SearchMode,
    /// For each seat and action, how often it has lately been too good for the rival to allow.
    history: Vec<i16>,
}

fn code(action: Action) -> u16 {
    let (from, to) = match action {
        Action::Go(from, to) => (from, to),
        Action::Place(point) | Action::Turn(point) => (point, point),
    };
    (from.index() << 7 | to.index()) as u16
}

impl<'a, 'b> AlphaBeta<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>, table: &'a TranspositionTable, past: &[u64], mode: SearchMode) -> Self {
        Self { budget, table, path: past.to_vec(), mode, history: vec![0; 2 << 14] }
    }

    /// The best action, looking to each of `depths` in turn. Each is given with a liking to add to its score.
    pub fn best<B: Evaluator>(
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
            for place in 0..actions.len() {
                let (action, bonus) = actions[place];
                // A liking must not outweigh a quicker win.
                let floor = if is_decided(best) { best } else { best - bonus };
                let Ok(score) = self.examine(board, action, place, depth as i32, 0, floor..INFINITY) else {
                    return Some(found);
                };
                let liked = if is_decided(score) { score } else { score + bonus };
                if liked > best {
                    (best, found) = (liked, SearchResult { action, score, depth });
                    actions[..=place].rotate_right(1);
                }
            }
            // An exchange can show an ending beyond the depth, and then there may be a quicker one.
            if is_decided(best) && WIN - best.abs() <= depth as i32 {
                break;
            }
        }
        Some(found)
    }

    /// The score of one action, looking `depth` plies ahead. At or below `floor` it is only a bound.
    pub fn score_above<B: Evaluator>(
        &mut self,
        board: &B,
        action: Action,
        depth: u32,
        floor: i32,
    ) -> Result<i32, OutOfBudget> {
        self.examine(board, action, usize::from(floor > -INFINITY), depth as i32, 0, floor..INFINITY)
    }

    /// Whether the action scores at least `least`, which is quicker to learn than its score.
    pub fn reaches<B: Evaluator>(
        &mut self,
        board: &B,
        action: Action,
        depth: u32,
        least: i32,
    ) -> Result<bool, OutOfBudget> {
        Ok(self.examine(board, action, 0, depth as i32, 0, least - 1..least)? >= least)
    }

    /// The score of a position once its exchanges are over.
    pub fn settled<B: Evaluator>(&mut self, board: &B) -> Result<i32, OutOfBudget> {
        self.visit(board, 0, 0, -INFINITY..INFINITY)
    }

    fn looks<B: Evaluator>(&self, board: &B) -> i32 {
        if self.mode == SearchMode::MaterialOnly { board.material() } else { board.evaluate() }
    }

    /// The score of the action in `place`, with the cheapest searches that show it to be no better tried first.
    fn examine<B: Evaluator>(
        &mut self,
        board: &B,
        action: Action,
        place: usize,
        depth: i32,
        ply: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        let mut next = board.clone();
        next.apply(action);
        let narrow = window.start..window.start + 1;
        let is_late = self.mode == SearchMode::Selective && depth >= 3 && place >= 2 && ply > 0;
        let is_late = is_late && board.gain(action) <= 0 && !board.is_urgent() && !next.is_urgent();
        let mut after = |depth: i32, window: Range<i32>| match next.to_move() == board.to_move() {
            true => self.visit(&next, depth - 1, ply + 1, window),
            false => Ok(-self.visit(&next, depth - 1, ply + 1, -window.end..-window.start)?),
        };
        if is_late {
            let reduction = 1 + (place.ilog2() * depth.ilog2() / 5) as i32;
            let score = after((depth - reduction).max(1), narrow.clone())?;
            if score <= window.start {
                return Ok(score);
            }
        }
        if place > 0 && depth > 1 && narrow != window {
            let score = after(depth, narrow)?;
            if score <= window.start || score >= window.end {
                return Ok(score);
            }
        }
        after(depth, window)
    }

    fn visit<B: Evaluator>(&mut self, board: &B, depth: i32, ply: i32, window: Range<i32>) -> Result<i32, OutOfBudget> {
        self.budget.visit()?;
        let looks = (depth <= 0).then(|| self.looks(board));
        // Listing the moves only to learn that there are some is the greater part of the work.
        let may_stand = || self.mode == SearchMode::Selective && !board.is_urgent() && board.ending(true).is_none();
        if let Some(looks) = looks.filter(|&looks| looks >= window.end && may_stand()) {
            return Ok(looks);
        }
        let mut actions = board.actions();
        if let Some((winner, _)) = board.ending(!actions.is_empty()) {
            return Ok(winner.map_or(0, |winner| if winner == board.to_move() { WIN - ply } else { ply - WIN }));
        }
        // A position deep in an exchange cannot be one that has been seen.
        let key = (depth >= 0).then(|| key(board));
        if self.mode != SearchMode::MaterialOnly && key.is_some_and(|key| self.path.contains(&key)) {
            return Ok(0);
        }
        let known = key.filter(|_| depth > 0).and_then(|key| self.table.get(key, ply));
        if let Some(score) = known.and_then(|known| known.settles(depth, window.clone())) {
            return Ok(score);
        }
        let all = actions.len();
        let follows_exchanges = self.mode > SearchMode::FixedDepth && depth > -LONGEST_EXCHANGE;
        actions
            .retain(|&action| B::is_foreseeable(action) && (depth > 0 || follows_exchanges && board.gain(action) > 0));
        // Any action that is left out is taken to leave things as they stand.
        let standing = looks.unwrap_or_else(|| if actions.len() < all { self.looks(board) } else { -INFINITY });
        if standing >= window.end || actions.is_empty() {
            return Ok(standing);
        }
        let history = board.to_move().index() << 14;
        actions.sort_by_cached_key(|&action| {
            let is_known = known.is_some_and(|known| known.best == code(action));
            Reverse((is_known, board.gain(action), self.history[history | usize::from(code(action))]))
        });
        let length = self.path.len();
        self.path.extend(key);
        let chosen = self.choose(board, &actions, standing, depth, ply, window.clone());
        self.path.truncate(length);
        let (score, place) = chosen?;
        if let Some(key) = key.filter(|_| depth > 0) {
            for (other, &action) in actions[..=place].iter().enumerate().filter(|_| score >= window.end) {
                let history_score = &mut self.history[history | usize::from(code(action))];
                let aim = if other == place { 16_000 } else { -16_000 };
                *history_score += ((aim - i32::from(*history_score)) * depth.min(8).pow(2) / 256) as i16;
            }
            self.table.put(key, ply, TranspositionEntry::new(score, window, depth, code(actions[place])));
        }
        Ok(score)
    }

    /// The best score, which is at least `standing`, and the place of the action that gets it.
    fn choose<B: Evaluator>(
        &mut self,
        board: &B,
        actions: &[Action],
        standing: i32,
        depth: i32,
        ply: i32,
        window: Range<i32>,
    ) -> Result<(i32, usize), OutOfBudget> {
        let mut best = (standing, 0);
        for (place, &action) in actions.iter().enumerate() {
            let score = self.examine(board, action, place, depth, ply, window.start.max(best.0)..window.end)?;
            if score > best.0 {
                best = (score, place);
            }
            if score >= window.end {
                break;
            }
        }
        Ok(best)
    }
}
