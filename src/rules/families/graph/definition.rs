//! The `[rules]` table and the options of a `game.toml`, as they are written. `docs/adding-a-game.md` describes them.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Table, Value};

#[derive(Deserialize)]
pub(super) struct GameFile {
    /// It is read as [`Definition`] once the options' patches are applied.
    pub rules: Table,
    #[serde(default, rename = "option")]
    pub options: Vec<OptionDefinition>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OptionDefinition {
    pub key: String,
    /// The default comes first.
    pub values: Vec<OptionValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OptionValue {
    pub value: String,
    /// A patch on `[rules]`.
    #[serde(default)]
    pub rules: Table,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Definition {
    pub board: BoardDefinition,
    /// The sets of points that win the game for a side that holds one.
    #[serde(default)]
    pub shapes: Vec<String>,
    /// The points on which the game's first piece may not be placed.
    #[serde(default)]
    pub barred_first: String,
    /// The number of the seat that moves first.
    #[serde(default = "one")]
    pub first: usize,
    /// The moves without a capture that draw the game, or 0 for no limit.
    #[serde(default = "usual_quiet_moves")]
    pub quiet_moves: usize,
    /// Whether a handicap may leave pieces off.
    #[serde(default)]
    pub handicap: bool,
    pub side1: SideDefinition,
    pub side2: SideDefinition,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BoardDefinition {
    /// The files and ranks of a grid, whose rows and columns are lines.
    pub grid: Option<[u8; 2]>,
    /// The grid's points that are left out.
    #[serde(default)]
    pub without: String,
    /// Whether every diagonal of the grid is a line too.
    #[serde(default)]
    pub diagonals: bool,
    /// Further lines, each its points joined by dashes.
    #[serde(default)]
    pub lines: Vec<String>,
    /// Where points are drawn, to the right and up, if not at their file and rank.
    #[serde(default)]
    pub places: BTreeMap<String, [f32; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SideDefinition {
    /// Its pieces' character in a position. By default it is the seat's digit.
    pub letter: Option<char>,
    /// The id of the `kind-` messages that say how its pieces move. Without one, they are said to step.
    pub kind: Option<String>,
    #[serde(default)]
    pub start: String,
    /// The pieces that it must place before it moves any.
    #[serde(default)]
    pub hand: u8,
    #[serde(default = "one_step")]
    pub moves: Vec<MoveDefinition>,
    /// Whether its pieces may not go to a lower rank.
    #[serde(default)]
    pub no_retreat: bool,
    /// The points that win the game when one of its pieces arrives.
    #[serde(default)]
    pub goal: String,
    /// With fewer pieces than this, it has lost.
    #[serde(default = "one")]
    pub least: usize,
}

/// A path along the lines. It takes an enemy that it passes over as `enemy`, or that it lands on.
#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MoveDefinition {
    pub length: usize,
    /// Whether it may change lines. It never visits a point twice.
    pub turns: bool,
    pub over: Content,
    pub onto: Content,
}

/// What a point must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Content {
    Empty,
    Enemy,
    Friend,
    EmptyOrEnemy,
    Anything,
}

impl Default for MoveDefinition {
    fn default() -> Self {
        Self { length: 1, turns: false, over: Content::Empty, onto: Content::Empty }
    }
}

fn one() -> usize {
    1
}

fn usual_quiet_moves() -> usize {
    100
}

fn one_step() -> Vec<MoveDefinition> {
    vec![MoveDefinition::default()]
}

/// Applies a patch. Tables are merged, and any other value replaces the old one.
pub(super) fn patch(table: &mut Table, changes: &Table) {
    for (key, change) in changes {
        match (table.get_mut(key), change) {
            (Some(Value::Table(inner)), Value::Table(changes)) => patch(inner, changes),
            _ => {
                table.insert(key.clone(), change.clone());
            }
        }
    }
}
