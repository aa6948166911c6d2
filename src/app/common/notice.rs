//! The one line of text that the game has for the player.

use bevy::prelude::*;

use crate::i18n::Phrase;

/// One line for the player, which stays until something replaces it.
#[derive(Resource, Default)]
pub enum Notice {
    #[default]
    None,
    Info(Phrase),
    /// What was asked for has been done, with nothing else to show for it.
    Success(Phrase),
    /// What was asked for cannot be done.
    Error(Phrase),
    /// Something is wrong with the player's files.
    StorageError(Phrase),
}
