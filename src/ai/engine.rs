//! What the computer can do in each game.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{
    Decision, Limits, SeededRng, Solution, SolveGoal, Strategy,
    search::{
        budget::Budget,
        multi_pv::{MultiPv, RootMove, ScoreScale},
    },
};
use crate::rules::{InformationSet, Match, Move, Options};

pub struct Engine {
    pub decide: fn(&InformationSet, Strategy, &Limits, &mut SeededRng) -> Option<Decision>,
    /// Gives `None` when it proves nothing.
    pub solve: fn(&InformationSet, SolveGoal, &Limits) -> Option<Solution>,
    /// The moves that are wanted, the best first.
    pub score_moves: fn(&InformationSet, &MultiPv, &Limits, &mut SeededRng) -> Option<Vec<RootMove>>,
    pub scale: ScoreScale,
    /// How many positions a hint or a weighing looks at.
    pub nodes: u64,
    /// `None` where no position is deep enough for a puzzle.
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

    /// How many first moves may reach the goal.
    pub(super) fn most_solutions(self) -> usize {
        if self == Self::Medium { 1 } else { 2 }
    }
}

/// How a game's puzzles are found and proved.
#[derive(Clone, Copy)]
pub struct PuzzleGenerator {
    /// One try at finding one, by playing on from a start.
    pub pose: fn(&Match, Grade, &mut SeededRng, &mut Budget) -> Option<PuzzleSpec>,
    /// The best move in a position with so many plies to go, and the mover's score, in the measure of the target.
    pub best: fn(&Options, &str, u32, &mut Budget) -> Option<(Move, i32)>,
    /// The positions that are looked at for one grade, in about half a second, before the grade below will do.
    pub patience: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleSpec {
    pub position: String,
    pub plies: u32,
    /// The score that the solver can force, which may be a win.
    pub target: i32,
    /// In a race, the steps that this gains on the rival.
    pub steps: Option<u32>,
}
