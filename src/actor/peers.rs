//! What the nodes of a cluster say to each other about a game. Nodes of different releases must
//! understand each other, so add to these types, and never change them.

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};

use super::audience::{Crowd, Presence};
use crate::game::{Command, Decision, GameId};
use crate::store::NodeId;
use crate::wire::Problem;

/// Carries messages to other nodes, or loses them.
pub(crate) trait Peers: Send + Sync {
    /// `unavailable` leaves open whether the request was carried out.
    fn ask(
        &self,
        node: NodeId,
        game: GameId,
        request: Request,
    ) -> BoxFuture<'static, Result<Reply, Problem>>;

    fn notify(&self, node: NodeId, game: GameId, notice: Notice);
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
}
