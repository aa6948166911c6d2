//! Saves the game in progress after every change.

use bevy::prelude::*;

use super::{errors::StorageErrors, library};
use crate::app::{model::updates::SaveRequest, platform::Store};

/// The game on the board has this name in the library.
#[derive(Message)]
pub struct GameSaved(#[cfg_attr(not(target_family = "wasm"), allow(dead_code))] pub String);

pub fn save_game(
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
