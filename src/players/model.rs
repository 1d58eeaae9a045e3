//! Someone who can take a seat. Games hold only the id, so that a name can change or go.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::clock::Timestamp;
use crate::computer::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub(crate) Uuid);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    /// `None` for a guest.
    pub(crate) username: Option<String>,
    pub(crate) bot: bool,
    pub(crate) deleted: bool,
    pub(crate) flags: Flags,
}

/// What moderators and the operator have decided about a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Flags {
    pub(crate) moderator: bool,
    pub(crate) banned: bool,
    /// They can't chat, or make a tournament.
    pub(crate) muted: bool,
    /// They can't change their name.
    pub(crate) name_locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Follow,
    Block,
}

/// The players that an answer mentions.
pub(crate) type Names = HashMap<PlayerId, Player>;

/// All that is kept of a token or a device link. They are 256 random bits, so a plain hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct TokenHash(pub(super) [u8; 32]);

impl PlayerId {
    /// The computer's players are rows of the first migration, with the level as the last digit.
    const COMPUTER: u128 = 0x0000_0000_0000_4000_8000_0000_0000_0000;

    /// Every person's id is greater.
    pub(crate) const LAST_COMPUTER: Self = Self(Uuid::from_u128(Self::COMPUTER + 0xff));

    pub(crate) fn computer(level: Level) -> Self {
        Self(Uuid::from_u128(
            Self::COMPUTER + u128::from(u8::from(level)),
        ))
    }

    /// Every id but the computer's begins with the time at which it was made.
    pub(crate) fn created_at(self) -> Option<Timestamp> {
        let (seconds, nanos) = self.0.get_timestamp()?.to_unix();
        let ms = seconds * 1000 + u64::from(nanos / 1_000_000);
        ms.try_into().ok().map(Timestamp)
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

    /// What its owner names the token by. It is of no use for signing in.
    pub(super) fn id(self) -> String {
        hex::encode(self.0)
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        hex::decode(id).ok()?.try_into().ok().map(Self)
    }
}
