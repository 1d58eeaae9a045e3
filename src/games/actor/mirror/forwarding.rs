//! The commands that a mirror passes on to the owner.
//!
//! A command goes out again only if the owner said that it did nothing. If no answer comes its
//! fate is unknown, and its sender is told so.

use std::{collections::VecDeque, time::Duration};

use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use tokio::time::Instant;

use crate::games::Error;
use crate::games::actor::Reply;
use crate::games::actor::mail::{Answer, Mail, Stamped};

/// How long a command waits for an owner: ample for a handover, and short enough that nobody is
/// surprised when it is carried out.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const MOST_COMMANDS: usize = 256;

pub(super) type Asking = BoxFuture<'static, Result<Reply, Error>>;

pub(super) struct ForwardedCommand {
    pub(super) command: Stamped,
    pub(super) answer: Answer,
    until: Instant,
}

#[derive(Default)]
pub(super) struct Forwarding {
    waiting: VecDeque<ForwardedCommand>,
    sent: FuturesUnordered<BoxFuture<'static, (ForwardedCommand, Result<Reply, Error>)>>,
}

impl Forwarding {
    pub(super) fn accept(&mut self, command: Stamped, answer: Answer) {
        if self.waiting.len() + self.sent.len() >= MOST_COMMANDS {
            return answer.refuse(Error::Unavailable);
        }
        self.waiting.push_back(ForwardedCommand {
            command,
            answer,
            until: Instant::now() + LONGEST_WAIT,
        });
    }

    /// For a command that is known not to have been carried out.
    pub(super) fn take_back(&mut self, forwarded: ForwardedCommand) {
        self.waiting.push_front(forwarded);
    }

    pub(super) fn send_waiting(&mut self, ask: impl Fn(&Stamped) -> Asking) {
        for forwarded in self.waiting.drain(..) {
            let asking = ask(&forwarded.command);
            self.sent
                .push(asking.map(|reply| (forwarded, reply)).boxed());
        }
    }

    pub(super) fn take_overdue(&mut self) -> VecDeque<ForwardedCommand> {
        let now = Instant::now();
        let overdue;
        (overdue, self.waiting) = self
            .waiting
            .drain(..)
            .partition(|waiting| waiting.until <= now);
        overdue
    }

    /// `None` at once if no command is out.
    pub(super) async fn next_reply(&mut self) -> Option<(ForwardedCommand, Result<Reply, Error>)> {
        self.sent.next().await
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.sent.is_empty()
    }

    /// The commands that nobody has carried out, for whoever serves the game next.
    pub(super) fn unsent(&mut self) -> impl Iterator<Item = Mail> {
        let mail = |forwarded: ForwardedCommand| Mail::Command(forwarded.command, forwarded.answer);
        self.waiting.drain(..).map(mail)
    }
}
