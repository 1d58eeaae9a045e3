//! The ids of games and players.

use std::fmt;

use serde::{Deserialize, Serialize};
use uuid::{Builder, Uuid};

use super::Timestamp;
use crate::computer::Level;

/// The id of a room, and of the game that it becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct GameId(pub(crate) Uuid);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub(crate) Uuid);

/// Ids that begin with the time keep new index entries on the same few pages. The other 74 bits are
/// all random, with no counter, since a private game's id is what lets one watch it.
fn rising(at: Timestamp, random: &[u8; 10]) -> Uuid {
    Builder::from_unix_timestamp_millis(at.0.unsigned_abs(), random).into_uuid()
}

impl GameId {
    pub(crate) fn new(at: Timestamp, random: &[u8; 10]) -> Self {
        Self(rising(at, random))
    }
}

impl PlayerId {
    /// The computer's players are rows of the first migration, with the level as the last digit.
    const COMPUTER: u128 = 0x0000_0000_0000_4000_8000_0000_0000_0000;

    pub(crate) fn new(at: Timestamp, random: &[u8; 10]) -> Self {
        Self(rising(at, random))
    }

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

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
