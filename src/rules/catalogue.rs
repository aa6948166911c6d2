//! The list of games.

use super::{Game, SetupError, chinese_checkers::ChineseCheckers};

pub const GAMES: &[&dyn Game] = &[&ChineseCheckers];

pub fn find(id: &str) -> Result<&'static dyn Game, SetupError> {
    let found = GAMES.iter().find(|game| game.about().id.eq_ignore_ascii_case(id.trim()));
    found.copied().ok_or_else(|| SetupError::UnknownGame {
        given: id.to_owned(),
        valid: GAMES.iter().map(|game| game.about().id).collect::<Vec<_>>().join(", "),
    })
}
