//! How each level goes about a game with unknown ranks.

use crate::ai::Level;

pub(super) struct SamplingSettings {
    /// For how many plies it remembers what a battle showed.
    pub memory: usize,
    /// It knows where people usually put each rank, and that an uncertain move also teaches something.
    pub is_seasoned: bool,
    /// It makes for the flag, and minds who comes near its own.
    pub hunts: bool,
    pub stages: &'static [SamplingRound],
}

pub(super) struct SamplingRound {
    pub depth: u32,
    /// How many of the best moves so far it looks at.
    pub moves: usize,
    pub most_guesses: usize,
}

const fn stage(depth: u32, moves: usize) -> SamplingRound {
    SamplingRound { depth, moves, most_guesses: 400 }
}

const GLANCE: SamplingRound = stage(1, usize::MAX);

impl SamplingSettings {
    pub fn of(level: Level) -> Self {
        let stages = const { &[GLANCE, stage(2, 12), stage(3, 5)] };
        let plain = Self { memory: 14, is_seasoned: false, hunts: false, stages };
        match level.number() {
            1 => Self { memory: 0, stages: &[SamplingRound { most_guesses: 1, ..GLANCE }], ..plain },
            2 => Self { memory: 4, stages: &[SamplingRound { most_guesses: 2, ..GLANCE }], ..plain },
            3 => plain,
            4 => Self { memory: 36, is_seasoned: true, ..plain },
            _ => Self { memory: usize::MAX, is_seasoned: true, hunts: true, stages },
        }
    }
}
