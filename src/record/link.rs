//! Share links: a record encoded in a URL's fragment, which is never sent to a server.

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use percent_encoding::percent_decode_str;

use super::{MAX_BYTES, Record, RecordError};

const FRAGMENT_PREFIX: &str = "#folk=";
const VERSION: &str = "1";
/// The default site for links, which the player can override. `scripts/web` serves the page at the fallback address.
pub const USUAL_SITE: &str = match option_env!("FOLKBOARD_SITE") {
    Some(site) if !site.is_empty() => site,
    _ => "http://127.0.0.1:8080/",
};
/// A Base64 codec that is lenient about the end, where other text may be appended. zlib's checksum validates the data.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::URL_SAFE,
    NO_PAD.with_decode_allow_trailing_bits(true).with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// A link to `record` on `site`, which is an address as someone would type it.
pub fn write(record: &Record, site: &str) -> Result<String, RecordError> {
    let mut packed = compress_to_vec_zlib(record.shared()?.as_bytes(), 9);
    // Zero padding ends the link in a letter, since chat programs take a last `-` or `_` for punctuation.
    packed.resize((packed.len() + 1).next_multiple_of(3), 0);
    let link = format!("{}{FRAGMENT_PREFIX}{VERSION}.{}", address(site), BASE64.encode(packed));
    if link.len() > MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(link) }
}

/// Normalises whatever was typed into an HTTP or HTTPS address.
pub fn address(site: &str) -> String {
    let site = site.split('#').next().unwrap_or_default().trim().replace(' ', "%20");
    let site = site.replace(|character: char| character.is_control() || character.is_whitespace(), "");
    let has_scheme = ["http://", "https://"].iter().any(|scheme| site.to_ascii_lowercase().starts_with(scheme));
    if site.is_empty() {
        USUAL_SITE.to_owned()
    } else if has_scheme {
        site
    } else {
        format!("https://{site}")
    }
}

pub fn is_link_in(text: &str) -> bool {
    unwrapped(text).contains(FRAGMENT_PREFIX)
}

/// Undoes what mail and chat programs do to a link: line breaks, `>` quoting, and escapes.
fn unwrapped(text: &str) -> String {
    // Quoted-printable mail writes `=` as `=3D`, and ends a broken line with `=`.
    let quoted_printable = if text.contains("=3D") { &[("=\r\n", ""), ("=\n", ""), ("=3D", "=")][..] } else { &[] };
    let html = [("&#61;", "="), ("&#x3D;", "="), ("&gt;", ">"), ("<wbr>", "")];
    let mut text = percent_decode_str(text).decode_utf8_lossy().into_owned();
    for (escaped, plain) in quoted_printable.iter().chain(&html) {
        text = text.replace(escaped, plain);
    }
    text.retain(|character| !character.is_whitespace() && !matches!(character, '>' | '\\' | '\u{200b}' | '\u{ad}'));
    text
}

/// The record of the first link in `text`.
pub fn read(text: &str) -> Result<Record, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = unwrapped(text);
    let parts = text.split_once(FRAGMENT_PREFIX).and_then(|(_, fragment)| fragment.split_once('.'));
    let (version, packed) = parts.ok_or(RecordError::BrokenLink)?;
    if version != VERSION {
        let is_newer = version.parse::<u32>().is_ok_and(|version| version > 1);
        return Err(if is_newer { RecordError::NewerLink(version.to_owned()) } else { RecordError::BrokenLink });
    }
    let mut digits: Vec<u8> =
        packed.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).collect();
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    let packed = BASE64.decode(digits).map_err(|_| RecordError::BrokenLink)?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => RecordError::TooLarge,
        _ => RecordError::BrokenLink,
    })?;
    Ok(Record { came_as_link: true, ..encoding_rs::UTF_8.decode(&bytes).0.parse()? })
}
