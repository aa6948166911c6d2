//! Solves a game in which no position can recur, by depth-first search with memoisation.
//!
//! A position is left at its first winning move, so far fewer are visited than retrograde analysis needs. Each score
//! is a true win or loss, but its distance is only that of the win that was found.

use std::collections::HashMap;

use super::score::{WIN, shifted};
use crate::rules::board::{Action, Board};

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
        if let Some(score) = self.known_score(board) {
            return score;
        }
        let mut children: Vec<B> = board.actions().into_iter().map(|action| after(board, action)).collect();
        children.sort_by_cached_key(|child| self.known_score(child).unwrap_or_else(|| (self.guess)(child)));
        let mut best = -WIN;
        for child in &children {
            best = best.max(shifted(-self.score(child), -1));
            if best > 0 {
                break;
            }
        }
        self.scores.insert((self.key)(board), best);
        best
    }

    /// The move on which the position's score rests. It costs far less than scoring every move.
    pub fn best_move(&mut self, board: &B) -> Option<Action> {
        let score = self.score(board);
        board
            .actions()
            .into_iter()
            .find(|&action| self.known_score(&after(board, action)).is_some_and(|known| shifted(-known, -1) == score))
    }

    fn known_score(&self, board: &B) -> Option<i32> {
        self.scores.get(&(self.key)(board)).copied().or_else(|| final_score(board))
    }
}

fn after<B: Board>(board: &B, action: Action) -> B {
    let mut next = board.clone();
    next.apply(action);
    next
}

fn final_score<B: Board>(board: &B) -> Option<i32> {
    let (winner, _) = board.ending(!board.actions().is_empty())?;
    Some(winner.map_or(0, |winner| if winner == board.to_move() { WIN } else { -WIN }))
}
