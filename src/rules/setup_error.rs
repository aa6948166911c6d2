//! The error for a game that cannot be started from the given options or position.

use thiserror::Error;

use crate::i18n::{Phrase, quoted};

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", self.phrase())]
pub enum SetupError {
    UnknownGame { given: String, valid: String },
    MalformedOption(String),
    UnknownOption { given: String, valid: String },
    NoOptions(String),
    BadValue { key: &'static str, given: String, needs: Option<Box<Phrase>>, valid: String },
    BadPosition(Phrase),
    NoPosition,
}

impl SetupError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::UnknownGame { given, valid } => phrase!("setup-unknown-game", given = quoted(given), valid = valid),
            Self::MalformedOption(given) => phrase!("setup-malformed-option", given = quoted(given)),
            Self::UnknownOption { given, valid } => {
                phrase!("setup-unknown-option", given = quoted(given), valid = valid)
            }
            Self::NoOptions(given) => phrase!("setup-no-options", given = quoted(given)),
            Self::BadValue { key, given, needs: None, valid } => {
                phrase!("setup-bad-value", key = *key, given = quoted(given), valid = valid)
            }
            Self::BadValue { key, given, needs: Some(needs), valid } => {
                phrase!("setup-closed-value", key = *key, given = quoted(given), needs = needs.as_ref(), valid = valid)
            }
            Self::BadPosition(given) => phrase!("setup-bad-position", given = given),
            Self::NoPosition => phrase!("setup-no-position"),
        }
    }
}
