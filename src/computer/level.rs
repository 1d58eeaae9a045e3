//! The five levels.

use serde::{Deserialize, Serialize};

use super::score::Score;
use super::search::Effort;

/// A king on the edge can often force a draw by threatening one goal after the other. The computer
/// plays on for as long as it expects about a quarter of the points.
const CONTEMPT: Score = 200;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the computer's levels are 1 to 5, and there is no level {0}")]
pub struct NoSuchLevel(u8);

impl Level {
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];
    pub const STRONGEST: Level = Level(5);

    pub(super) fn effort(self, seed: u64) -> Effort {
        // Even the strongest level has a little noise, so that its games vary.
        let (nodes, noise) = match self.0 {
            1 => (100, 130),
            2 => (700, 45),
            3 => (5_000, 16),
            4 => (35_000, 8),
            _ => (1_400_000, 4),
        };
        Effort {
            noise,
            seed,
            contempt: CONTEMPT,
            ..Effort::exact(nodes)
        }
    }
}

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Level, NoSuchLevel> {
        Level::ALL
            .into_iter()
            .find(|level| level.0 == number)
            .ok_or(NoSuchLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}
