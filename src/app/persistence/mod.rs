//! Saving and loading games, armies, rooms, the settings and the progress, in files or in the browser's local storage.

pub mod armies;
pub mod autosave;
mod errors;
mod json;
pub mod library;
mod migrations;
mod persistent;
mod personal_best;
pub mod rooms;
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

/// `defaults` supplies the settings that are missing from the store.
pub fn plugin(store: Store, defaults: Settings) -> impl Plugin {
    move |app: &mut App| {
        #[cfg(not(target_family = "wasm"))]
        store.remove_stale_temp_files();
        app.init_resource::<StorageErrors>()
            .init_resource::<Autosave>()
            .add_message::<GameSaved>()
            .insert_resource(store.clone());
        persistent::register(app, &store, Progress::default());
        persistent::register(app, &store, defaults.clone());
        // A received file may change the screen, which clears the notice, so errors wait for the next frame.
        let show = errors::show.run_if(not(on_message::<FileReceived>));
        app.add_systems(
            Update,
            (autosave::start_saves, personal_best::record_best, rooms::store_events).in_set(GameSystems::Show),
        )
        // Saves are reported at the start of the frame as well as at its end, so that an old save is never reported
        // after this frame has opened another game.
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

    fn is_valid(&self) -> bool {
        Self::is_valid(self)
    }
}

impl Persistent for Progress {
    const KEY: StorageKey<'static> = StorageKey::Progress;
    const VERSION: u64 = 1;
    const HAS_SETS: bool = true;
}
