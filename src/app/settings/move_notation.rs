//! The choice of how xiangqi's moves are written.

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::{i18n::Language, rules::relative::Script};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveNotation {
    Coordinates,
    Wxf,
    Chinese,
}

impl MoveNotation {
    pub const ALL: [Self; 3] = [Self::Coordinates, Self::Wxf, Self::Chinese];

    /// The same move in each, which says more than their names do.
    pub fn example(self) -> &'static str {
        match self {
            Self::Coordinates => "h3-e3",
            Self::Wxf => "C2=5",
            Self::Chinese => "炮二平五",
        }
    }

    pub fn script(self) -> Option<Script> {
        match self {
            Self::Coordinates => None,
            Self::Wxf => Some(Script::Wxf),
            Self::Chinese => Some(Script::Chinese),
        }
    }
}

impl Settings {
    /// The chosen notation, or else the one that readers of `language` expect.
    pub fn move_notation(&self, language: Language) -> MoveNotation {
        let usual = if language == Language::Chinese { MoveNotation::Chinese } else { MoveNotation::Coordinates };
        self.move_notation.unwrap_or(usual)
    }
}
