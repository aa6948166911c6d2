//! Messages to and from file dialogs and the clipboard.

use bevy::prelude::*;

use crate::i18n::Phrase;

/// What is asked of the system round the game.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    /// With what to say once it is on the clipboard.
    Copy(String, Phrase),
    Paste,
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    /// A file with this extension.
    Open(&'static str),
}

/// What was chosen, dropped or pasted, cut off a little past the most that a record can hold.
#[derive(Message, Clone)]
pub struct FileReceived(pub Vec<u8>);

pub fn plugin(app: &mut App) {
    app.add_message::<PlatformRequest>().add_message::<FileReceived>();
}
