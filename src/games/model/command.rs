//! What can be asked of a game, and the ways in which it says no.

use serde::{Deserialize, Serialize};

use super::{Nonce, Offer};
use crate::players::PlayerId;
use crate::rules::{IllegalMove, Side};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Join {
        player: PlayerId,
        nonce: Nonce,
    },
    Cancel {
        player: PlayerId,
    },
    Decline {
        player: PlayerId,
    },
    Act {
        player: PlayerId,
        action: Action,
        /// The game's version as the player last saw it.
        version: Option<u64>,
    },
    /// The player has left the server or the tournament.
    Leave {
        player: PlayerId,
    },
    /// An organiser has removed the player, who loses the game but no rating.
    Remove {
        player: PlayerId,
    },
    /// An organiser ends the game with no result.
    Annul {
        player: PlayerId,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    /// Still text, since a move that can't be read is judged last, as an illegal one.
    Move(String),
    Resign,
    Abort,
    Claim,
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    Withdraw(Offer),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("you have no seat in this game; only its two players can act")]
    NotAPlayer,
    #[error("only the host can cancel this room")]
    NotTheHost,
    #[error("this room is not kept for you")]
    NotInvited,
    #[error("someone else has taken the seat; you can still watch the game")]
    RoomFull,
    #[error("this room was closed; ask for a new one")]
    RoomClosed,
    #[error("this is your own room; give its code to someone else")]
    OwnRoom,
    #[error("the game has not started; wait for a guest to join")]
    NotStarted,
    #[error("the game is over")]
    GameOver,
    #[error("the game is at version {current}, not {sent}; read its state and decide again")]
    Stale { sent: u64, current: u32 },
    #[error("it is {0}'s turn; wait for their move")]
    NotYourTurn(Side),
    #[error("the other side has no {0} offer standing")]
    NoOffer(Offer),
    #[error("you have no {0} offer standing")]
    NoOwnOffer(Offer),
    #[error("you have made this offer three times with no move in between")]
    OfferedTooOften,
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl Command {
    pub(crate) fn player(&self) -> PlayerId {
        match *self {
            Self::Join { player, .. }
            | Self::Cancel { player }
            | Self::Decline { player }
            | Self::Leave { player }
            | Self::Remove { player }
            | Self::Annul { player }
            | Self::Act { player, .. } => player,
        }
    }
}
