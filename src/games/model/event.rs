//! What a game's log holds. The JSON of these types is a stored format: add to it, never change it.

use serde::{Deserialize, Serialize};

use super::checkpoint::Checkpoint;
use super::{GameId, Nonce, Offer, Room, Seats};
use crate::clock::Now;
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
    /// It closes the room too.
    InvitationDeclined,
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
    Withdrawn(Offer),
    TookBack {
        plies: usize,
        /// Removing the undone moves' increments takes no clock below this. The first release had no floor.
        #[serde(default)]
        floor_ms: u64,
    },
    Ended(Outcome),
    Rematched(GameId),
    /// The game could not be played for this long, though uptime ran.
    #[serde(rename = "excused")]
    ClockRefunded {
        ms: u64,
    },
    /// The mover's time stands still for this long, unless it is resumed sooner.
    ClockPaused {
        ms: u64,
    },
    ClockResumed,
    /// So many milliseconds of the turn that is about to end were the server's or the network's.
    Lag(u64),
    /// It changes nothing.
    Checkpoint(Box<Checkpoint>),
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
    /// Clients see `aborted`, with this as its cause.
    NoFirstMove,
    /// The same, for a claim against someone who has not made their first move.
    OpponentAway,
    /// A game of a match or a tournament that a player, or both, never began, or from which one was
    /// removed. Clients see `abandoned`.
    Forfeited,
    Recorded,
    /// An imported record that gives no result. Clients see `recorded`, but an export must not
    /// call it a draw.
    Unstated,
    #[serde(untagged)]
    Board(Ending),
}

impl Decision {
    /// How the game ends, if this decision ends it.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.events.iter().find_map(|event| match event {
            Event::Ended(outcome) => Some(*outcome),
            _ => None,
        })
    }

    /// The game that this decision starts as a rematch.
    pub(crate) fn rematch(&self) -> Option<GameId> {
        self.events.iter().find_map(|event| match event {
            Event::Rematched(id) => Some(*id),
            _ => None,
        })
    }

    pub(crate) fn has_move(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::Moved(_)))
    }
}

impl Outcome {
    pub(crate) fn has_result(self) -> bool {
        self.winner.is_some() || self.is_draw()
    }

    /// Whether it says something about the players, and so counts in their records and ratings.
    pub(crate) fn was_played(self) -> bool {
        self.has_result() && self.reason != Reason::Forfeited
    }

    /// Whether it has no winner, and yet counts as a result.
    pub(crate) fn is_draw(self) -> bool {
        self.winner.is_none()
            && matches!(
                self.reason,
                Reason::Agreed | Reason::Recorded | Reason::Board(_)
            )
    }
}

impl Reason {
    /// Under the name that clients and exports know.
    pub(crate) fn public(self) -> Self {
        match self {
            Self::NoFirstMove | Self::OpponentAway => Self::Aborted,
            Self::Forfeited => Self::Abandoned,
            Self::Unstated => Self::Recorded,
            other => other,
        }
    }
}

impl Event {
    pub(crate) fn ended(winner: Option<Side>, reason: Reason) -> Self {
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
