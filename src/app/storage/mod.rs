//! Keeping the game in progress and the settings on disk.

pub mod armies;
mod folders;
mod settings_file;
#[cfg(test)]
mod tests;

use std::io;

use bevy::prelude::*;

pub use self::folders::Folders;
use self::settings_file::SettingsFile;
use super::{
    flow::{Notice, Snapshot, Step},
    settings::Settings,
};
use crate::record::{self, Record, RecordError};

pub(super) fn plugin(folders: Folders) -> impl Plugin {
    move |app: &mut App| {
        let (file, settings, trouble) = SettingsFile::load(&folders.settings());
        if let Some(trouble) = trouble {
            app.insert_resource(Notice::Trouble(trouble));
        }
        app.insert_resource(folders.clone())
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
pub fn saved_game(folders: &Folders) -> Result<Option<Record>, RecordError> {
    match record::open(&folders.current_game()) {
        Err(RecordError::Io(cause))
            if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        opened => opened.map(Some),
    }
}

#[derive(Default)]
struct SaveHistory {
    has_saved: bool,
    has_warned: bool,
}

fn save_game(
    mut snapshots: MessageReader<Snapshot>,
    folders: Res<Folders>,
    mut notice: ResMut<Notice>,
    mut history: Local<SaveHistory>,
) {
    let Some(Snapshot(text)) = snapshots.read().last() else { return };
    let path = folders.current_game();
    let mut save = || -> io::Result<()> {
        if !history.has_saved && saved_game(&folders).is_err() {
            let kept = folders::set_aside(&path)?;
            *notice = Notice::Trouble(format!("The earlier save could not be read. It is kept as {kept}."));
        }
        folders::replace(&path, text)
    };
    match save() {
        Ok(()) => *history = SaveHistory { has_saved: true, has_warned: false },
        Err(cause) if !history.has_warned => {
            warn!("the game cannot be saved as {path:?}: {cause}");
            *notice = Notice::Trouble(format!("This game cannot be saved: {}.", cause.kind()));
            history.has_warned = true;
        }
        Err(_) => {}
    }
}

fn save_settings(
    settings: Res<Settings>,
    file: Res<SettingsFile>,
    folders: Res<Folders>,
    mut notice: ResMut<Notice>,
    mut warned: Local<bool>,
) {
    if let Err(cause) = file.save(&folders.settings(), &settings)
        && !std::mem::replace(&mut *warned, true)
    {
        warn!("the settings cannot be saved as {:?}: {cause}", folders.settings());
        *notice = Notice::Trouble(format!("Settings cannot be saved: {}.", cause.kind()));
    }
}
