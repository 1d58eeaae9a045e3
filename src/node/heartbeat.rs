//! The write that a node makes every second. It stores uptime, renews the lease, and ends an outage.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, sleep_until};

use super::{Mode, Node, sql};
use crate::clock::Tick;
use crate::db::{Error, Tx};

const INTERVAL: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(250);

impl Node {
    /// Runs until it is dropped.
    pub(crate) async fn keep_beating(self: Arc<Self>) {
        let health = &self.db.health;
        let mut due = Instant::now() + INTERVAL;
        loop {
            tokio::select! {
                () = sleep_until(due) => {}
                () = health.until_down() => sleep(RETRY).await,
            }
            let began = Instant::now();
            if self.reaches_others() {
                let _ = self.beat().await;
            } else {
                health.go_down(&"this node is cut off from the cluster");
                sleep(RETRY).await;
            }
            // With slow commits the next is sent sooner, so that it is stored in time all the same.
            due = began + INTERVAL.saturating_sub(2 * began.elapsed());
        }
    }

    pub(super) async fn beat(&self) -> Result<(), Error> {
        let was_down = self.db.health.is_down();
        let storing = async |tx: &mut Tx| {
            let began = Instant::now();
            let tick = match self.mode {
                Mode::Single => self.store_uptime(tx, began).await?,
                Mode::Cluster => self.renew_lease(tx).await?,
            };
            Ok((tick, began))
        };
        let (tick, began) = self.db.heartbeat(storing).await?;
        self.uptime.set_stored(tick, began);
        if was_down {
            self.db.health.come_up();
        }
        Ok(())
    }

    async fn store_uptime(&self, tx: &mut Tx, at: Instant) -> Result<Tick, Error> {
        let tick = self.uptime.tick_at(at);
        if sql::store_uptime(tx, self.id, tick).await? {
            return Ok(tick);
        }
        tracing::warn!("another server used the database while this one was cut off from it");
        self.uptime.count_lapse();
        sql::enrol(tx, self.id, self.mode).await
    }

    async fn renew_lease(&self, tx: &mut Tx) -> Result<Tick, Error> {
        let (tick, has_lease) = sql::renew_lease(tx, self.id).await?;
        if !has_lease {
            // A node whose lease ran out frees its own games first, so that its late writes are
            // fenced. It may be the only one left to do so.
            self.uptime.count_lapse();
            while sql::remove_some_dead(tx).await? {}
            // If another node is still freeing them this fails, and the next heartbeat tries again.
            sql::enrol(tx, self.id, self.mode).await?;
            tracing::warn!("this node's lease ran out, and its games have moved");
        }
        Ok(tick)
    }

    /// Stores uptime a last time, and gives up this node's games.
    pub(crate) async fn leave(&self) -> Result<(), Error> {
        self.beat().await?;
        let now = self.uptime.tick();
        self.db
            .heartbeat(async |tx| sql::remove(tx, self.id, now).await)
            .await
    }
}
