//! The one timer of a game's task.

use std::{pin::Pin, time::Duration};

use tokio::time::{Instant, Sleep};

/// Wakes a task no later than asked, and perhaps earlier: most moves put the next deadline later,
/// and then the timer is left alone.
pub(super) struct Alarm(Pin<Box<Sleep>>);

impl Alarm {
    const LONGEST: Duration = Duration::from_secs(3600);

    pub(super) fn new() -> Self {
        Self(Box::pin(tokio::time::sleep(Self::LONGEST)))
    }

    pub(super) fn ring_by(&mut self, at: Instant) {
        if at < self.0.deadline() {
            self.0.as_mut().reset(at);
        }
    }

    pub(super) async fn rung(&mut self) {
        self.0.as_mut().await;
        self.0.as_mut().reset(Instant::now() + Self::LONGEST);
    }
}
