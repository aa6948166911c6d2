//! UI focus for keyboards, gamepads and screen readers.

pub mod guard;
pub mod navigation;
pub mod owner;
pub mod screen_reader;

use bevy::prelude::*;

pub use self::navigation::{Focus, FocusResponse, FocusRole, confine, register, with};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((guard::plugin, screen_reader::plugin));
}
