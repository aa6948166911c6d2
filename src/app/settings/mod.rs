//! The player's preferences, key bindings and progress.

pub mod bindings;
mod preferences;
pub mod progress;
pub mod seat_config;

use bevy::prelude::*;

pub use self::preferences::{
    Finish, GameSettings, LARGEST_SIDE, LONGEST_SITE, Locale, PersonalBest, Quality, SMALLEST_SIDE, SPEEDS, Settings,
    VOLUMES, ViewMode,
};
use self::progress::Progress;

pub fn plugin(app: &mut App) {
    app.init_resource::<Settings>().init_resource::<Locale>().init_resource::<Progress>();
}
