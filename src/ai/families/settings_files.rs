//! Reads and caches what a family's engine needs from a game's folder. Each error names the file and the field.

use std::{fmt::Display, sync::OnceLock};

use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    game_files::{GameFiles, file_of},
    rules::{GameRules, families::variants::FILES},
};

const WEIGHTS: GameFiles = game_list!("weights.toml");

pub(super) fn fault(game: &dyn GameRules, file: &str, cause: impl Display) -> String {
    format!("assets/games/{}/{file}: {cause}", game.info().id)
}

/// The `[computer]` table of the game's `game.toml`.
pub(super) fn computer_table<T: DeserializeOwned>(game: &dyn GameRules) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Definition<T> {
        computer: T,
    }
    let definition = toml::from_str::<Definition<T>>(file_of(FILES, game.info().id).unwrap_or_default());
    Ok(definition.map_err(|cause| fault(game, "game.toml", cause))?.computer)
}

/// The game's `weights.toml`. A missing file is read as an empty one.
pub(super) fn weights<T: DeserializeOwned>(game: &dyn GameRules) -> Result<T, String> {
    let text = file_of(WEIGHTS, game.info().id).unwrap_or_default();
    toml::from_str(text).map_err(|cause| fault(game, "weights.toml", cause))
}

/// Each game's settings, read when they are first needed.
pub(super) struct SettingsCache<S> {
    read: fn(&dyn GameRules) -> Result<S, String>,
    games: [OnceLock<S>; FILES.len()],
}

impl<S> SettingsCache<S> {
    pub const fn new(read: fn(&dyn GameRules) -> Result<S, String>) -> Self {
        Self { read, games: [const { OnceLock::new() }; FILES.len()] }
    }

    pub fn of(&self, game: &dyn GameRules) -> &S {
        let index = FILES.iter().position(|(id, _)| *id == game.info().id).unwrap_or(0);
        self.games[index].get_or_init(|| (self.read)(game).expect("the files are built in, and a test reads them"))
    }
}
