//! From a file's bytes to a record.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_BYTES, Record, RecordError, link};

/// The record in a file, or in a link that stands in place of its path.
pub fn open(path: &Path) -> Result<Record, RecordError> {
    read(&bytes_of(path)?)
}

/// Only as many as show whether the file is too large.
pub fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    if let Some(link) = path.to_str().filter(|text| link::is_in(text) && !path.exists()) {
        return Ok(link.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A record, or else a link to one.
pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = decode(bytes);
    match text.parse() {
        Err(RecordError::NoGame) if link::is_in(&text) => link::read(&text),
        read => read,
    }
}

/// Text in whichever encoding an editor saved it.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0;
    }
    // A record is mostly ASCII, so in UTF-16 most of one byte of each pair are zero.
    let zeros = |parity: usize| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    for (parity, encoding) in [(1, UTF_16LE), (0, UTF_16BE)] {
        if zeros(parity) > bytes.len() / 4 {
            return encoding.decode(bytes).0;
        }
    }
    match std::str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => GBK
            .decode_without_bom_handling_and_without_replacement(bytes)
            .unwrap_or_else(|| WINDOWS_1252.decode(bytes).0),
    }
}
