//! The Pong Hau K'i engine. The game is so small that the shared alpha-beta search plays it perfectly.

use std::collections::HashSet;

use pathfinding::prelude::bfs_reach;

use crate::{
    ai::{
        Limits, Solution, SolveGoal, Verdict,
        alpha_beta::{
            self,
            evaluator::{self, Evaluator},
        },
        engine::Engine,
        search::multi_pv::ScoreScale,
    },
    rules::{
        InformationSet, Options, SetupError,
        board::{Action, Board},
        games::pong_hau_ki::Position,
    },
};

pub const ENGINE: Engine = Engine { solve, ..alpha_beta::engine::<Position>() };

impl Evaluator for Position {
    const NODES: u64 = 20_000;
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 180, span: 700, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = None;

    fn read(_: &Options, position: &str) -> Result<Self, SetupError> {
        Self::read(position)
    }

    fn material(&self) -> i32 {
        0
    }

    fn evaluate(&self) -> i32 {
        0
    }

    fn gain(&self, _: Action) -> i32 {
        0
    }
}

fn successors(board: &Position) -> Vec<Position> {
    let after = |action: Action| {
        let mut next = board.clone();
        next.apply(action);
        next
    };
    board.actions().into_iter().map(after).collect()
}

/// Retrograde analysis of the positions reachable from `start`: the wins and the losses for the seat to move.
fn wins_and_losses(start: &Position) -> [HashSet<Position>; 2] {
    let all: Vec<Position> = bfs_reach(start.clone(), successors).collect();
    let mut won: HashSet<Position> = HashSet::new();
    let mut lost: HashSet<Position> = HashSet::new();
    for _ in &all {
        lost.extend(all.iter().filter(|board| successors(board).iter().all(|next| won.contains(next))).cloned());
        won.extend(all.iter().filter(|board| successors(board).iter().any(|next| lost.contains(next))).cloned());
    }
    [won, lost]
}

/// Solves a position. Alpha-beta proves wins and losses, but only retrograde analysis proves a draw.
fn solve(info_set: &InformationSet, goal: SolveGoal, limits: &Limits) -> Option<Solution> {
    let board_state = evaluator::replay::<Position>(info_set)?;
    let board = board_state.board();
    let [won, lost] = wins_and_losses(board);
    if won.contains(board) || lost.contains(board) {
        return alpha_beta::solve::<Position>(info_set, goal, limits);
    }
    let (drawing_move, _) = board.actions().into_iter().zip(successors(board)).find(|(_, next)| !won.contains(next))?;
    Some(Solution::of(Verdict::Draw, vec![drawing_move.into()]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai,
        rules::{GameState, board_state::BoardState, games::pong_hau_ki::ID, testing::*},
    };

    #[test]
    fn level_5_keeps_the_result_of_every_position_and_the_start_is_drawn() {
        let start = Position::read("22/./11 1").unwrap();
        let [won, lost] = wins_and_losses(&start);
        let all: Vec<Position> = bfs_reach(start, successors).collect();
        assert_eq!((all.len(), lost.len()), (56, 4));
        for (board, seed) in all.iter().filter(|board| !lost.contains(board)).flat_map(|board| [(board, 0), (board, 1)])
        {
            let position = BoardState::new(board.clone()).position();
            let mut game = game(ID, "", Some(&position));
            let verdict = ai::solve(&game.information_set(), SolveGoal::default(), &Limits::default()).verdict;
            assert_eq!(verdict, if won.contains(board) { Verdict::Win } else { Verdict::Draw });
            play_computer(&mut game, level(5), seed);
            let next = Position::read(&text(&game)).unwrap();
            assert_eq!((won.contains(&next), lost.contains(&next)), (false, won.contains(board)), "{position}");
        }
    }
}
