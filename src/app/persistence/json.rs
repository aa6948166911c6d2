//! Reading a stored JSON file.

use bevy::prelude::*;
use serde::de::DeserializeOwned;

use crate::i18n::Phrase;

/// Parses stored JSON. The error is a clause for the player, in place of the parser's own message.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Phrase> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    serde_json::from_str(&text).map_err(|cause| {
        if cause.is_eof() { phrase!("stored-cut-short") } else { phrase!("stored-damaged", line = cause.line()) }
    })
}
