//! Text in the encodings that are not UTF-8.

use encoding_rs::{Encoding, UTF_8};

/// `label` is as the web names encodings. What is not valid becomes the replacement character.
pub fn decode_as(label: &str, bytes: &[u8]) -> String {
    Encoding::for_label(label.as_bytes()).unwrap_or(UTF_8).decode_without_bom_handling(bytes).0.into_owned()
}
