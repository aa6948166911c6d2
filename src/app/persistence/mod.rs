//! Saving and loading games, armies, rooms, the settings and the profiles, in files or in the browser's local storage.

pub mod armies;
pub mod autosave;
pub mod backup;
mod errors;
mod json;
pub mod library;
mod migrations;
mod persistent;
pub mod reviews;
pub mod rooms;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use serde_json::Value;

pub use self::errors::StorageErrors;
use self::{
    autosave::{Autosave, GameSaved},
    persistent::Persistent,
};
use super::{
    common::schedule::GameSystems,
    platform::{Store, messages::FileReceived, storage_key::StorageKey},
    profiles::{PORTRAITS, Profile, Profiles},
    settings::Settings,
};
use crate::record;

/// `defaults` supplies the settings that are missing from the store.
pub fn plugin(store: Store, defaults: Settings) -> impl Plugin {
    move |app: &mut App| {
        #[cfg(not(target_family = "wasm"))]
        store.remove_stale_temp_files();
        app.init_resource::<StorageErrors>()
            .init_resource::<Autosave>()
            .add_message::<GameSaved>()
            .add_plugins(backup::plugin)
            .insert_resource(store.clone());
        let storage_errors = &mut app.world_mut().resource_mut::<StorageErrors>();
        let stored_settings = persistent::read_entries::<Settings>(&store, storage_errors);
        let settings = persistent::load(defaults.clone(), &stored_settings);
        let profiles = load_profiles(&store, &stored_settings, storage_errors);
        persistent::register(app, settings);
        persistent::register(app, profiles);
        // A received file may change the screen, which clears the notice, so errors wait for the next frame.
        let show = errors::show.run_if(not(on_message::<FileReceived>));
        app.add_systems(Update, (autosave::start_saves, rooms::store_events).in_set(GameSystems::Show))
            // Saves are reported at the start of the frame as well as at its end, so that an old save is never reported
            // after this frame has opened another game.
            .add_systems(PreUpdate, autosave::report_saves)
            .add_systems(Last, (autosave::report_saves, show).chain());
    }
}

/// The stored profiles, or else a first one. A profile that cannot be read stays in the file.
fn load_profiles(store: &Store, stored_settings: &Value, storage_errors: &mut StorageErrors) -> Profiles {
    let stored = persistent::read_entries::<Profiles>(store, storage_errors);
    let mut profiles = persistent::load(Profiles::default(), &stored);
    let stored_count = stored["profiles"].as_object().map_or(0, |all| all.len());
    if stored_count == 0 {
        return Profiles::starting_with(migrations::first_profile(store, stored_settings, storage_errors));
    } else if profiles.all().len() < stored_count {
        storage_errors.report(phrase!("stored-bad-profile"));
    }
    if profiles.all().len() == 0 {
        // Under a new id, so that it is not written over the one that could not be read.
        profiles.add(Profile::default(), record::now());
    }
    profiles
}

impl Persistent for Settings {
    const KEY: StorageKey<'static> = StorageKey::Settings;
    const VERSION: u64 = 2;

    fn migrate(entries: &mut Value) {
        migrations::settings_1_to_2(entries);
    }

    fn is_valid(&self) -> bool {
        Self::is_valid(self)
    }
}

impl Persistent for Profiles {
    const KEY: StorageKey<'static> = StorageKey::Profiles;
    const VERSION: u64 = 1;
    const HAS_SETS: bool = true;

    fn is_valid(&self) -> bool {
        self.all().all(|(_, profile)| profile.portrait < PORTRAITS)
    }
}
