//! Reads a record from a file or from bytes, and detects the text encoding.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{MAX_BYTES, Record, RecordError, jgs, link, xiangqi};
use crate::rules::SetupError;

/// Opens the record in a file, or in a link that is given instead of a path.
pub fn open(path: &Path) -> Result<Record, RecordError> {
    open_game(path, None)
}

/// Opens game `number`, from 1, of a file that may hold several. With no number it opens the first, with a warning.
pub fn open_game(path: &Path, number: Option<usize>) -> Result<Record, RecordError> {
    read_game(&bytes_of(path)?, number)
}

/// Reads a file, up to one byte over [`MAX_BYTES`] to show if it is too large. A link gives its own text.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    bytes_up_to(path, MAX_BYTES + 1)
}

/// Reads at most `limit` bytes of a file. A link gives its own text.
pub fn bytes_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    if let Some(link) = path.to_str().filter(|text| link::is_link_in(text) && !path.exists()) {
        return Ok(link.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Parses `bytes` as a record, as another program's four-nation replay or xiangqi game, or else as a link to a record.
pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    read_game(bytes, None)
}

pub(super) fn read_game(bytes: &[u8], number: Option<usize>) -> Result<Record, RecordError> {
    if let Some(format) = xiangqi::binary_format(bytes) {
        return Err(RecordError::Foreign(phrase!("pgn-binary", format = format)));
    } else if bytes.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    } else if bytes.starts_with(jgs::SIGNATURE) {
        return if number.is_some_and(|number| number != 1) {
            Err(RecordError::NoSuchGame(1))
        } else {
            jgs::read(bytes)
        };
    }
    let is_unicode = |encoding| [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    let guess = guess_encoding(bytes);
    let proved = if is_unicode(guess) { None } else { xiangqi::legacy_encoding(bytes) };
    // A byte-order mark overrides the guess.
    let (text, encoding, _) = proved.unwrap_or(guess).decode(bytes);
    let read = match xiangqi::read(&text, number) {
        Some(read) => read,
        None if number.is_some_and(|number| number != 1) => Err(RecordError::NoSuchGame(1)),
        None => text.parse(),
    };
    let mut record: Record = match read {
        // A chat may write a link as `[Game of the week](address)`.
        Err(RecordError::NoGame | RecordError::Setup(SetupError::UnknownGame { .. })) if link::is_link_in(&text) => {
            return link::read(&text);
        }
        read => read?,
    };
    if !is_unicode(encoding) && proved.is_none() {
        record.warnings.push(phrase!("record-guessed-encoding", encoding = encoding.name()));
    }
    Ok(record)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector does not support UTF-16. A record is mostly ASCII, so in UTF-16 most byte pairs have a zero.
    for (parity, encoding) in [(1, UTF_16LE), (0, UTF_16BE)] {
        if bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4 {
            return encoding;
        }
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A player's name is too little text to detect GBK from, unless the detector is told to expect Chinese.
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}
