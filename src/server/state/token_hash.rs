//! The hash by which the server knows a token. The token itself is never kept.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::online::Token;

/// SHA-256, in Base64.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &Token) -> Self {
        Self(BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(token.expose())))
    }

    /// A hash of the token and `number` together, which is the same in every process.
    pub fn derive(&self, number: u64) -> u64 {
        let digest = Sha256::new().chain_update(&self.0).chain_update(number.to_be_bytes()).finalize();
        digest.iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }
}
