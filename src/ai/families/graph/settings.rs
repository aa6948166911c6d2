//! How the computer plays a graph game: the `[computer]` table of its `game.toml`, and its `weights.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::features::Feature;
use crate::{
    ai::families::settings_files::{self, SettingsCache},
    rules::GameRules,
};

pub(super) static SETTINGS: SettingsCache<Settings> = SettingsCache::new(read);

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The module of a game with an engine of its own. Only `build.rs` reads it.
    #[serde(rename = "engine")]
    pub _engine: Option<String>,
    /// For each grade, the number of moves to solve a puzzle in and the most pieces on the board.
    pub puzzles: Option<[(u32, usize); 3]>,
    /// In a game that is small enough to solve, at least as many positions as it has.
    pub tablebase: usize,
    /// Whether no position can recur, so that a proof table can stand in for a tablebase that would be too large.
    pub acyclic: bool,
    /// Whether a 4×4 board is solved by the tablebase that knows only steps and pushes.
    pub push_tablebase: bool,
    /// The parts of the game's `ScoreScale`. `build.rs` reads them too.
    pub blunder: i32,
    pub span: i32,
    /// What each feature is worth to seat 1 and to seat 2.
    #[serde(skip)]
    pub(super) weights: Vec<(Feature, [i32; 2])>,
}

pub(super) fn read(game: &dyn GameRules) -> Result<Settings, String> {
    let weights: BTreeMap<Feature, [i32; 2]> = settings_files::weights(game)?;
    Ok(Settings { weights: weights.into_iter().collect(), ..settings_files::computer_table(game)? })
}
