//! Two seats in each other's way: alpha-beta, which looks deepest down the moves that look best.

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
            budget::{Budget, OutOfBudget, depths},
            multi_pv,
            score::{DEEPEST, INFINITY, WIN, is_decided},
            transposition::{TranspositionEntry, TranspositionTable},
        },
    },
    rules::{Seat, games::chinese_checkers::star::HOLES},
};

/// Searches no deeper than this look at every move in full.
const FULL_WIDTH_DEPTH: u32 = 3;
// These were tuned by matches at equal work.
/// A position that looks further outside the window than the first, plus the second for each ply, is not searched.
const TRUSTED_MARGIN: [i32; 2] = [250, 90];
/// A move is searched one ply less deep for each time this that it looks worse than the best.
const GAP_A_PLY: i32 = 60;
/// The most that a move's record can add to its looks, or take from them.
const MOST_MERIT: i32 = 300;

/// A random number for each seat and hole. Those of a position's marbles make its key.
static KEYS: LazyLock<[[u64; HOLES]; 2]> = LazyLock::new(|| {
    let mut rng = SeededRng::seed_from_u64(0);
    [(); 2].map(|()| std::array::from_fn(|_| rng.next_u64()))
});
const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// A move, with the score that it has at a glance.
#[derive(Clone, Copy)]
struct ScoredMove {
    ends: FromTo,
    glance: i32,
    promise: i32,
}

/// A position in the search.
#[derive(Clone, Copy)]
struct SearchNode {
    army: Seat,
    /// Relative to the root's, which is all that one search needs.
    key: u64,
    depth: i32,
    ply: i32,
}

struct RaceSearch<'a, 'b> {
    field: SearchPosition<'a>,
    table: &'a TranspositionTable,
    budget: &'a mut Budget<'b>,
    is_selective: bool,
    /// For each seat and move, how much better than its looks it has lately proved.
    history: Vec<i16>,
    moves: Vec<FromTo>,
    /// Those of every position on the current line.
    tries: Vec<ScoredMove>,
}

/// The best of `moves`, each given with a liking that is added to its score.
pub(super) fn plan(
    field: &SearchPosition,
    army: Seat,
    moves: &[(FromTo, i32)],
    depth: u32,
    budget: &mut Budget,
) -> Option<BestMove> {
    let table = TranspositionTable::for_nodes(budget.left());
    let plans = budget.share(|thread, budget| {
        let mut search = RaceSearch::new(field, &table, budget, depth > FULL_WIDTH_DEPTH);
        search.deepen(army, moves, depths(thread, 2..=depth))
    });
    plans.into_iter().flatten().min_by_key(|plan| Reverse(plan.depth))
}

/// As [`weighing::deepen`].
pub(super) fn score_moves(
    field: &SearchPosition,
    army: Seat,
    moves: impl Iterator<Item = FromTo>,
    wanted: (usize, Option<FromTo>),
    budget: &mut Budget,
) -> Vec<(FromTo, i32)> {
    let table = TranspositionTable::for_nodes(budget.left());
    let mut search = RaceSearch::new(field, &table, budget, true);
    multi_pv::deepen(moves, wanted, 1..=DEEPEST, |ends, depth, floor| {
        let root = SearchNode { army, key: 0, depth: depth as i32, ply: 0 };
        let attempt = ScoredMove { ends, glance: search.glance(army, ends, 0), promise: 0 };
        search.examine(root, attempt, usize::from(floor > -INFINITY), 0, floor..INFINITY)
    })
}

fn code((from, to): FromTo) -> u16 {
    (from.index() << 7 | to.index()) as u16
}

impl<'a, 'b> RaceSearch<'a, 'b> {
    fn new(
        field: &SearchPosition<'a>,
        table: &'a TranspositionTable,
        budget: &'a mut Budget<'b>,
        is_selective: bool,
    ) -> Self {
        Self {
            field: field.clone(),
            table,
            budget,
            is_selective,
            history: vec![0; 2 << 14],
            moves: Vec::new(),
            tries: Vec::new(),
        }
    }

    fn deepen(&mut self, army: Seat, moves: &[(FromTo, i32)], depths: impl Iterator<Item = u32>) -> Option<BestMove> {
        let attempt =
            |&(ends, bonus): &(FromTo, i32)| ScoredMove { ends, glance: self.glance(army, ends, 0), promise: bonus };
        let mut tries: Vec<ScoredMove> = moves.iter().map(attempt).collect();
        tries.sort_by_cached_key(|attempt| Reverse(attempt.glance + attempt.promise));
        let top = tries.first()?.glance;
        let mut plan = BestMove { first: tries[0].ends, score: top, depth: 1 };
        for depth in depths {
            let (root, mut best) = (SearchNode { army, key: 0, depth: depth as i32, ply: 0 }, -INFINITY);
            for place in 0..tries.len() {
                let (attempt, bonus) = (tries[place], tries[place].promise);
                let reduction = self.reduction(root, place, top - attempt.glance) / 2;
                let Ok(score) = self.examine(root, attempt, place, reduction, best - bonus..INFINITY) else {
                    return Some(plan);
                };
                // A liking must not outweigh a quicker win.
                let liked = if is_decided(score) { score } else { score + bonus };
                if liked > best {
                    (best, plan) = (liked, BestMove { first: attempt.ends, score, depth });
                    tries[..=place].rotate_right(1);
                }
            }
            if is_decided(best) && WIN - best.abs() < depth as i32 {
                break;
            }
        }
        Some(plan)
    }

    #[inline]
    fn glance(&self, army: Seat, ends: FromTo, ply: i32) -> i32 {
        if self.field.finishes(army, army, ends) {
            WIN - ply - 1
        } else if self.field.finishes(army.rival(), army, ends) {
            ply + 1 - WIN
        } else {
            // The rival moves next, so it wins a dead heat.
            self.field.worth(army, ends) - MOVE / 2
        }
    }

    /// How much less deep to look at the move in `place`, which looks worse than the best by `gap`.
    fn reduction(&self, node: SearchNode, place: usize, gap: i32) -> i32 {
        if !self.is_selective || place == 0 {
            return 0;
        }
        let lateness = ((place as u32 + 1).pow(2).ilog2() * (node.depth as u32).pow(2).ilog2()) as i32;
        (6 * lateness + 64 * gap.min(4 * MOVE) / GAP_A_PLY) / 64
    }

    /// The move's score, with the cheapest searches that show it to be no better tried first.
    fn examine(
        &mut self,
        node: SearchNode,
        attempt: ScoredMove,
        place: usize,
        reduction: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        let narrow = window.start..window.start + 1;
        if reduction > 0 {
            let score = self.after(node, attempt, reduction, narrow.clone())?;
            if score <= window.start {
                return Ok(score);
            }
        }
        if place > 0 && narrow != window {
            let score = self.after(node, attempt, 0, narrow)?;
            if score <= window.start || score >= window.end {
                return Ok(score);
            }
        }
        self.after(node, attempt, 0, window)
    }

    fn after(
        &mut self,
        node: SearchNode,
        attempt: ScoredMove,
        reduction: i32,
        window: Range<i32>,
    ) -> Result<i32, OutOfBudget> {
        let (SearchNode { army, key, depth, ply }, (from, to)) = (node, attempt.ends);
        if depth - reduction <= 1 || is_decided(attempt.glance) {
            return Ok(attempt.glance);
        }
        let keys = &KEYS[army.index()];
        let key = key ^ keys[from.index()] ^ keys[to.index()] ^ TURN_KEY;
        self.field.shift(army, (from, to));
        let score = self.visit(
            SearchNode { army: army.rival(), key, depth: depth - reduction - 1, ply: ply + 1 },
            -window.end..-window.start,
        );
        self.field.shift(army, (to, from));
        Ok(-score?)
    }

    fn visit(&mut self, node: SearchNode, window: Range<i32>) -> Result<i32, OutOfBudget> {
        let SearchNode { army, key, depth, ply } = node;
        let known = if depth > 1 { self.table.get(key, ply) } else { None };
        if let Some(score) = known.and_then(|known| known.settles(depth, window.clone())) {
            return Ok(score);
        }
        self.budget.visit()?;
        self.moves.clear();
        self.field.list_moves(army, 0, &mut self.moves);
        if self.moves.is_empty() {
            // A seat that must pass is walled in, and so far behind that one move's worth is no matter.
            return Ok(self.field.lead(army, |seat| self.field.to_go(seat, Tempo::of(seat == army))));
        }
        let margin = match depth {
            1 => 0,
            _ if self.is_selective && window.len() == 1 => TRUSTED_MARGIN[0] + TRUSTED_MARGIN[1] * depth,
            _ => 2 * INFINITY,
        };
        let (first, mut top) = (self.tries.len(), -INFINITY);
        for &ends in &self.moves {
            let glance = self.glance(army, ends, ply);
            top = top.max(glance);
            if glance - margin >= window.end || glance == WIN - ply - 1 {
                self.tries.truncate(first);
                return Ok(glance);
            }
            if depth > 1 {
                let is_known = known.is_some_and(|known| known.best == code(ends));
                let history_score =
                    if is_known { INFINITY } else { self.history[army.index() << 14 | usize::from(code(ends))].into() };
                self.tries.push(ScoredMove { ends, glance, promise: glance + history_score });
            }
        }
        let score =
            if depth == 1 || top + margin <= window.start { Ok(top) } else { self.choose(node, first, top, window) };
        self.tries.truncate(first);
        score
    }

    /// The score of the best of the tries from `first` on.
    fn choose(&mut self, node: SearchNode, first: usize, top: i32, window: Range<i32>) -> Result<i32, OutOfBudget> {
        let (mut best, mut best_place) = (-INFINITY, 0);

        for place in 0..self.tries.len() - first {
            // Most positions need only their first move, so the rest are sorted only then.
            let rest = &mut self.tries[first + place..];
            match place {
                0 => rest.swap(0, (0..rest.len()).max_by_key(|&at| rest[at].promise).unwrap_or(0)),
                1 => rest.sort_unstable_by_key(|attempt| (Reverse(attempt.promise), attempt.ends)),
                _ => {}
            }
            let attempt = rest[0];
            let reduction = self.reduction(node, place, (top - attempt.promise).max(0));
            let score = self.examine(node, attempt, place, reduction, window.start.max(best)..window.end)?;

            if score > best {
                (best, best_place) = (score, place);
            }
            if best >= window.end {
                break;
            }
        }
        if best > window.start {
            for (place, attempt) in self.tries[first..=first + best_place].iter().enumerate() {
                let history_score = &mut self.history[node.army.index() << 14 | usize::from(code(attempt.ends))];
                let aim = if place == best_place { MOST_MERIT } else { -MOST_MERIT };
                *history_score += ((aim - i32::from(*history_score)) * node.depth.min(8) / 32) as i16;
            }
        }
        self.table.put(
            node.key,
            node.ply,
            TranspositionEntry::new(best, window, node.depth, code(self.tries[first + best_place].ends)),
        );
        Ok(best)
    }
}
