//! The kinds of player, human or computer, and their names in text.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Character, Level, Strategy};

/// The controller of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Strategy),
}

impl Player {
    pub const fn level(number: u8) -> Self {
        Self::Computer(Strategy::Level(Level::nearest(number)))
    }

    pub const fn of(character: Character) -> Self {
        Self::Computer(Strategy::Character(character))
    }

    pub fn character(self) -> Option<Character> {
        if let Self::Computer(Strategy::Character(character)) = self { Some(character) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let strategies = [Strategy::Random, Strategy::Greedy].into_iter().chain(Level::ALL.map(Strategy::Level));
        std::iter::once(Self::Human).chain(strategies.map(Self::Computer)).chain(Character::all().map(Self::of))
    }

    /// Describes the player in English, as a record stores it.
    pub fn description(self) -> String {
        match self {
            Self::Human => "Person".to_owned(),
            Self::Computer(Strategy::Level(level)) => format!("Computer, level {level}"),
            Self::Computer(Strategy::Character(character)) => character.name().to_string(),
            Self::Computer(_) => format!("Computer, {self}"),
        }
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|player| player.to_string().eq_ignore_ascii_case(text))
            .ok_or("the players are human, random, greedy, level1, level2, level3, level4, level5 and the characters that `folkboard-cli opponents` lists")
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(Strategy::Random) => f.pad("random"),
            Self::Computer(Strategy::Greedy) => f.pad("greedy"),
            Self::Computer(Strategy::Level(level)) => f.pad(&format!("level{level}")),
            Self::Computer(Strategy::Character(character)) => f.pad(character.id()),
        }
    }
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
