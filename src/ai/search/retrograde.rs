//! Retrograde analysis of every position that can be reached from a start.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use super::score::{WIN, shifted};
use crate::rules::{Seat, board::Board};

/// The score of each position for its seat to move: a win or a loss with its distance, or 0 for a draw.
pub struct Tablebase<B> {
    /// Gives the same key to positions that play the same, such as mirror images.
    key: fn(&B) -> u64,
    /// In the order of their keys.
    scores: Vec<(u64, i32)>,
}

/// The positions that can be reached, by index, and the moves between them.
#[derive(Default)]
struct GameGraph {
    keys: Vec<u64>,
    movers: Vec<Seat>,
    /// A win or a loss where the game has ended, and 0 elsewhere.
    scores: Vec<i32>,
    move_counts: Vec<u16>,
    /// The position after each move, listed position by position.
    successors: Vec<u32>,
}

impl GameGraph {
    /// Breadth-first search. `None` if there are more than `max_positions`.
    fn explore<B: Board>(start: B, key: fn(&B) -> u64, max_positions: usize) -> Option<Self> {
        let mut graph = Self { keys: vec![key(&start)], ..Self::default() };
        let mut indices: HashMap<u64, u32> = [(key(&start), 0)].into();
        let mut queue = VecDeque::from([start]);
        while let Some(board) = queue.pop_front() {
            let mut actions = board.actions();
            let ending = board.ending(!actions.is_empty());
            if ending.is_some() {
                actions.clear();
            }
            for &action in &actions {
                let mut next = board.clone();
                next.apply(action);
                let index = match indices.entry(key(&next)) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        graph.keys.push(*new.key());
                        queue.push_back(next);
                        *new.insert(graph.keys.len() as u32 - 1)
                    }
                };
                graph.successors.push(index);
            }
            let winner = ending.and_then(|(winner, _)| winner);
            graph.scores.push(winner.map_or(0, |winner| if winner == board.to_move() { WIN } else { -WIN }));
            graph.movers.push(board.to_move());
            graph.move_counts.push(actions.len() as u16);
            if graph.keys.len() > max_positions {
                return None;
            }
        }
        Some(graph)
    }

    /// The position before each move, by counting sort. Those of position `i` are at `starts[i]..starts[i + 1]`.
    fn predecessors(&self) -> (Vec<u32>, Vec<u32>) {
        let mut starts = vec![0_u32; self.keys.len() + 1];
        for &after in &self.successors {
            starts[after as usize] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut predecessors = vec![0; self.successors.len()];
        let befores =
            (0..).zip(&self.move_counts).flat_map(|(before, &count)| std::iter::repeat_n(before, count.into()));
        for (before, &after) in befores.zip(&self.successors) {
            starts[after as usize] -= 1;
            predecessors[starts[after as usize] as usize] = before;
        }
        (starts, predecessors)
    }
}

impl<B: Board> Tablebase<B> {
    /// Solves the game. `None` if it has more than `max_positions`.
    pub fn new(start: B, key: fn(&B) -> u64, max_positions: usize) -> Option<Self> {
        let graph = GameGraph::explore(start, key, max_positions)?;
        let (starts, predecessors) = graph.predecessors();
        let GameGraph { keys, movers, mut scores, move_counts: mut unrefuted, successors } = graph;
        drop(successors);
        // Breadth first from the endings, so that a win gets its shortest distance and a loss its longest.
        let mut queue: VecDeque<usize> = (0..scores.len()).filter(|&index| scores[index] != 0).collect();
        while let Some(after) = queue.pop_front() {
            for before in predecessors[starts[after] as usize..starts[after + 1] as usize].iter().map(|&it| it as usize)
            {
                let score = if movers[before] == movers[after] { scores[after] } else { -scores[after] };
                unrefuted[before] -= 1;
                if scores[before] == 0 && (score > 0 || unrefuted[before] == 0) {
                    scores[before] = shifted(score, -1);
                    queue.push_back(before);
                }
            }
        }
        drop(predecessors);
        let mut scores: Vec<(u64, i32)> = keys.into_iter().zip(scores).collect();
        scores.sort_unstable();
        Some(Self { key, scores })
    }

    pub fn score(&self, board: &B) -> Option<i32> {
        let index = self.scores.binary_search_by_key(&(self.key)(board), |&(key, _)| key).ok()?;
        Some(self.scores[index].1)
    }

    #[cfg(test)]
    pub fn positions(&self) -> usize {
        self.scores.len()
    }
}
