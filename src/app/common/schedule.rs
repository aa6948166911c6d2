//! The order of the game's systems within a frame.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    Devices,
    Entry,
    Turn,
    Animate,
    Show,
}
