//! The computer's difficulty levels.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level with this number, clamped to the valid range.
    pub const fn nearest(number: u8) -> Self {
        Self(match number {
            0 => 1,
            1..=5 => number,
            _ => 5,
        })
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|level| level.to_string() == text).ok_or("the levels are 1, 2, 3, 4 and 5")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
