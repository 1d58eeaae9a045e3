//! Someone who can take a seat. Games hold only the id, so that a name can change or go.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::computer::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub(crate) Uuid);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) bot: bool,
    pub(crate) deleted: bool,
}

/// The players that an answer mentions.
pub(crate) type Names = HashMap<PlayerId, Player>;

/// All that is kept of a token. Tokens are 256 random bits, so a plain hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct TokenHash(pub(super) [u8; 32]);

impl PlayerId {
    /// The computer's players are rows of the first migration, with the level as the last digit.
    const COMPUTER: u128 = 0x0000_0000_0000_4000_8000_0000_0000_0000;

    pub(crate) fn computer(level: Level) -> Self {
        Self(Uuid::from_u128(
            Self::COMPUTER + u128::from(u8::from(level)),
        ))
    }

    /// The level at which this player plays, if it is our own computer.
    pub(crate) fn level(self) -> Option<Level> {
        let digit = u8::try_from(self.0.as_u128().checked_sub(Self::COMPUTER)?).ok()?;
        Level::try_from(digit).ok()
    }
}

impl TokenHash {
    pub(crate) fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}
