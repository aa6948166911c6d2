//! Retrograde analysis of every position that can be reached from a start, for any game whose seats alternate.

use std::collections::{HashMap, VecDeque};

use super::score::{WIN, shifted};
use crate::rules::board::Board;

/// The score of each position for its seat to move: a win or a loss with its distance, or 0 for a draw.
pub struct Tablebase<B>(HashMap<B, i32>);

impl<B: Board + Eq> Tablebase<B> {
    /// Solves the game. `None` if it has more than `max_positions`.
    pub fn new(start: B, max_positions: usize) -> Option<Self> {
        let mut indices: HashMap<B, u32> = [(start.clone(), 0)].into();
        let mut boards = vec![start];
        // Each move, as the index of the position after it and of the one before.
        let mut moves: Vec<(u32, u32)> = Vec::new();
        let mut scores: Vec<i32> = Vec::new();
        // For each position, its moves that are not yet known to lose.
        let mut unrefuted: Vec<usize> = Vec::new();
        while let Some(board) = boards.get(scores.len()).cloned() {
            let actions = board.actions();
            let ending = board.ending(!actions.is_empty());
            for &action in actions.iter().filter(|_| ending.is_none()) {
                let mut next = board.clone();
                next.apply(action);
                let after = *indices.entry(next).or_insert_with_key(|new| {
                    boards.push(new.clone());
                    boards.len() as u32 - 1
                });
                moves.push((after, scores.len() as u32));
            }
            let winner = ending.and_then(|(winner, _)| winner);
            scores.push(winner.map_or(0, |winner| if winner == board.to_move() { WIN } else { -WIN }));
            unrefuted.push(actions.len());
            if boards.len() > max_positions {
                return None;
            }
        }
        drop(indices);
        moves.sort_unstable();
        // Breadth first from the endings, so that a win gets its shortest distance and a loss its longest.
        let mut queue: VecDeque<usize> = (0..scores.len()).filter(|&index| scores[index] != 0).collect();
        while let Some(after) = queue.pop_front() {
            let first = moves.partition_point(|&(to, _)| (to as usize) < after);
            for before in moves[first..].iter().take_while(|&&(to, _)| to as usize == after).map(|&(_, it)| it as usize)
            {
                unrefuted[before] -= 1;
                if scores[before] == 0 && (scores[after] < 0 || unrefuted[before] == 0) {
                    scores[before] = shifted(-scores[after], -1);
                    queue.push_back(before);
                }
            }
        }
        Some(Self(boards.into_iter().zip(scores).collect()))
    }

    pub fn score(&self, board: &B) -> Option<i32> {
        self.0.get(board).copied()
    }
}
