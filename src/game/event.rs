//! What a game's log holds. The JSON of these types is a stored format: add to it, never change it.

use serde::{Deserialize, Serialize};

use super::{GameId, Nonce, Now, Offer, Room, Seats};
use crate::rules::{self, Ending, Move, Side};

/// One row of the log, stored all or nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decision {
    pub(crate) at: Now,
    pub(crate) events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Opened(Box<Room>),
    Closed,
    Started {
        seats: Seats,
        nonce: Nonce,
    },
    Moved(Move),
    Offered {
        by: Side,
        what: Offer,
    },
    Declined(Offer),
    TookBack {
        plies: usize,
    },
    Ended(Outcome),
    Rematched(GameId),
    /// The game had no owner for this long, while other nodes kept uptime running.
    Excused {
        ms: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) winner: Option<Side>,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    Resigned,
    Timeout,
    Abandoned,
    Agreed,
    Aborted,
    Recorded,
    /// An imported record that gives no result. Clients see `recorded`, but an export must not
    /// call it a draw.
    Unstated,
    #[serde(untagged)]
    Board(Ending),
}

impl Event {
    pub(super) fn ended(winner: Option<Side>, reason: Reason) -> Self {
        Self::Ended(Outcome { winner, reason })
    }
}

impl From<rules::Outcome> for Outcome {
    fn from(outcome: rules::Outcome) -> Self {
        Self {
            winner: outcome.winner,
            reason: Reason::Board(outcome.reason),
        }
    }
}
