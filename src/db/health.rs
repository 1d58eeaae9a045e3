//! Whether the database takes writes. An outage begins with a failed write, and only the node's
//! heartbeat ends it.

use std::fmt::Display;

use tokio::sync::watch;

use super::Error;

pub(crate) struct Health {
    is_down: watch::Sender<bool>,
}

impl Health {
    pub(super) fn new() -> Self {
        Self {
            is_down: watch::Sender::new(false),
        }
    }

    pub(crate) fn is_down(&self) -> bool {
        *self.is_down.borrow()
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        if self.is_down() {
            return Err(Error::paused());
        }
        Ok(())
    }

    /// Returns at once during an outage, or else when the next begins.
    pub(crate) async fn until_down(&self) {
        let _ = self.is_down.subscribe().wait_for(|&down| down).await;
    }

    pub(crate) fn go_down(&self, cause: &dyn Display) {
        if !self.is_down.send_replace(true) {
            tracing::error!(%cause, "can't write to the database; play and clocks are paused");
        }
    }

    pub(crate) fn come_up(&self) {
        if self.is_down.send_replace(false) {
            tracing::info!("the database is back, and play goes on");
        }
    }
}
