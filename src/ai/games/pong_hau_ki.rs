//! The Pong Hau K'i player. The game is so small that the usual search plays it perfectly.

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

fn sequels(pen: &Position) -> Vec<Position> {
    let after = |action: Action| {
        let mut next = pen.clone();
        next.apply(action);
        next
    };
    pen.actions().into_iter().map(after).collect()
}

/// The positions that can follow `start` in which the seat to move wins, and those in which it loses.
fn decided(start: &Position) -> [HashSet<Position>; 2] {
    let all: Vec<Position> = bfs_reach(start.clone(), sequels).collect();
    let [mut won, mut lost] = [HashSet::new(), HashSet::new()];
    for _ in &all {
        lost.extend(all.iter().filter(|pen| sequels(pen).iter().all(|next| won.contains(next))).cloned());
        won.extend(all.iter().filter(|pen| sequels(pen).iter().any(|next| lost.contains(next))).cloned());
    }
    [won, lost]
}

/// A search proves wins and losses, but only going through every position proves a draw.
fn solve(info_set: &InformationSet, aim: SolveGoal, limits: &Limits) -> Option<Solution> {
    let board_state = evaluator::replay::<Position>(info_set)?;
    let (pen, [won, lost]) = (board_state.board(), decided(board_state.board()));
    if won.contains(pen) || lost.contains(pen) {
        return alpha_beta::solve::<Position>(info_set, aim, limits);
    }
    let (holds, _) = pen.actions().into_iter().zip(sequels(pen)).find(|(_, next)| !won.contains(next))?;
    Some(Solution::of(Verdict::Draw, vec![holds.into()]))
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
        let [won, lost] = decided(&start);
        let all: Vec<Position> = bfs_reach(start, sequels).collect();
        assert_eq!((all.len(), lost.len()), (56, 4));
        for (pen, seed) in all.iter().filter(|pen| !lost.contains(pen)).flat_map(|pen| [(pen, 0), (pen, 1)]) {
            let position = BoardState::new(pen.clone()).position();
            let mut game = game(ID, "", Some(&position));
            let verdict = ai::solve(&game.information_set(), SolveGoal::default(), &Limits::default()).verdict;
            assert_eq!(verdict, if won.contains(pen) { Verdict::Win } else { Verdict::Draw });
            play_computer(&mut game, level(5), seed);
            let next = Position::read(&text(&game)).unwrap();
            assert_eq!((won.contains(&next), lost.contains(&next)), (false, won.contains(pen)), "{position}");
        }
    }
}
