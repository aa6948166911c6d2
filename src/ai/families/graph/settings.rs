//! How the computer plays a graph game: the `[computer]` table of its `game.toml`, and its `weights.toml`.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use serde::Deserialize;

use super::features::Feature;
use crate::{
    game_files::{GameFiles, file_of},
    rules::GameRules,
};

const DEFINITIONS: GameFiles = game_list!("game.toml");
const WEIGHTS: GameFiles = game_list!("weights.toml");

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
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
    pub weights: Vec<(Feature, [i32; 2])>,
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
    static CACHE: LazyLock<Vec<OnceLock<Settings>>> =
        LazyLock::new(|| DEFINITIONS.iter().map(|_| OnceLock::new()).collect());
    let index = DEFINITIONS.iter().position(|(id, _)| *id == game.info().id).unwrap_or(0);
    CACHE[index].get_or_init(|| read(game.info().id).expect("the files are built in, and a test reads them"))
}
