//! Multi-PV search: scores for several root moves, used by hints, reviews and the analysis board.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{
    budget::OutOfBudget,
    score::{INFINITY, is_decided},
};
use crate::rules::Move;

/// The root moves to score: the `best` few, and optionally one more (`also`) however bad it is.
pub struct MultiPv {
    pub best: usize,
    pub also: Option<Move>,
}

/// A move, and its score for the mover.
pub type RootMove = (Move, i32);

/// The scale of a game's scores, for presenting them to a person.
#[derive(Clone, Copy)]
pub struct ScoreScale {
    /// The score of a piece, or in a race, of a move.
    pub unit: i32,
    /// The loss of score that counts as a blunder in an even position.
    pub blunder: i32,
    /// A lead that nearly decides a game. Beyond it, further gains and losses matter less and less.
    pub span: i32,
    /// Whether the game is a race, where a forced win or loss is only an existing lead searched to the end.
    pub is_race: bool,
}

impl ScoreScale {
    /// Compresses a score so that differences count for less in a lopsided position.
    pub fn compress(self, score: i32) -> f32 {
        let spans = if is_decided(score) { 20.0 * score.signum() as f32 } else { score as f32 / self.span as f32 };
        self.span as f32 * spans.asinh()
    }
}

/// Sorts `scored` and keeps its `best` highest moves, and `also`. The sort is stable.
pub fn shortlist<M: PartialEq>(scored: &mut Vec<(M, i32)>, best: usize, also: Option<&M>) {
    scored.sort_by_cached_key(|&(_, score)| Reverse(score));
    let mut ranks = 0..;
    scored.retain(|(candidate, _)| ranks.next() < Some(best) || Some(candidate) == also);
}

/// Multi-PV iterative deepening. Returns the shortlist from the last depth completed within the budget.
/// `score` takes a move, a depth and alpha. At or below alpha it may return an upper bound.
pub fn iterative_deepening<M: Copy + PartialEq>(
    moves: impl IntoIterator<Item = M>,
    (best, also): (usize, Option<M>),
    depths: RangeInclusive<u32>,
    mut score: impl FnMut(M, u32, i32) -> Result<i32, OutOfBudget>,
) -> Vec<(M, i32)> {
    let mut scored: Vec<(M, i32)> = moves.into_iter().map(|candidate| (candidate, 0)).collect();
    let mut search_depth = |scored: &[(M, i32)], depth: u32| {
        let mut next: Vec<(M, i32)> = Vec::new();
        for &(candidate, _) in scored {
            let alpha = next.get(best - 1).filter(|_| Some(candidate) != also).map_or(-INFINITY, |&(_, last)| last);
            let score = score(candidate, depth, alpha)?;
            next.insert(next.partition_point(|&(_, other)| other >= score), (candidate, score));
        }
        Ok::<_, OutOfBudget>(next)
    };
    for depth in depths {
        let Ok(deeper) = search_depth(&scored, depth) else { break };
        scored = deeper;
    }
    shortlist(&mut scored, best, also.as_ref());
    scored
}
