//! The selections that one screen passes to the next.

use bevy::prelude::*;

use crate::rules::{GameRules, Seat};

/// The game that is being set up.
#[derive(Resource)]
pub struct SelectedGame(pub &'static dyn GameRules);

/// The seat whose player is being chosen.
#[derive(Resource, Default)]
pub struct SelectedSeat(pub Seat);

/// The purpose for which the game picker was opened.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum PickerMode {
    #[default]
    Play,
    Learn,
    Puzzles,
    /// For a room. It stays set while one is open.
    Friends,
}
