//! How much time the current turn has taken.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::clock::Tick;

/// It is part of a checkpoint, and so of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    /// When the turn would have begun, had all its time counted. Every refund and pause moves it later.
    began: Tick,
    /// Until then no time passes.
    paused_until: Option<Tick>,
}

impl Turn {
    pub(super) fn beginning(at: Tick) -> Self {
        Self {
            began: at,
            paused_until: None,
        }
    }

    pub(super) fn spent(self, now: Tick) -> Duration {
        self.paused_until(now).unwrap_or(now).since(self.began)
    }

    /// When `span` will have been spent.
    pub(super) fn reaches(self, span: Duration) -> Tick {
        self.began + span
    }

    pub(super) fn paused_until(self, now: Tick) -> Option<Tick> {
        self.paused_until.filter(|&until| until > now)
    }

    pub(super) fn give_back(&mut self, span: Duration) {
        self.began = self.began + span;
    }

    pub(super) fn pause(&mut self, now: Tick, span: Duration) {
        self.resume(now);
        self.give_back(span);
        self.paused_until = Some(now + span);
    }

    pub(super) fn resume(&mut self, now: Tick) {
        if let Some(until) = self.paused_until.take() {
            self.began = self.began - until.since(now);
        }
    }
}
