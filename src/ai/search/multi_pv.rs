//! Scores for several moves of one position, which hints, reviews and the analysis board are made from.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{
    budget::OutOfBudget,
    score::{INFINITY, is_decided},
};
use crate::rules::Move;

/// The moves whose scores are wanted: the best few, and perhaps one more however bad it is.
pub struct MultiPv {
    pub best: usize,
    pub also: Option<Move>,
}

/// A move, and its score for the mover.
pub type RootMove = (Move, i32);

/// What a game's scores mean to a person.
#[derive(Clone, Copy)]
pub struct ScoreScale {
    /// The score of a piece, or in a race, of a move.
    pub unit: i32,
    /// Giving this much away from a level position is a blunder.
    pub blunder: i32,
    /// A lead that nearly decides a game. Beyond it, further gains and losses matter less and less.
    pub span: i32,
    /// A win or a loss that comes into sight is only a lead that has been counted out.
    pub is_race: bool,
}

impl ScoreScale {
    /// From -1 for a loss to 1 for a win.
    pub fn advantage(self, score: i32) -> f32 {
        (score as f32 / self.span as f32).tanh()
    }

    pub fn felt(self, score: i32) -> f32 {
        let spans = if is_decided(score) { 20.0 * score.signum() as f32 } else { score as f32 / self.span as f32 };
        self.span as f32 * spans.asinh()
    }
}

/// Keeps the `best` of `scored`, and `also`. Among equals the earlier stays first.
pub fn shortlist<M: PartialEq>(scored: &mut Vec<(M, i32)>, best: usize, also: Option<&M>) {
    scored.sort_by_cached_key(|&(_, score)| Reverse(score));
    let mut places = 0..;
    scored.retain(|(candidate, _)| places.next() < Some(best) || Some(candidate) == also);
}

/// The shortlist from the last of `depths` that the budget allowed in full.
/// `score` is given a move, a depth and a floor, at or below which it need not be exact.
pub fn deepen<M: Copy + PartialEq>(
    moves: impl IntoIterator<Item = M>,
    (best, also): (usize, Option<M>),
    depths: RangeInclusive<u32>,
    mut score: impl FnMut(M, u32, i32) -> Result<i32, OutOfBudget>,
) -> Vec<(M, i32)> {
    let mut scored: Vec<(M, i32)> = moves.into_iter().map(|candidate| (candidate, 0)).collect();
    let mut round = |scored: &[(M, i32)], depth: u32| {
        let mut next: Vec<(M, i32)> = Vec::new();
        for &(candidate, _) in scored {
            let floor = next.get(best - 1).filter(|_| Some(candidate) != also).map_or(-INFINITY, |&(_, last)| last);
            let score = score(candidate, depth, floor)?;
            next.insert(next.partition_point(|&(_, other)| other >= score), (candidate, score));
        }
        Ok::<_, OutOfBudget>(next)
    };
    for depth in depths {
        let Ok(deeper) = round(&scored, depth) else { break };
        scored = deeper;
    }
    shortlist(&mut scored, best, also.as_ref());
    scored
}
