//! The `[rules]` table of a `game.toml`, as it is written. `docs/ranked-games.md` describes it.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::rules::{grid::Offset, handicap::MOST_STEPS};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Definition {
    /// The numbers of files and of ranks.
    pub grid: [i32; 2],
    /// Whether the inner files are broken between the two halves of the board.
    #[serde(default)]
    pub river: bool,
    /// Seat 1's diagonal lines. Seat 2's are their mirror image.
    #[serde(default)]
    pub diagonals: Vec<String>,
    /// Named sets of seat 1's points, likewise. `palace`, `water`, `traps` and `den` have rules of their own.
    #[serde(default)]
    pub zones: BTreeMap<String, String>,
    pub start: String,
    /// Whether the pieces of `start` are shuffled and laid face down.
    #[serde(default)]
    pub shuffled: bool,
    /// By letter.
    pub pieces: BTreeMap<char, PieceRules>,
    /// The letters from the highest rank down. Without it, any piece takes any other.
    pub ranks: Option<String>,
    /// Whether a piece that takes its equal leaves the board with it.
    #[serde(default)]
    pub equals_both_leave: bool,
    /// The letter of the piece that may not be left in check, or facing the other.
    pub king: Option<char>,
    #[serde(default)]
    pub bare_king_loses: bool,
    /// The moves in a row without a capture that draw the game.
    pub quiet: usize,
    /// The letters of the pieces that each step of a handicap takes off.
    pub handicap: Option<[char; MOST_STEPS]>,
    /// Whether it has WXF and Chinese notation, FEN and PGN.
    #[serde(default)]
    pub xiangqi_notation: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PieceRules {
    pub moves: Vec<MoveRule>,
    #[serde(default)]
    pub swims: bool,
    /// Whether it takes a piece of any rank.
    #[serde(default)]
    pub takes_any: bool,
}

/// One way of moving, in every rotation and reflection that `way` allows.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MoveRule {
    pub step: Offset,
    /// The most steps that it makes in a straight line.
    pub reach: usize,
    pub way: Option<Way>,
    /// The point that must be empty, as an offset that turns with `step`.
    pub leg: Option<Offset>,
    /// Whether it may end on an empty point.
    pub moves: bool,
    pub takes: bool,
    /// The fewest steps at which it takes.
    pub takes_from: usize,
    /// Whether it takes only over exactly one piece.
    pub screen: bool,
    /// The zones in which it must start, and end.
    pub from: Option<String>,
    pub within: Option<String>,
    pub diagonals: Option<Diagonals>,
    /// Whether it leaps straight over empty water to the far bank.
    pub over_water: bool,
}

impl Default for MoveRule {
    fn default() -> Self {
        Self {
            step: (1, 0),
            reach: 1,
            way: None,
            leg: None,
            moves: true,
            takes: true,
            takes_from: 1,
            screen: false,
            from: None,
            within: None,
            diagonals: None,
            over_water: false,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Way {
    Forward,
    Sideways,
}

/// How a diagonal step must lie to the diagonals that are drawn.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Diagonals {
    Along,
    Across,
}
