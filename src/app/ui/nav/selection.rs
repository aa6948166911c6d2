//! What one screen has chosen for the next.

use bevy::prelude::*;

use crate::rules::GameRules;

/// The game that is being set up.
#[derive(Resource)]
pub struct SelectedGame(pub &'static dyn GameRules);

/// What a game is being chosen for.
#[derive(Resource, Clone, Copy, Default)]
pub enum PickerMode {
    #[default]
    Play,
    Learn,
    Puzzles,
}
