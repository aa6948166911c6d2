//! Messages to and from file dialogs and the clipboard.

use bevy::prelude::*;

use crate::i18n::Phrase;

/// In bytes. A backup is the largest file that can be opened.
pub const LARGEST_FILE: usize = 32 << 20;

/// A request for a file dialog or the clipboard.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    /// Copies the text to the clipboard, and then shows the phrase as confirmation.
    Copy(String, Phrase),
    Paste,
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    /// Asks the player to pick a file with this extension.
    Open(&'static str),
}

/// The bytes of a picked or dropped file, or of pasted text, truncated just past [`LARGEST_FILE`].
#[derive(Message, Clone)]
pub struct FileReceived(pub Vec<u8>);

pub fn plugin(app: &mut App) {
    app.add_message::<PlatformRequest>().add_message::<FileReceived>();
}
