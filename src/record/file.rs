//! From a file's bytes to a record.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{MAX_BYTES, Record, RecordError, charset::decode_as, link};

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
    // A record is mostly ASCII, so in UTF-16 most of one byte of each pair are zero.
    let has_zeros =
        |parity: usize| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4;
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] => decode_as("utf-16le", rest).into(),
        [0xfe, 0xff, rest @ ..] => decode_as("utf-16be", rest).into(),
        _ if has_zeros(1) => decode_as("utf-16le", bytes).into(),
        _ if has_zeros(0) => decode_as("utf-16be", bytes).into(),
        _ if let Ok(text) = std::str::from_utf8(bytes) => text.into(),
        _ => {
            let chinese = Some(decode_as("gbk", bytes)).filter(|text| !text.contains(char::REPLACEMENT_CHARACTER));
            chinese.unwrap_or_else(|| decode_as("windows-1252", bytes)).into()
        }
    }
}
