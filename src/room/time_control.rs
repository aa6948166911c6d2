//! How much time the seats have, and its text: `5+3`, `30s`, `3d` or `30s computer`.

use std::{fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    i18n::{Phrase, quoted},
    rules::notation::plain_text,
};

const UNITS: [(char, u32); 4] = [('d', 86_400), ('h', 3_600), ('m', 60), ('s', 1)];

const LONGEST_GAME_MINUTES: u32 = 180;
const LONGEST_INCREMENT_SECONDS: u32 = 180;
const LONGEST_MOVE_SECONDS: u32 = 14 * 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum TimeControl {
    /// Fischer timing: seconds for the whole game, and seconds that each move adds.
    Increment { base: u32, increment: u32 },
    /// Seconds for each move. After them the seat loses, unless the computer moves for it.
    PerMove { seconds: u32, computer_moves: bool },
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", self.phrase())]
pub struct BadTimeControl(String);

impl BadTimeControl {
    pub fn phrase(&self) -> Phrase {
        phrase!("clock-bad", given = quoted(&self.0))
    }
}

impl TimeControl {
    /// What each seat starts with.
    pub fn initial(self) -> Duration {
        let (Self::Increment { base: seconds, .. } | Self::PerMove { seconds, .. }) = self;
        Duration::from_secs(seconds.into())
    }

    /// Whether it allows an hour or more for a move, so that nobody is expected to stay.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::PerMove { seconds: 3_600.., .. })
    }

    fn read(text: &str) -> Option<Self> {
        if let Some((minutes, increment)) = text.split_once('+') {
            let base = (minutes.parse::<f64>().ok()? * 60.0).round() as u32;
            let increment = increment.parse().ok().filter(|&seconds| seconds <= LONGEST_INCREMENT_SECONDS)?;
            return (1..=LONGEST_GAME_MINUTES * 60).contains(&base).then_some(Self::Increment { base, increment });
        }
        let (time, computer_moves) = text.strip_suffix("computer").map_or((text, false), |time| (time, true));
        let (count, unit) = UNITS.iter().find_map(|&(letter, unit)| Some((time.strip_suffix(letter)?, unit)))?;
        let seconds = count.parse::<u32>().ok()?.checked_mul(unit)?;
        (1..=LONGEST_MOVE_SECONDS).contains(&seconds).then_some(Self::PerMove { seconds, computer_moves })
    }
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let plain = plain_text(text).to_lowercase();
        let words: Vec<&str> = plain.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        // Spaces may go, but not from between two numbers: `1 5s` is not fifteen seconds.
        let is_digit = |character: char| character.is_ascii_digit();
        let splits_number = words.windows(2).any(|pair| pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit));
        Self::read(&words.concat()).filter(|_| !splits_number).ok_or_else(|| BadTimeControl(text.to_owned()))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Increment { base, increment } => {
                let minutes = (f64::from(base) / 60.0 * 1000.0).round() / 1000.0;
                write!(f, "{minutes}+{increment}")
            }
            Self::PerMove { seconds, computer_moves } => {
                let (letter, unit) = UNITS.into_iter().find(|(_, unit)| seconds % unit == 0).unwrap_or(('s', 1));
                write!(f, "{}{letter}{}", seconds / unit, if computer_moves { " computer" } else { "" })
            }
        }
    }
}

impl TryFrom<String> for TimeControl {
    type Error = BadTimeControl;

    fn try_from(text: String) -> Result<Self, BadTimeControl> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}
