//! The secret that proves who holds a seat.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::ai;

/// 128 random bits, as 32 hexadecimal digits. The client makes it, so that joining again after a lost reply is harmless.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(format!("{:016x}{:016x}", ai::fresh_seed(), ai::fresh_seed()))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let is_valid = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_valid.then(|| Self(text.to_ascii_lowercase())).ok_or("a token is 32 hexadecimal digits")
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// Hides the token, so that no log can hold it.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}
