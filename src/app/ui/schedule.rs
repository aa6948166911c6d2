//! The order of the systems within egui's pass.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSystems {
    Prepare,
    Screen,
    Menus,
    Typing,
    Prompts,
    Announce,
    Finish,
}
