//! Keeping games, armies, the settings and the progress, in files or in the browser.

pub mod armies;
pub mod autosave;
mod errors;
mod json;
pub mod library;
mod migrations;
mod persistent;
mod personal_best;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use self::errors::StorageErrors;
use self::{
    autosave::{Autosave, GameSaved},
    persistent::Persistent,
};
use super::{
    common::schedule::GameSystems,
    platform::{Store, messages::FileReceived, storage_key::StorageKey},
    settings::{Settings, progress::Progress},
};

/// `usual` are the settings that the store says nothing of.
pub fn plugin(store: Store, usual: Settings) -> impl Plugin {
    move |app: &mut App| {
        #[cfg(not(target_family = "wasm"))]
        store.sweep();
        app.init_resource::<StorageErrors>()
            .init_resource::<Autosave>()
            .add_message::<GameSaved>()
            .insert_resource(store.clone());
        persistent::keep(app, &store, Progress::default());
        persistent::keep(app, &store, usual.clone());
        // What arrives may change the screen, which clears the notice.
        let show = errors::show.run_if(not(on_message::<FileReceived>));
        app.add_systems(Update, (autosave::start_saves, personal_best::keep_best).in_set(GameSystems::Show))
            // First as well as last, so that an old save is never reported after this frame has opened another game.
            .add_systems(PreUpdate, autosave::report_saves)
            .add_systems(Last, (autosave::report_saves, show).chain());
    }
}

impl Persistent for Settings {
    const KEY: StorageKey<'static> = StorageKey::Settings;
    const VERSION: u64 = 2;

    fn migrate(entries: &mut serde_json::Value) {
        migrations::settings_1_to_2(entries);
    }

    fn is_sound(&self) -> bool {
        Self::is_sound(self)
    }
}

impl Persistent for Progress {
    const KEY: StorageKey<'static> = StorageKey::Progress;
    const VERSION: u64 = 1;
    const HAS_SETS: bool = true;
}
