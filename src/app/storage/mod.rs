//! Keeping the game in progress, the settings and the progress, in files or in the browser.

pub mod armies;
mod kept;
#[cfg_attr(target_family = "wasm", path = "store_in_page.rs")]
mod store;
#[cfg(test)]
mod tests;

use std::io;

use bevy::prelude::*;

use self::kept::Kept;
pub use self::store::Store;
use super::{
    flow::{Notice, Snapshot, Step},
    progress::Progress,
    settings::Settings,
};
use crate::{
    record::{self, Record, RecordError},
    words::Phrase,
};

#[derive(Clone, Copy)]
enum Slot {
    Settings,
    Progress,
    CurrentGame,
}

/// The game on the board is the one in the store.
#[derive(Message)]
pub struct Saved;

/// `usual` are the settings that the store says nothing of.
pub(super) fn plugin(store: Store, usual: Settings) -> impl Plugin {
    move |app: &mut App| {
        kept::keep(app, &store, Progress::default());
        kept::keep(app, &store, usual.clone());
        app.add_message::<Saved>().insert_resource(store.clone()).add_systems(Update, save_game.in_set(Step::Show));
    }
}

impl Kept for Settings {
    const SLOT: Slot = Slot::Settings;

    fn name() -> Phrase {
        phrase!("stored-settings")
    }

    fn is_valid(&self) -> bool {
        self.is_sound()
    }
}

impl Kept for Progress {
    const SLOT: Slot = Slot::Progress;

    fn name() -> Phrase {
        phrase!("stored-progress")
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
            *notice = Notice::Trouble(phrase!("stored-unread", name = kept));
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
            *notice = Notice::Trouble(phrase!("stored-game-fails", cause = Store::explain(&cause)));
            history.has_warned = true;
        }
        Err(_) => {}
    }
}
