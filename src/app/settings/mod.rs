//! The player's preferences and key bindings.

pub mod bindings;
pub mod move_notation;
mod preferences;
pub mod seat_config;

use bevy::prelude::*;

pub use self::preferences::{
    CoachMode, Finish, GameSettings, LARGEST_SIDE, LONGEST_SITE, Locale, Quality, SMALLEST_SIDE, SPEEDS, Settings,
    VOLUMES, ViewMode,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Settings>().init_resource::<Locale>();
}
