//! Revives the games that are due, and those whose owner has died.

use std::time::Duration;

use tokio::time::sleep;

use super::Games;
use super::mail::Mail;
use crate::store;

const INTERVAL: Duration = Duration::from_millis(400);
/// A game is woken this long before its deadline, so that a flag falls on time.
pub(super) const LOOK_AHEAD: Duration = Duration::from_secs(1);
const MOST_AT_ONCE: u32 = 500;

impl Games {
    /// Runs until it is dropped.
    pub(crate) async fn sweep(self) {
        let uptime = &self.0.services.store.uptime;
        let mut known = uptime.history();
        loop {
            let history = uptime.history();
            if history.lapses != known.lapses {
                self.0.post_to_all(|| Mail::Reload);
            } else if history.outages != known.outages {
                self.0.post_to_all(|| Mail::Resumed);
            }
            known = history;
            let more = uptime.running().is_some() && self.wake_due().await == Ok(true);
            sleep(if more { INTERVAL / 10 } else { INTERVAL }).await;
        }
    }

    /// Says whether more may be due.
    async fn wake_due(&self) -> Result<bool, store::Error> {
        let store = &self.0.services.store;
        if self.0.services.peers.is_some() {
            store.bury_dead_nodes().await?;
        }
        let due = store
            .due(store.uptime.tick() + LOOK_AHEAD, MOST_AT_ONCE)
            .await?;
        for &id in &due {
            self.0.wake(id);
        }
        Ok(due.len() == MOST_AT_ONCE as usize)
    }
}
