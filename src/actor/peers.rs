//! What the nodes of a cluster say to each other about a game. Nodes of different releases must
//! understand each other, so add to these types, and never change them.

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};

use super::Games;
use super::audience::{Crowd, Presence};
use super::mail::Mail;
use crate::game::{Command, Decision, GameId, Tick};
use crate::store::{Error, NodeId, Store};
use crate::wire::Problem;

/// Carries messages to other nodes, or loses them.
pub(crate) trait Peers: Send + Sync {
    /// `unavailable` leaves open whether the request was carried out. One that arrives long after
    /// `now`, when its sender has given up on it, is not.
    fn ask(
        &self,
        node: NodeId,
        game: GameId,
        request: Request,
        now: Tick,
    ) -> BoxFuture<'static, Result<Reply, Problem>>;

    fn notify(&self, node: NodeId, game: GameId, notice: Notice);

    /// When the node last renewed its lease; `None` if it has left, or the lease has run out.
    fn lease<'a>(
        &'a self,
        node: NodeId,
        store: &'a Store,
    ) -> BoxFuture<'a, Result<Option<Tick>, Error>>;
}

/// From a mirror to the owner.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    Command(Command),
    /// Asks for notices for the next few seconds, and says who is at the mirror.
    Follow {
        node: NodeId,
        crowd: Crowd,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply {
    Judged {
        seq: u32,
        judgement: Result<Done, Problem>,
    },
    Standing {
        epoch: i64,
        seq: u32,
        presence: Presence,
    },
    /// Nothing was done.
    NotTheOwner,
}

/// How a command that was not refused came out.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Done {
    Decided(Decision),
    Unchanged,
    SentAgain,
}

/// From the owner to its mirrors.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Notice {
    Decided {
        epoch: i64,
        seq: u32,
        decision: Decision,
    },
    Present {
        epoch: i64,
        presence: Presence,
    },
    /// The owner is stopping, and the game is about to be free.
    Leaving,
}

impl Games {
    pub(crate) fn store(&self) -> &Store {
        &self.0.services.store
    }

    /// Ends every subscription, and makes each game's task look again who owns it.
    pub(crate) fn reload_all(&self) {
        self.0.post_to_all(|| Mail::Reload);
    }
}
