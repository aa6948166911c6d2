//! The interface of a game's engine: choosing moves, solving, scoring moves and generating puzzles.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{
    Decision, Limits, SeededRng, Solution, SolveGoal,
    decision::MovePolicy,
    search::{
        budget::Budget,
        multi_pv::{MultiPv, RootMove, ScoreScale},
    },
};
use crate::rules::{InformationSet, Match, Move};

pub struct Engine {
    pub decide: fn(&InformationSet, MovePolicy, &Limits, &mut SeededRng) -> Option<Decision>,
    /// The solver. Returns `None` when it proves nothing.
    pub solve: fn(&InformationSet, SolveGoal, &Limits) -> Option<Solution>,
    /// Multi-PV search: scores the requested root moves, best first.
    pub score_moves: fn(&InformationSet, &MultiPv, &Limits, &mut SeededRng) -> Option<Vec<RootMove>>,
    pub scale: ScoreScale,
    /// The node budget of a hint or a multi-PV search.
    pub nodes: u64,
    /// The puzzle generator, or `None` if the game is too shallow for puzzles.
    pub generator: Option<PuzzleGenerator>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The most first moves that may solve a puzzle of this grade.
    pub(super) fn max_solutions(self) -> usize {
        if self == Self::Medium { 1 } else { 2 }
    }
}

/// The functions that generate and verify a game's puzzles.
#[derive(Clone, Copy)]
pub struct PuzzleGenerator {
    /// Makes one attempt to generate a puzzle, by playing on from a starting position.
    pub generate: fn(&Match, Grade, &mut SeededRng, &mut Budget) -> Option<PuzzleSpec>,
    /// Finds the best move with the given number of plies left, and the mover's score in the target's units.
    pub best_move: fn(&Match, u32, &mut Budget) -> Option<(Move, i32)>,
    /// The node budget for one grade, about half a second, before falling back to the grade below.
    pub nodes_per_grade: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleSpec {
    pub position: String,
    pub plies: u32,
    /// The score that the solver can force, which may be a win.
    pub target: i32,
    /// In a race, the steps that the solution gains on the opponent.
    pub steps: Option<u32>,
}
