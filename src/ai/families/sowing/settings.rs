//! How the computer plays a sowing game: the `[computer]` table of its `game.toml`, and its `weights.toml`.

use std::{collections::BTreeMap, sync::OnceLock};

use serde::Deserialize;

use super::features::Feature;
use crate::{
    game_files::{GameFiles, file_of},
    rules::GameRules,
};

const DEFINITIONS: GameFiles = game_list!("game.toml");
const WEIGHTS: GameFiles = game_list!("weights.toml");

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

#[derive(Deserialize)]
struct Definition {
    computer: Settings,
}

/// The error names the file and the field.
pub(super) fn read(id: &str) -> Result<Settings, String> {
    let definition: Definition = toml::from_str(file_of(DEFINITIONS, id).unwrap_or_default())
        .map_err(|cause| format!("assets/games/{id}/game.toml: {cause}"))?;
    let weights: BTreeMap<Feature, [i32; 2]> = toml::from_str(file_of(WEIGHTS, id).unwrap_or_default())
        .map_err(|cause| format!("assets/games/{id}/weights.toml: {cause}"))?;
    Ok(Settings { weights: weights.into_iter().collect(), ..definition.computer })
}

pub(super) fn of(game: &dyn GameRules) -> &'static Settings {
    static CACHE: [OnceLock<Settings>; DEFINITIONS.len()] = [const { OnceLock::new() }; DEFINITIONS.len()];
    let index = DEFINITIONS.iter().position(|(id, _)| *id == game.info().id).unwrap_or(0);
    CACHE[index].get_or_init(|| read(game.info().id).expect("the files are built in, and a test reads them"))
}
