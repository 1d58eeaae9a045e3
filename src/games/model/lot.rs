//! The lot that draws the first player, in a way that the guest can check.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The server's half of the lot: 64 hex digits, committed to when the room opens.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(String);

/// The guest's half.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Nonce(String);

impl Secret {
    pub(crate) fn new(random: [u8; 32]) -> Self {
        Self(hex::encode(random))
    }

    pub(crate) fn commitment(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }

    pub(crate) fn host_moves_first(&self, nonce: &Nonce) -> bool {
        Sha256::digest(format!("{}:{}", self.0, nonce.0))[0].is_multiple_of(2)
    }
}

/// Keeps the secret out of logs and panic messages.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl TryFrom<String> for Nonce {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.len() <= 64 && text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            Ok(Self(text))
        } else {
            Err("a nonce is at most 64 characters of printable ASCII")
        }
    }
}
