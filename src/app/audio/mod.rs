//! Sound effects and music, all synthesised. `platform` plays them.

pub mod effects;
pub mod synth;

use bevy::prelude::*;

use self::effects::{PlaySound, choose_effects};
use super::common::schedule::GameSystems;

pub fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(Update, choose_effects.in_set(GameSystems::Show));
}
