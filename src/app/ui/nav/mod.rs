//! Moving between screens and menus.

#[cfg(any(target_family = "wasm", test))]
pub mod back_button;
pub mod loader;
mod narration;
pub mod navigator;
pub mod selection;
mod shortcuts;
pub mod states;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shortcuts::plugin, narration::plugin, loader::plugin));
    #[cfg(any(target_family = "wasm", test))]
    app.add_plugins(back_button::plugin);
}
