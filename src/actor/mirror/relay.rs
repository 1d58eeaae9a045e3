//! The commands that a mirror passes on to the owner.
//!
//! A command goes out again only if the owner said that it did nothing. If no answer comes its
//! fate is unknown, and its sender is told so.

use std::{collections::VecDeque, time::Duration};

use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use tokio::time::Instant;

use crate::actor::Reply;
use crate::actor::mail::{Answer, Mail};
use crate::game::Command;
use crate::wire::Problem;

/// How long a command waits for an owner: ample for a handover, and short enough that nobody is
/// surprised when it is carried out.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const MOST_COMMANDS: usize = 256;

pub(super) type Asking = BoxFuture<'static, Result<Reply, Problem>>;

pub(super) struct Parcel {
    pub(super) command: Command,
    pub(super) answer: Answer,
    until: Instant,
}

#[derive(Default)]
pub(super) struct Relay {
    waiting: VecDeque<Parcel>,
    sent: FuturesUnordered<BoxFuture<'static, (Parcel, Result<Reply, Problem>)>>,
}

impl Relay {
    pub(super) fn accept(&mut self, command: Command, answer: Answer) {
        if self.waiting.len() + self.sent.len() >= MOST_COMMANDS {
            return answer.refuse(Problem::unavailable());
        }
        self.waiting.push_back(Parcel {
            command,
            answer,
            until: Instant::now() + LONGEST_WAIT,
        });
    }

    /// For a command that is known not to have been carried out.
    pub(super) fn take_back(&mut self, parcel: Parcel) {
        self.waiting.push_front(parcel);
    }

    pub(super) fn send_waiting(&mut self, ask: impl Fn(Command) -> Asking) {
        for parcel in self.waiting.drain(..) {
            let asking = ask(parcel.command.clone());
            self.sent.push(asking.map(|reply| (parcel, reply)).boxed());
        }
    }

    pub(super) fn refuse_overdue(&mut self) {
        for parcel in std::mem::take(&mut self.waiting) {
            if parcel.until <= Instant::now() {
                parcel.answer.refuse(Problem::unavailable());
            } else {
                self.waiting.push_back(parcel);
            }
        }
    }

    /// `None` at once if no command is out.
    pub(super) async fn next_reply(&mut self) -> Option<(Parcel, Result<Reply, Problem>)> {
        self.sent.next().await
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.sent.is_empty()
    }

    /// The commands that nobody has carried out, for whoever serves the game next.
    pub(super) fn unsent(&mut self) -> impl Iterator<Item = Mail> {
        let mail = |parcel: Parcel| Mail::Command(parcel.command, parcel.answer);
        self.waiting.drain(..).map(mail)
    }
}
