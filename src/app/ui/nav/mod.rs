//! Moving between screens and menus.

#[cfg(any(target_family = "wasm", test))]
pub mod back_button;
pub mod loader;
mod narration;
pub mod navigator;
mod room_screens;
pub mod selection;
mod shortcuts;
pub mod states;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shortcuts::plugin, narration::plugin, loader::plugin, room_screens::plugin));
    #[cfg(any(target_family = "wasm", test))]
    app.add_plugins(back_button::plugin);
}
