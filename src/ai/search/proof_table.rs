//! Solves a game in which no position can recur, by depth-first search with memoisation.
//!
//! A position is left at its first winning move, so far fewer are visited than retrograde analysis needs. Each score
//! is a true win or loss, but its distance is only that of the win that was found.

use std::collections::HashMap;

use super::score::{WIN, shifted};
use crate::rules::board::Board;

pub struct ProofTable<B> {
    key: fn(&B) -> u64,
    /// A guess at a position's score, by which the likeliest moves are tried first.
    guess: fn(&B) -> i32,
    scores: HashMap<u64, i32>,
}

impl<B: Board> ProofTable<B> {
    pub fn new(key: fn(&B) -> u64, guess: fn(&B) -> i32) -> Self {
        Self { key, guess, scores: HashMap::new() }
    }

    pub fn positions(&self) -> usize {
        self.scores.len()
    }

    /// The score for the seat to move. The seats must alternate.
    pub fn score(&mut self, board: &B) -> i32 {
        let key = (self.key)(board);
        if let Some(&score) = self.scores.get(&key) {
            return score;
        }
        if let Some(score) = final_score(board) {
            return score;
        }
        let after = |action| {
            let mut next = board.clone();
            next.apply(action);
            next
        };
        let mut children: Vec<B> = board.actions().into_iter().map(after).collect();
        children.sort_by_cached_key(|child| {
            let known = self.scores.get(&(self.key)(child)).copied().or_else(|| final_score(child));
            known.unwrap_or_else(|| (self.guess)(child))
        });
        let mut best = -WIN;
        for child in &children {
            best = best.max(shifted(-self.score(child), -1));
            if best > 0 {
                break;
            }
        }
        self.scores.insert(key, best);
        best
    }
}

fn final_score<B: Board>(board: &B) -> Option<i32> {
    let (winner, _) = board.ending(!board.actions().is_empty())?;
    Some(winner.map_or(0, |winner| if winner == board.to_move() { WIN } else { -WIN }))
}
