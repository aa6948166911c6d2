//! Keeping the game in progress and the settings, in files or in the browser.

pub mod armies;
mod settings_file;
#[cfg_attr(target_family = "wasm", path = "store_in_page.rs")]
mod store;
#[cfg(test)]
mod tests;

use std::io;

use bevy::prelude::*;

use self::settings_file::SettingsFile;
pub use self::store::Store;
use super::{
    flow::{Notice, Snapshot, Step},
    settings::Settings,
};
use crate::record::{self, Record, RecordError};

#[derive(Clone, Copy)]
enum Slot {
    Settings,
    CurrentGame,
}

/// The game on the board is the one in the store.
#[derive(Message)]
pub struct Saved;

/// `usual` are the settings that the store says nothing of.
pub(super) fn plugin(store: Store, usual: Settings) -> impl Plugin {
    move |app: &mut App| {
        let (file, settings, trouble) = SettingsFile::load(&store, usual.clone());
        if let Some(trouble) = trouble {
            app.insert_resource(Notice::Trouble(trouble));
        }
        app.add_message::<Saved>()
            .insert_resource(store.clone())
            .insert_resource(file)
            .insert_resource(settings)
            .add_systems(Update, save_game.in_set(Step::Show))
            .add_systems(
                Last,
                save_settings.run_if(resource_changed::<Settings>.and_then(not(resource_added::<Settings>))),
            );
    }
}

/// The game in progress, if one has been saved.
pub fn saved_game(store: &Store) -> Result<Option<Record>, RecordError> {
    store.read(Slot::CurrentGame, record::MAX_BYTES + 1)?.map(|bytes| record::read(&bytes)).transpose()
}

#[derive(Default)]
struct SaveHistory {
    has_saved: bool,
    has_warned: bool,
}

fn save_game(
    mut snapshots: MessageReader<Snapshot>,
    store: Res<Store>,
    mut notice: ResMut<Notice>,
    mut saves: MessageWriter<Saved>,
    mut history: Local<SaveHistory>,
) {
    let Some(Snapshot(text)) = snapshots.read().last() else { return };

    let mut save = || -> io::Result<()> {
        if !history.has_saved && saved_game(&store).is_err() {
            let kept = store.set_aside(Slot::CurrentGame)?;
            *notice = Notice::Trouble(format!("The earlier save could not be read. It is kept as {kept}."));
        }
        store.replace(Slot::CurrentGame, text)
    };
    match save() {
        Ok(()) => {
            *history = SaveHistory { has_saved: true, has_warned: false };
            saves.write(Saved);
        }
        Err(cause) if !history.has_warned => {
            warn!("the game cannot be saved: {cause}");
            *notice = Notice::Trouble(format!("This game cannot be saved: {}.", Store::explain(&cause)));
            history.has_warned = true;
        }
        Err(_) => {}
    }
}

fn save_settings(
    settings: Res<Settings>,
    file: Res<SettingsFile>,
    store: Res<Store>,
    mut notice: ResMut<Notice>,
    mut warned: Local<bool>,
) {
    if let Err(cause) = file.save(&store, &settings)
        && !std::mem::replace(&mut *warned, true)
    {
        warn!("the settings cannot be saved: {cause}");
        *notice = Notice::Trouble(format!("Settings cannot be saved: {}.", Store::explain(&cause)));
    }
}
