//! The list of games.

use super::{GameRules, SetupError};

pub const GAMES: &[&dyn GameRules] = game_list!("rules");

pub fn find(id: &str) -> Result<&'static dyn GameRules, SetupError> {
    let found = GAMES.iter().find(|game| game.info().id.eq_ignore_ascii_case(id.trim()));
    found.copied().ok_or_else(|| SetupError::UnknownGame {
        given: id.to_owned(),
        valid: GAMES.iter().map(|game| game.info().id).collect::<Vec<_>>().join(", "),
    })
}
