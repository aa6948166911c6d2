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

use self::kept::Kept;
#[cfg(not(target_family = "wasm"))]
pub use self::store::write_whole;
pub use self::{store::Store, troubles::Troubles};
use super::{
    flow::{Arrival, Snapshot, Step},
    progress::Progress,
    settings::Settings,
};
use crate::words::Phrase;

#[derive(Clone, Copy)]
enum Slot<'a> {
    Settings,
    Progress,
    CurrentGame,
    On(Shelf, &'a str),
}

/// Where there are many of a kind, each under a name.
#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Games,
    Armies,
}

impl Slot<'_> {
    fn name(self) -> Phrase {
        match self {
            Self::Settings => phrase!("stored-settings"),
            Self::Progress => phrase!("stored-progress"),
            Self::CurrentGame => phrase!("stored-current"),
            Self::On(Shelf::Games, _) => phrase!("stored-game"),
            Self::On(Shelf::Armies, _) => phrase!("stored-army"),
        }
    }
}

/// The game on the board has this name in the library.
#[derive(Message)]
pub struct Shelved(#[cfg_attr(not(target_family = "wasm"), allow(dead_code))] pub String);

/// `usual` are the settings that the store says nothing of.
pub(super) fn plugin(store: Store, usual: Settings) -> impl Plugin {
    move |app: &mut App| {
        #[cfg(not(target_family = "wasm"))]
        store.sweep();
        app.init_resource::<Troubles>().add_message::<Shelved>().insert_resource(store.clone());
        kept::keep(app, &store, Progress::default());
        kept::keep(app, &store, usual.clone());
        // What arrives may change the screen, which clears the notice.
        let show = troubles::show.run_if(not(on_message::<Arrival>));
        app.add_systems(Update, save_game.in_set(Step::Show)).add_systems(Last, show);
    }
}

impl Kept for Settings {
    const SLOT: Slot<'static> = Slot::Settings;
    const VERSION: u64 = 2;

    fn migrate(entries: &mut serde_json::Value) {
        migrations::settings_1_to_2(entries);
    }

    fn is_sound(&self) -> bool {
        Self::is_sound(self)
    }
}

impl Kept for Progress {
    const SLOT: Slot<'static> = Slot::Progress;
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
    mut snapshots: MessageReader<Snapshot>,
    store: Res<Store>,
    mut troubles: ResMut<Troubles>,
    mut shelved: MessageWriter<Shelved>,
) {
    for snapshot in snapshots.read() {
        match library::save(&store, snapshot, &mut troubles) {
            Ok(name) => {
                troubles.saved_game();
                shelved.write(Shelved(name));
            }
            Err(cause) => troubles.failed_to_save_game(cause),
        }
    }
}
