//! What a game's task receives, and how it stops.

use std::time::Duration;

use tokio::{sync::oneshot, time::Instant};

use super::audience::{Subscriber, SubscriberId, Update};
use super::interruptions::UnstoredMove;
use super::links::Doubt;
use super::peers::Report;
use super::queue::Receiver;
use super::{OwnerMessage, Reply};
use crate::clock::Tick;
use crate::games::Error;
use crate::games::model::{Command, Decision, Game};

pub(super) type ReplyTo<T> = oneshot::Sender<Result<T, Error>>;

pub(super) type Inbox = Receiver<Mail>;

pub(super) enum Mail {
    Command(Stamped, Answer),
    Subscribe(Subscriber, ReplyTo<()>),
    Leave(SubscriberId),
    RoundTrip(SubscriberId, Duration),
    /// A command that came to a mirror on another node.
    Forwarded(Stamped, ReplyTo<Reply>),
    Report(Report, ReplyTo<Reply>),
    FromOwner(OwnerMessage),
    Doubt(Doubt),
    /// For the players' sockets at this node.
    Chat(Update),
    /// An outage is over, during which the clients' clocks ran on and ours didn't.
    Resumed,
    /// The game may have another owner by now.
    Reload,
    #[cfg(test)]
    Panic,
}

pub(super) enum Answer {
    Game(ReplyTo<Box<Game>>),
    Socket(Option<SubscriberId>, ReplyTo<()>),
}

/// A command, stamped as it arrived. The time that it then spends in queues is not its sender's.
#[derive(Clone, Debug)]
pub(super) struct Stamped {
    pub(super) command: Command,
    pub(super) arrived: Instant,
    /// Of the socket that it came by; zero over REST.
    pub(super) round_trip: Duration,
}

/// A game that is not stored yet.
pub(super) struct NewGame {
    pub(super) game: Game,
    pub(super) decision: Decision,
    pub(super) reply: ReplyTo<()>,
}

pub(super) enum Exit {
    /// Idle, and the game is not ours any more.
    Retired,
    Reload,
    NoSuchGame,
    SetAside,
    ServerStopping,
}

impl Stamped {
    /// When it arrived, if uptime is `now`.
    pub(super) fn arrival(&self, now: Tick) -> Tick {
        now - self.arrived.elapsed()
    }

    /// What to remember if it is refused as unavailable. Its round trip is given back then too, since
    /// it may have been in time only thanks to that.
    pub(super) fn as_unstored(&self, now: Tick) -> Option<UnstoredMove> {
        UnstoredMove::of(&self.command, self.arrival(now) - self.round_trip)
    }
}

impl Mail {
    pub(super) fn as_unstored(&self, now: Tick) -> Option<UnstoredMove> {
        match self {
            Self::Command(stamped, _) | Self::Forwarded(stamped, _) => stamped.as_unstored(now),
            _ => None,
        }
    }

    pub(super) fn refuse(self, error: Error) {
        match self {
            Self::Command(_, answer) => answer.refuse(error),
            Self::Subscribe(_, reply) => drop(reply.send(Err(error))),
            Self::Forwarded(_, reply) | Self::Report(_, reply) => drop(reply.send(Err(error))),
            _ => {}
        }
    }
}

impl Answer {
    pub(super) fn refuse(self, error: Error) {
        match self {
            Self::Game(reply) => drop(reply.send(Err(error))),
            Self::Socket(_, reply) => drop(reply.send(Err(error))),
        }
    }
}
