//! The Pong Hau K'i player. The game is so small that the usual search plays it perfectly.

use std::collections::HashSet;

use pathfinding::prelude::bfs_reach;

use super::{
    Aim, Limits, Solution, Verdict,
    duel::{self, Judge},
    engine::Engine,
    weighing::Scale,
};
use crate::rules::{
    Knowledge, Options, SetupError,
    board::{Action, Board},
    pong_hau_ki::Pen,
};

pub(super) const ENGINE: Engine = Engine { solve, ..duel::engine::<Pen>() };

impl Judge for Pen {
    const NODES: u64 = 20_000;
    const SCALE: Scale = Scale { unit: 100, blunder: 180, span: 700, is_race: false };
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

fn sequels(pen: &Pen) -> Vec<Pen> {
    let after = |action: Action| {
        let mut next = pen.clone();
        next.apply(action);
        next
    };
    pen.actions().into_iter().map(after).collect()
}

/// The positions that can follow `start` in which the seat to move wins, and those in which it loses.
fn decided(start: &Pen) -> [HashSet<Pen>; 2] {
    let all: Vec<Pen> = bfs_reach(start.clone(), sequels).collect();
    let [mut won, mut lost] = [HashSet::new(), HashSet::new()];
    for _ in &all {
        lost.extend(all.iter().filter(|pen| sequels(pen).iter().all(|next| won.contains(next))).cloned());
        won.extend(all.iter().filter(|pen| sequels(pen).iter().any(|next| lost.contains(next))).cloned());
    }
    [won, lost]
}

/// A search proves wins and losses, but only going through every position proves a draw.
fn solve(knowledge: &Knowledge, aim: Aim, limits: &Limits) -> Option<Solution> {
    let bout = duel::replay::<Pen>(knowledge)?;
    let (pen, [won, lost]) = (bout.board(), decided(bout.board()));
    if won.contains(pen) || lost.contains(pen) {
        return duel::solve::<Pen>(knowledge, aim, limits);
    }
    let (holds, _) = pen.actions().into_iter().zip(sequels(pen)).find(|(_, next)| !won.contains(next))?;
    Some(Solution::of(Verdict::Draw, vec![holds.into()]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai,
        rules::{State, bout::Bout, pong_hau_ki::ID, testing::*},
    };

    #[test]
    fn level_5_keeps_the_result_of_every_position_and_the_start_is_drawn() {
        let start = Pen::read("22/./11 1").unwrap();
        let [won, lost] = decided(&start);
        let all: Vec<Pen> = bfs_reach(start, sequels).collect();
        assert_eq!((all.len(), lost.len()), (56, 4));
        for (pen, seed) in all.iter().filter(|pen| !lost.contains(pen)).flat_map(|pen| [(pen, 0), (pen, 1)]) {
            let position = Bout::new(pen.clone()).position();
            let mut game = game(ID, "", Some(&position));
            let verdict = ai::solve(&game.knowledge(), Aim::default(), &Limits::default()).verdict;
            assert_eq!(verdict, if won.contains(pen) { Verdict::Win } else { Verdict::Draw });
            play_computer(&mut game, level(5), seed);
            let next = Pen::read(&text(&game)).unwrap();
            assert_eq!((won.contains(&next), lost.contains(&next)), (false, won.contains(pen)), "{position}");
        }
    }
}
