//! What is fixed when a room opens. These types are part of the stored format.

use serde::{Deserialize, Serialize};

use super::{Code, GameId, PlayerId, Secret};
use crate::rules::{Board, InvalidSetup, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) id: GameId,
    pub(crate) code: Code,
    pub(crate) host: PlayerId,
    pub(crate) settings: Settings,
    pub(crate) first: First,
    pub(crate) rematch_of: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) rules: Rules,
    pub(crate) start: String,
    pub(crate) control: Option<Control>,
    pub(crate) visibility: Visibility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Control {
    Fischer { initial_s: u32, increment_s: u32 },
    Correspondence { per_move_s: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Visibility {
    Public,
    Private,
}

/// Who moves first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum First {
    Lot(Secret),
    Host,
    Guest,
}

impl Settings {
    pub(crate) fn board(&self) -> Result<Board, InvalidSetup> {
        Board::from_position(self.rules, &self.start)
    }

    /// Whether the players are expected to sit at the board until the game ends.
    pub(super) fn is_live(&self) -> bool {
        matches!(self.control, Some(Control::Fischer { .. }))
    }

    /// Whether a stranger may be kept waiting by someone who has walked away.
    pub(super) fn is_live_and_public(&self) -> bool {
        self.is_live() && self.visibility == Visibility::Public
    }
}

impl First {
    pub(crate) fn secret(&self) -> Option<&Secret> {
        match self {
            Self::Lot(secret) => Some(secret),
            Self::Host | Self::Guest => None,
        }
    }
}
