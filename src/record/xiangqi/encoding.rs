//! Recognises the bytes of xiangqi files: the two legacy Chinese encodings, and the binary formats.

use encoding_rs::{BIG5, Encoding, GBK};

use crate::rules::{notation::plain, relative::RelativeMove};

/// GBK or Big5, if moves in Chinese show which it is. General detectors confuse them, given so few distinct characters.
pub fn legacy_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let moves_in = |encoding: &'static Encoding| {
        let text: Vec<char> = encoding.decode_without_bom_handling(bytes).0.chars().map(plain).collect();
        text.windows(4).filter(|word| !word[2].is_ascii() && RelativeMove::scan(word).is_some()).count()
    };
    let counts = [BIG5, GBK].map(|encoding| (moves_in(encoding), encoding));
    counts.into_iter().filter(|&(moves, _)| moves > 0).max_by_key(|&(moves, _)| moves).map(|(_, encoding)| encoding)
}

/// The name of the binary format that `bytes` are in.
pub fn binary_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        // The third byte is the version, and the header is padded with zeros.
        [b'X', b'Q', ..=0x1f, rest @ ..] if rest.contains(&0) => Some("XQF"),
        _ if bytes.starts_with(b"CCBridge Record\0") => Some("CBR"),
        _ if bytes.starts_with(b"CCBridgeLibrary\0") => Some("CBL"),
        _ => None,
    }
}
