//! The status line shown to the player.

use bevy::prelude::*;

use crate::i18n::Phrase;

/// The status line's message, which stays until something replaces it.
#[derive(Resource, Default)]
pub enum Notice {
    #[default]
    None,
    Info(Phrase),
    /// Confirms an action that has no other visible result.
    Success(Phrase),
    /// Says why an action was refused or failed.
    Error(Phrase),
    /// Something is wrong with the player's files.
    StorageError(Phrase),
}
