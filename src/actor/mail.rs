//! What a game's task receives, and how it stops.

use tokio::sync::oneshot;

use super::audience::{Listener, ListenerId};
use super::queue::Receiver;
use super::{Notice, Reply, Request};
use crate::game::{Command, Decision, Game};
use crate::wire::Problem;

pub(super) type ReplyTo<T> = oneshot::Sender<Result<T, Problem>>;

pub(super) type Inbox = Receiver<Mail>;

pub(super) enum Mail {
    Command(Command, Answer),
    Subscribe(Listener, ReplyTo<()>),
    Leave(ListenerId),
    Peer(Request, ReplyTo<Reply>),
    Notice(Notice),
    /// An outage is over, during which the clients' clocks ran on and ours didn't.
    Resumed,
    /// The game may have another owner by now.
    Reload,
    #[cfg(test)]
    Panic,
}

pub(super) enum Answer {
    Game(ReplyTo<Box<Game>>),
    Socket(ListenerId, ReplyTo<()>),
}

/// A game that is not stored yet. The reply says whether it was.
pub(super) struct Founding {
    pub(super) game: Game,
    pub(super) decision: Decision,
    pub(super) most_waiting: Option<u32>,
    pub(super) reply: ReplyTo<bool>,
}

pub(super) enum Exit {
    /// Idle, and the game is not ours any more.
    Retired,
    Reload,
    NoSuchGame,
    ServerStopping,
}

impl Mail {
    pub(super) fn refuse(self, problem: Problem) {
        match self {
            Self::Command(_, answer) => answer.refuse(problem),
            Self::Subscribe(_, reply) => drop(reply.send(Err(problem))),
            Self::Peer(_, reply) => drop(reply.send(Err(problem))),
            _ => {}
        }
    }
}

impl Answer {
    pub(super) fn refuse(self, problem: Problem) {
        match self {
            Self::Game(reply) => drop(reply.send(Err(problem))),
            Self::Socket(_, reply) => drop(reply.send(Err(problem))),
        }
    }
}
