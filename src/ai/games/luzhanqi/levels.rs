//! Each level's settings for playing with hidden ranks.

use crate::ai::Level;

pub(super) struct SamplingSettings {
    /// The number of plies for which the result of a battle is remembered.
    pub memory: usize,
    /// Whether to use a prior on where people set up each rank, and an exploration bonus for uncertain moves.
    pub is_experienced: bool,
    /// Whether to score pressure on the enemy's flag and on its own.
    pub scores_flag_pressure: bool,
    pub rounds: &'static [SamplingRound],
}

pub(super) struct SamplingRound {
    pub depth: u32,
    /// How many of the best moves so far this round searches.
    pub moves: usize,
    pub max_samples: usize,
}

const fn round(depth: u32, moves: usize) -> SamplingRound {
    SamplingRound { depth, moves, max_samples: 400 }
}

const FIRST_ROUND: SamplingRound = round(1, usize::MAX);

impl SamplingSettings {
    pub fn of(level: Level) -> Self {
        let rounds = const { &[FIRST_ROUND, round(2, 12), round(3, 5)] };
        let base = Self { memory: 14, is_experienced: false, scores_flag_pressure: false, rounds };
        match level.number() {
            1 => Self { memory: 0, rounds: &[SamplingRound { max_samples: 1, ..FIRST_ROUND }], ..base },
            2 => Self { memory: 4, rounds: &[SamplingRound { max_samples: 2, ..FIRST_ROUND }], ..base },
            3 => base,
            4 => Self { memory: 36, is_experienced: true, ..base },
            _ => Self { memory: usize::MAX, is_experienced: true, scores_flag_pressure: true, rounds },
        }
    }
}
