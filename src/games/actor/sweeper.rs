//! Wakes the games that are due, and those whose owner has died, and tells all games of an outage.

use std::time::Duration;

use tokio::time::sleep;

use super::Actors;
use super::mail::Mail;
use crate::db;
use crate::games::sql;
use crate::platform::Platform;

const INTERVAL: Duration = Duration::from_millis(400);
/// A game is woken this long before its deadline, so that a flag falls on time.
pub(super) const LOOK_AHEAD: Duration = Duration::from_secs(1);
const MOST_AT_ONCE: u32 = 500;

impl Actors {
    /// Runs until it is dropped.
    pub(in crate::games) async fn sweep(self) {
        tokio::join!(self.keep_waking(), self.reload_when_stranded());
    }

    async fn keep_waking(&self) {
        let uptime = &self.0.services.platform.node.uptime;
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
    async fn wake_due(&self) -> Result<bool, db::Error> {
        let Platform { db, node, .. } = &*self.0.services.platform;
        node.remove_dead_nodes().await?;
        let due = sql::due(db, node.uptime.tick() + LOOK_AHEAD, MOST_AT_ONCE).await?;
        for &id in &due {
            self.0.wake(id);
        }
        Ok(due.len() == MOST_AT_ONCE as usize)
    }

    /// That ends every subscription, and a socket that can't subscribe again closes.
    async fn reload_when_stranded(&self) {
        let mut is_stranded = self.0.services.platform.bus.watch_stranding();
        while is_stranded.changed().await.is_ok() {
            if *is_stranded.borrow_and_update() {
                self.0.post_to_all(|| Mail::Reload);
            }
        }
    }
}
