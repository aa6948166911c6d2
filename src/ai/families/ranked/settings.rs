//! How the computer plays a ranked game: the `[computer]` table of its `game.toml`, and its `weights.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::features::{Term, WeightLayout};
use crate::{
    ai::families::settings_files::{self, SettingsCache},
    rules::{
        GameRules, Options, Point, Seat,
        families::ranked::{self, Piece, Variant},
    },
};

pub(super) static SETTINGS: SettingsCache<Settings> = SettingsCache::new(read);

/// A feature's worth with all the pieces on the board, and with none.
pub(super) type Weight = [i32; 2];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Computer {
    /// What each kind is worth, by letter.
    values: BTreeMap<char, i32>,
    puzzles: Option<[(u32, usize); 3]>,
    /// `build.rs` reads these two.
    #[serde(rename = "blunder")]
    _blunder: i32,
    span: i32,
}

#[derive(Clone)]
pub(super) struct Settings {
    pub values: [i32; Piece::MAX_KINDS],
    /// For each grade, the number of moves to solve a puzzle in and the most pieces on the board.
    pub puzzles: Option<[(u32, usize); 3]>,
    pub span: i32,
    /// The value of all the pieces at the start.
    pub full_material: i32,
    /// Whether each kind can ever threaten the enemy's king.
    pub attacks_king: [bool; Piece::MAX_KINDS],
    pub layout: WeightLayout,
    pub weights: Vec<Weight>,
}

impl Settings {
    pub fn value(&self, piece: Piece) -> i32 {
        self.values[piece.kind()]
    }
}

pub(super) fn read(game: &dyn GameRules) -> Result<Settings, String> {
    let variant = ranked::variant(game, &Options::default());
    let computer: Computer = settings_files::computer_table(game)?;
    let mut values = [0; Piece::MAX_KINDS];
    for (value, kind) in values.iter_mut().zip(variant.kinds) {
        let missing = || settings_files::fault(game, "game.toml", format!("`computer.values` lacks {}", kind.letter));
        *value = *computer.values.get(&kind.letter).ok_or_else(missing)?;
    }
    let layout = WeightLayout::new(variant);
    let weights = read_weights(variant, &layout, settings_files::weights(game)?)
        .map_err(|cause| settings_files::fault(game, "weights.toml", cause))?;
    let worth = |piece: Piece| values[piece.kind()] * i32::from(variant.counts[piece.index()]);
    let reaches_palace = |kind: usize| {
        let palace = variant.board.palaces[1];
        let from_inside = |point: Point| variant.movement(Piece::new(kind, Seat::FIRST), point).range & palace != 0;
        variant.king.is_none() || Point::all_in(palace).any(from_inside)
    };
    Ok(Settings {
        values,
        puzzles: computer.puzzles,
        span: computer.span,
        full_material: Piece::all(variant.kinds.len()).map(worth).sum::<i32>().max(1),
        attacks_king: std::array::from_fn(reaches_palace),
        layout,
        weights,
    })
}

/// The file has a table for each term, and in it a row for each kind. A row that is left out is all zeros.
fn read_weights(
    variant: &Variant,
    layout: &WeightLayout,
    tables: BTreeMap<Term, BTreeMap<char, Vec<i32>>>,
) -> Result<Vec<Weight>, String> {
    let mut weights = vec![[0; 2]; layout.len()];
    for (term, rows) in tables {
        for (letter, numbers) in rows {
            let row = variant.piece(letter).map(|piece| layout.row(term, piece.kind()));
            let row = row.filter(|row| 2 * row.len() == numbers.len());
            let row = row.ok_or(format!("`{}.{letter}` does not fit the game", term.name()))?;
            weights[row].copy_from_slice(numbers.as_chunks().0);
        }
    }
    Ok(weights)
}
