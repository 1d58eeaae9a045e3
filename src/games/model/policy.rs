//! Where a game comes from, and what is allowed in it. Both are stored with its room.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Offer, Reason, Refusal, Settings, Visibility};
use crate::players::PlayerId;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Room,
    Rematch,
    Import,
    Seek,
    Tournament,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Policy {
    /// The only player who may take the free seat; `None` for anyone.
    pub(crate) seat_for: Option<PlayerId>,
    /// Whether a waiting room closes when its host stays away.
    pub(crate) needs_host: bool,
    pub(crate) takebacks: bool,
    pub(crate) rematch: bool,
    pub(crate) first_move: FirstMove,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) forbids_abort: bool,
}

/// Whether each side's first move must come within `--first-move-timeout`, and what follows if it
/// doesn't. In correspondence it always has the time that the clock begins with, and with no clock no
/// deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FirstMove {
    Untimed,
    Aborts,
    /// So does an abort.
    Forfeits,
}

impl Policy {
    /// For a room that a player opens. It is also the policy of every game of the first release,
    /// which stored none, so for settings that are not rated it must never change.
    pub(crate) fn casual(settings: &Settings) -> Self {
        let strangers_wait = settings.is_live() && settings.visibility == Visibility::Public;
        Self {
            seat_for: None,
            needs_host: strangers_wait,
            takebacks: !settings.rated,
            forbids_abort: false,
            rematch: true,
            first_move: if strangers_wait {
                FirstMove::Aborts
            } else {
                FirstMove::Untimed
            },
        }
    }

    /// It may be accepted hours later, when its host is no longer at the board.
    pub(crate) fn invitation(settings: &Settings, invitee: PlayerId) -> Self {
        Self {
            seat_for: Some(invitee),
            needs_host: false,
            first_move: FirstMove::Untimed,
            ..Self::casual(settings)
        }
    }

    pub(crate) fn tournament() -> Self {
        Self {
            seat_for: None,
            needs_host: false,
            takebacks: false,
            rematch: false,
            first_move: FirstMove::Forfeits,
            forbids_abort: true,
        }
    }

    /// How the game ends if `side` aborts it, or never makes its first move. `cause` is the reason for an abort.
    pub(super) fn called_off_by(&self, side: Side, cause: Reason) -> Event {
        match self.first_move {
            FirstMove::Untimed | FirstMove::Aborts => Event::ended(None, cause),
            FirstMove::Forfeits => Event::ended(Some(side.other()), Reason::Forfeited),
        }
    }

    pub(super) fn check(&self, action: &Action) -> Result<(), Refusal> {
        Err(Refusal::NotAllowed(match action {
            Action::Offer(Offer::Takeback) if !self.takebacks => "this game has no takebacks",
            Action::Offer(Offer::Rematch) if !self.rematch => "this game has no rematch",
            Action::Abort if self.forbids_abort => "this game can't be aborted",
            _ => return Ok(()),
        }))
    }
}
