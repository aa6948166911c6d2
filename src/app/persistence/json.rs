//! Reading a stored JSON file.

use bevy::prelude::*;
use serde::de::DeserializeOwned;

use crate::i18n::Phrase;

/// The error is a clause for the player, who has no use for the parser's own words.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Phrase> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    serde_json::from_str(&text).map_err(|cause| match cause.is_eof() {
        true => phrase!("stored-cut-short"),
        false => phrase!("stored-damaged", line = cause.line()),
    })
}
