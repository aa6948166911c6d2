//! The people who play on this device, each with their own progress, ratings and feats.

pub mod feats;
pub mod game_stats;
pub mod mistakes;
mod profile;
pub mod progress;
pub mod results;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use self::profile::{MOST_PROFILES, PORTRAITS, Profile, Profiles};
use super::common::schedule::GameSystems;

pub fn plugin(app: &mut App) {
    app.insert_resource(Profiles::starting_with(Profile::default()))
        .init_resource::<results::LastResult>()
        .add_systems(Update, (results::count_finished_game, feats::award_for_learning).in_set(GameSystems::Show));
}
