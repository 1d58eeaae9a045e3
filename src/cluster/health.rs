//! Finding out that this node has lost NATS, and that the others go on without it.

use std::{sync::atomic::Ordering, time::Duration};

use tokio::time::{sleep, timeout};

use super::Cluster;
use super::envelope::{self, Body};
use crate::actor::Games;
use crate::store::{NodeId, Store};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const ANSWER_TIMEOUT: Duration = Duration::from_millis(1500);
/// A node sends its sockets away after being left behind for so many looks in a row, which is about
/// when its games move. Looks are counted, not seconds, so that a node that wakes from a freeze
/// gets the time to recover.
const LOOKS_BEHIND: u32 = 7;

impl Cluster {
    /// A connection can look open while nothing gets through, so the test is a round trip.
    pub(super) async fn watch_connection(&self, node: NodeId) {
        loop {
            sleep(LOOK_EVERY).await;
            let connected = self.is_answered(Some(node), Body::Probe).await;
            match (self.connected.swap(connected, Ordering::Relaxed), connected) {
                (true, false) => {
                    tracing::error!("NATS can't be reached; this node's games will move")
                }
                (false, true) => tracing::info!("NATS is back"),
                _ => {}
            }
        }
    }

    /// When the whole cluster is paused, sockets stay: they would be no better off elsewhere.
    pub(super) async fn watch_for_stranding(&self, games: &Games) {
        let (store, mut looks) = (games.store(), 0_u32);
        loop {
            sleep(LOOK_EVERY).await;
            let is_paused = || store.uptime.running().is_none();
            let is_behind = is_paused() && self.others_may_go_on(store).await && is_paused();
            looks = if is_behind {
                looks.saturating_add(1)
            } else {
                0
            };
            self.stranded
                .store(looks >= LOOKS_BEHIND, Ordering::Relaxed);
            if looks == LOOKS_BEHIND {
                tracing::warn!("this node is cut off from the others, and closes its sockets");
                games.reload_all();
            }
        }
    }

    /// A node that can ask neither NATS nor the database must assume so.
    async fn others_may_go_on(&self, store: &Store) -> bool {
        if self.is_connected() {
            return self.is_answered(None, Body::RollCall).await;
        }
        let beating = timeout(LOOK_EVERY, store.has_a_beating_node()).await;
        beating != Ok(Ok(false))
    }

    async fn is_answered(&self, node: Option<NodeId>, body: Body) -> bool {
        let request = self
            .client
            .request(self.subject(node), envelope::seal(&body));
        matches!(timeout(ANSWER_TIMEOUT, request).await, Ok(Ok(_)))
    }
}
