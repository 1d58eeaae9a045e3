//! What is fixed when a room opens. These types are part of the stored format.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{Code, MatchPart, Origin, Policy, Secret, Tally};
use crate::players::PlayerId;
use crate::rules::{Board, InvalidSetup, Preset, Rules};

/// The id of a room, and of the game that it becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct GameId(pub(crate) Uuid);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRoom")]
pub(crate) struct Room {
    pub(crate) id: GameId,
    pub(crate) code: Code,
    pub(crate) host: PlayerId,
    pub(crate) settings: Settings,
    pub(crate) first: First,
    pub(crate) rematch_of: Option<GameId>,
    pub(crate) origin: Origin,
    pub(crate) policy: Policy,
    #[serde(skip_serializing_if = "Occasion::is_unknown")]
    pub(crate) occasion: Occasion,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub(crate) match_part: Option<MatchPart>,
    /// Of the games before this one, in its match or its run of rematches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tally: Option<Tally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tournament: Option<Box<TournamentPart>>,
}

/// A game's place in a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TournamentPart {
    pub(crate) id: Uuid,
    pub(crate) name: String,
    pub(crate) round: u32,
    pub(crate) pairing: Uuid,
}

/// Where and when an imported game was played, as far as its record says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Occasion {
    pub(crate) event: Option<String>,
    /// As `2025-01-31`.
    pub(crate) date: Option<String>,
}

impl Occasion {
    fn is_unknown(&self) -> bool {
        *self == Self::default()
    }
}

/// A room of any release. The first stored no origin and no policy.
#[derive(Deserialize)]
struct StoredRoom {
    id: GameId,
    code: Code,
    host: PlayerId,
    settings: Settings,
    first: First,
    rematch_of: Option<GameId>,
    origin: Option<Origin>,
    policy: Option<Policy>,
    #[serde(default)]
    occasion: Occasion,
    #[serde(rename = "match")]
    match_part: Option<MatchPart>,
    tally: Option<Tally>,
    tournament: Option<Box<TournamentPart>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) rules: Rules,
    pub(crate) start: String,
    pub(crate) control: Option<Control>,
    pub(crate) visibility: Visibility,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Control {
    Fischer {
        initial_s: u32,
        increment_s: u32,
    },
    Correspondence {
        per_move_s: u32,
    },
    /// It counts as `Fischer` does, but over days: nobody is expected to stay at the board.
    Bank {
        bank_s: u32,
        increment_s: u32,
    },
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

impl From<StoredRoom> for Room {
    fn from(stored: StoredRoom) -> Self {
        let old_origin = stored.rematch_of.map_or(Origin::Room, |_| Origin::Rematch);
        Self {
            id: stored.id,
            occasion: stored.occasion,
            match_part: stored.match_part,
            tally: stored.tally,
            tournament: stored.tournament,
            code: stored.code,
            host: stored.host,
            first: stored.first,
            rematch_of: stored.rematch_of,
            origin: stored.origin.unwrap_or(old_origin),
            policy: stored
                .policy
                .unwrap_or_else(|| Policy::casual(&stored.settings)),
            settings: stored.settings,
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Settings {
    pub(crate) fn board(&self) -> Result<Board, InvalidSetup> {
        Board::from_position(self.rules, &self.start)
    }

    pub(crate) fn preset(&self) -> Option<&'static Preset> {
        Preset::matching(self.rules, &self.start)
    }

    /// The same for equal settings. Seeks and rooms meet within a pool.
    pub(crate) fn pool(&self) -> Uuid {
        let hash = Sha256::digest(serde_json::json!(self).to_string());
        Uuid::from_bytes(std::array::from_fn(|i| hash[i]))
    }

    /// Whether the players are expected to sit at the board until the game ends.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.control, Some(Control::Fischer { .. }))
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
