//! Focus for keys, pads and screen readers.

pub mod guard;
pub mod navigation;
pub mod owner;
pub mod screen_reader;

use bevy::prelude::*;

pub use self::navigation::{Focus, FocusResponse, FocusRole, confine, offer, with};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((guard::plugin, screen_reader::plugin));
}
