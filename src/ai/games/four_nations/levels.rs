//! What each level remembers and looks out for.

use crate::ai::Level;

pub(super) struct Skills {
    /// The number of plies for which the result of a battle is remembered.
    pub memory: usize,
    /// Whether it knows how people set up, and weighs the odds in battles between two unknown pieces.
    pub is_experienced: bool,
    /// The weight of the enemies' attacks on the next turn.
    pub caution: f32,
    /// Whether it sees recaptures, and its own team's next attacks.
    pub combines: bool,
    /// The weights of the danger to its own flag and to its partner's.
    pub defence: [f32; 2],
    /// The largest random bonus added to a move's score.
    pub noise: i32,
}

impl Skills {
    pub fn of(level: Level) -> Self {
        let novice =
            Self { memory: 0, is_experienced: false, caution: 0.0, combines: false, defence: [0.0; 2], noise: 160 };
        let expert = Self {
            memory: usize::MAX,
            is_experienced: true,
            caution: 0.8,
            combines: true,
            defence: [1.3, 0.9],
            noise: 4,
        };
        match level.number() {
            1 => novice,
            2 => Self { memory: 4, defence: [0.3, 0.0], noise: 100, ..novice },
            3 => Self { memory: 12, caution: 0.3, defence: [0.6, 0.3], noise: 60, ..novice },
            4 => Self { memory: 48, is_experienced: false, noise: 25, ..expert },
            _ => expert,
        }
    }
}
