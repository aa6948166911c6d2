//! Room codes, servers' addresses, and the links that are made of the two.

use std::{fmt, net::IpAddr, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::protocol::SOCKET_PATH;
use crate::{
    i18n::{Phrase, quoted},
    rules::notation::plain_text,
};

/// It leaves out 0, 1, I, L and O, which are taken for each other.
const CODE_ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 6;

const LINK_MARK: &str = "#room=";

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", self.phrase())]
pub enum AddressError {
    Code(String),
    Server(String),
    Link(String),
}

impl AddressError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Code(given) => phrase!("address-bad-code", given = quoted(given)),
            Self::Server(given) => phrase!("address-bad-server", given = quoted(given)),
            Self::Link(given) => phrase!("address-bad-link", given = quoted(given)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut character = || char::from(CODE_ALPHABET[rng.random_range(0..CODE_ALPHABET.len())]);
        Self((0..CODE_LENGTH).map(|_| character()).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Reads a code in either case, with or without spaces and dashes.
impl FromStr for RoomCode {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let code = plain_text(text).replace(|character: char| character.is_whitespace() || character == '-', "");
        let code = code.to_ascii_uppercase();
        let is_valid = code.len() == CODE_LENGTH && code.bytes().all(|byte| CODE_ALPHABET.contains(&byte));
        if is_valid { Ok(Self(code)) } else { Err(AddressError::Code(text.to_owned())) }
    }
}

impl TryFrom<String> for RoomCode {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// An `http` or `https` address, with no slash at its end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ServerAddress(String);

impl ServerAddress {
    pub fn socket_url(&self) -> String {
        format!("ws{}{SOCKET_PATH}", self.0.trim_start_matches("http"))
    }

    /// Whether it leads only to the device that it is opened on, so that it is of no use to anyone else.
    pub fn is_loopback(&self) -> bool {
        let host = self.host();
        let is_local_ip = host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified());
        is_local_ip || host == "localhost" || host.ends_with(".localhost")
    }

    fn host(&self) -> &str {
        let authority = self.0.split('/').nth(2).unwrap_or_default();
        match authority.strip_prefix('[') {
            Some(ipv6) => ipv6.split(']').next().unwrap_or_default(),
            None => authority.split(':').next().unwrap_or_default(),
        }
    }
}

/// Drops a query, a fragment and `index.html`. With no scheme, a host name without a port gets `https`, and else `http`.
impl FromStr for ServerAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let plain = plain_text(text);
        let address = plain.trim().split(['?', '#']).next().unwrap_or_default().trim_end_matches("index.html");
        let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let is_public_name =
            authority.contains('.') && !authority.contains(':') && authority.parse::<IpAddr>().is_err();
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => "https",
            "" if is_public_name => "https",
            "http" | "ws" | "" => "http",
            _ => return Err(AddressError::Server(text.to_owned())),
        };
        let address = Self(format!("{scheme}://{}{}", authority.to_ascii_lowercase(), path.trim_end_matches('/')));
        let port = authority.rsplit(']').next().and_then(|tail| tail.split_once(':')).map(|(_, port)| port);
        let is_valid = !address.host().is_empty()
            && authority.chars().all(|character| character.is_ascii_alphanumeric() || ".-_:[]".contains(character))
            && port.is_none_or(|port| port.parse::<u16>().is_ok())
            && path.chars().all(|character| character.is_ascii_graphic());
        if is_valid { Ok(address) } else { Err(AddressError::Server(text.to_owned())) }
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomLink {
    pub server: ServerAddress,
    pub code: RoomCode,
}

impl RoomLink {
    /// Whether `text` is meant as a room's link, valid or not.
    pub fn is_in(text: &str) -> bool {
        plain_text(text).to_ascii_lowercase().contains(LINK_MARK)
    }
}

/// Finds the link in a message, whatever words or punctuation stand round it.
impl FromStr for RoomLink {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let plain = plain_text(text);
        let lower = plain.to_ascii_lowercase();
        let mark = lower.find(LINK_MARK).ok_or_else(|| AddressError::Link(text.to_owned()))?;
        let is_boundary = |character: char| !character.is_ascii_graphic() || "<(\"'".contains(character);
        let word = plain[..mark].rsplit(is_boundary).next().unwrap_or_default();
        let lower_word = &lower[mark - word.len()..mark];
        let start = ["https://", "http://"].iter().filter_map(|scheme| lower_word.find(scheme)).min().unwrap_or(0);
        let mut after = plain[mark + LINK_MARK.len()..].split(|character: char| !character.is_ascii_alphanumeric());
        Ok(Self { server: word[start..].parse()?, code: after.next().unwrap_or_default().parse()? })
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{LINK_MARK}{}", self.server, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_however_it_was_passed_on() {
        let clean = "https://example.org/games/#room=K7M2PQ";
        for text in [
            clean,
            "HTTPS://Example.org/games/index.html#ROOM=k7m2pq",
            "Come and play: <https://example.org/games/#room=K7M2PQ>.",
            "来玩：https://example.org/games/?from=singlemessage#room=K7M2PQ。",
            "example.org/games/#room=K7M2PQ&from=timeline\r\n",
        ] {
            assert_eq!(text.parse::<RoomLink>().unwrap().to_string(), clean, "{text}");
        }
        for text in ["https://example.org/", "#room=K7M2PQ", "ftp://a/#room=K7M2PQ", "http://a/#room=K7M2P"] {
            assert!(text.parse::<RoomLink>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for text in ["k7m2pq", " K7M 2PQ ", "K7M-2PQ", "Ｋ７Ｍ２ＰＱ"] {
            assert_eq!(text.parse::<RoomCode>().unwrap().as_str(), "K7M2PQ");
        }
        assert!("K7M2P0".parse::<RoomCode>().is_err());
    }

    #[test]
    fn an_address_gives_its_socket_and_says_whether_others_can_use_it() {
        for (text, socket, is_loopback) in [
            ("192.168.1.5:8080", "ws://192.168.1.5:8080/socket", false),
            ("play.example.org", "wss://play.example.org/socket", false),
            ("http://127.0.0.1:80/", "ws://127.0.0.1:80/socket", true),
            ("localhost:8080", "ws://localhost:8080/socket", true),
            ("http://[::1]:8080", "ws://[::1]:8080/socket", true),
        ] {
            let address: ServerAddress = text.parse().unwrap();
            assert_eq!((address.socket_url().as_str(), address.is_loopback()), (socket, is_loopback));
        }
        for text in ["", "two words", "host:port", "http://", "a:70000"] {
            assert!(text.parse::<ServerAddress>().is_err(), "{text}");
        }
    }
}
