//! How the computer plays a sowing game: the `[computer]` table of its `game.toml`, and its `weights.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::features::Feature;
use crate::{
    ai::families::settings_files::{self, SettingsCache},
    rules::GameRules,
};

pub(super) static SETTINGS: SettingsCache<Settings> = SettingsCache::new(read);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Settings {
    /// The size of a puzzle of each grade.
    pub puzzles: Option<[PuzzleSize; 3]>,
    /// The parts of the game's `ScoreScale`. `build.rs` reads them too.
    #[serde(rename = "blunder")]
    _blunder: i32,
    pub span: i32,
    /// What each feature is worth to seat 1 and to seat 2.
    #[serde(skip)]
    pub weights: Vec<(Feature, [i32; 2])>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleSize {
    /// The solver's moves.
    pub moves: u32,
    /// The most seeds on the board.
    pub seeds: usize,
    /// The fewest seeds that the solution gains, and by which it beats the moves that fail.
    pub gain: i32,
}

pub(super) fn read(game: &dyn GameRules) -> Result<Settings, String> {
    let weights: BTreeMap<Feature, [i32; 2]> = settings_files::weights(game)?;
    Ok(Settings { weights: weights.into_iter().collect(), ..settings_files::computer_table(game)? })
}
