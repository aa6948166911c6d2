//! Keeping games, armies, the settings and the progress, in files or in the browser.

pub mod armies;
mod kept;
pub mod library;
mod migrations;
#[cfg_attr(target_family = "wasm", path = "store_in_page.rs")]
mod store;
#[cfg(test)]
mod tests;
mod troubles;

use bevy::prelude::*;
use serde::de::DeserializeOwned;

use self::kept::Persistent;
#[cfg(not(target_family = "wasm"))]
pub use self::store::write_whole;
pub use self::{store::Store, troubles::StorageErrors};
use super::{
    flow::{FileReceived, GameSystems, SaveRequest},
    progress::Progress,
    settings::Settings,
};
use crate::words::Phrase;

#[derive(Clone, Copy)]
enum StorageKey<'a> {
    Settings,
    Progress,
    CurrentGame,
    On(Collection, &'a str),
}

/// Where there are many of a kind, each under a name.
#[derive(Clone, Copy, PartialEq)]
enum Collection {
    Games,
    Armies,
}

impl StorageKey<'_> {
    fn name(self) -> Phrase {
        match self {
            Self::Settings => phrase!("stored-settings"),
            Self::Progress => phrase!("stored-progress"),
            Self::CurrentGame => phrase!("stored-current"),
            Self::On(Collection::Games, _) => phrase!("stored-game"),
            Self::On(Collection::Armies, _) => phrase!("stored-army"),
        }
    }
}

/// The game on the board has this name in the library.
#[derive(Message)]
pub struct GameSaved(#[cfg_attr(not(target_family = "wasm"), allow(dead_code))] pub String);

/// `usual` are the settings that the store says nothing of.
pub(super) fn plugin(store: Store, usual: Settings) -> impl Plugin {
    move |app: &mut App| {
        #[cfg(not(target_family = "wasm"))]
        store.sweep();
        app.init_resource::<StorageErrors>().add_message::<GameSaved>().insert_resource(store.clone());
        kept::keep(app, &store, Progress::default());
        kept::keep(app, &store, usual.clone());
        // What arrives may change the screen, which clears the notice.
        let show = troubles::show.run_if(not(on_message::<FileReceived>));
        app.add_systems(Update, save_game.in_set(GameSystems::Show)).add_systems(Last, show);
    }
}

impl Persistent for Settings {
    const SLOT: StorageKey<'static> = StorageKey::Settings;
    const VERSION: u64 = 2;

    fn migrate(entries: &mut serde_json::Value) {
        migrations::settings_1_to_2(entries);
    }

    fn is_sound(&self) -> bool {
        Self::is_sound(self)
    }
}

impl Persistent for Progress {
    const SLOT: StorageKey<'static> = StorageKey::Progress;
    const VERSION: u64 = 1;
    const HAS_SETS: bool = true;
}

/// The error is a clause for the player, who has no use for the parser's own words.
fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Phrase> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    serde_json::from_str(&text).map_err(|cause| match cause.is_eof() {
        true => phrase!("stored-cut-short"),
        false => phrase!("stored-damaged", line = cause.line()),
    })
}

fn save_game(
    mut snapshots: MessageReader<SaveRequest>,
    store: Res<Store>,
    mut storage_errors: ResMut<StorageErrors>,
    mut saved: MessageWriter<GameSaved>,
) {
    for snapshot in snapshots.read() {
        match library::save(&store, snapshot, &mut storage_errors) {
            Ok(name) => {
                storage_errors.saved_game();
                saved.write(GameSaved(name));
            }
            Err(cause) => storage_errors.failed_to_save_game(cause),
        }
    }
}
