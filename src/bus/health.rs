//! Finding out that this node has lost NATS, and that the others go on without it.

use std::{sync::Arc, time::Duration};

use futures_util::StreamExt;
use tokio::time::{sleep, timeout};

use super::{Bus, JoinError, Messages};
use crate::node::Node;

/// Answered by every node that is serving games.
const ROLL_CALL: &str = "roll_call";

const LOOK_EVERY: Duration = Duration::from_millis(500);
const ANSWER_TIMEOUT: Duration = Duration::from_millis(1500);
/// A node sends its sockets away after being left behind for so many looks in a row, which is about
/// when its games move. Looks are counted, not seconds, so that a node that wakes from a freeze
/// gets the time to recover.
const LOOKS_BEHIND: u32 = 7;

impl Bus {
    /// For a node of a cluster. The future that it gives runs until it is dropped.
    pub(crate) async fn watch_health(
        self: Arc<Self>,
        node: Arc<Node>,
    ) -> Result<impl Future<Output = ()>, JoinError> {
        let own_topic = format!("probe.{}", node.id.0);
        let (probes, roll_calls) = (
            self.follow(&own_topic).await?,
            self.follow(ROLL_CALL).await?,
        );
        Ok(async move {
            tokio::join!(
                self.answer(probes, || true),
                self.answer(roll_calls, || node.uptime.running().is_some()),
                self.watch_connection(&node, &own_topic),
                self.watch_for_stranding(&node),
            );
        })
    }

    async fn answer(&self, mut requests: Messages, may_answer: impl Fn() -> bool) {
        while let Some(request) = requests.next().await {
            if let Some(asker) = request.reply_to.filter(|_| may_answer()) {
                self.reply(asker, &());
            }
        }
    }

    /// A connection can look open while nothing gets through, so the test is a round trip.
    async fn watch_connection(&self, node: &Node, own_topic: &str) {
        loop {
            sleep(LOOK_EVERY).await;
            let is_connected = self.is_answered(own_topic).await;
            match (node.reaches_others(), is_connected) {
                (true, false) => {
                    tracing::error!("NATS can't be reached; this node's games will move")
                }
                (false, true) => tracing::info!("NATS is back"),
                _ => {}
            }
            node.set_reaches_others(is_connected);
        }
    }

    /// When the whole cluster is paused, sockets stay: they would be no better off elsewhere.
    async fn watch_for_stranding(&self, node: &Node) {
        let mut looks = 0_u32;
        loop {
            sleep(LOOK_EVERY).await;
            let is_paused = || node.uptime.running().is_none();
            let is_behind = is_paused() && self.others_may_go_on(node).await && is_paused();
            looks = if is_behind {
                looks.saturating_add(1)
            } else {
                0
            };
            if looks == LOOKS_BEHIND {
                tracing::warn!("this node is cut off from the others, and closes its sockets");
            }
            if self.is_stranded() != (looks >= LOOKS_BEHIND) {
                self.is_stranded.send_replace(looks >= LOOKS_BEHIND);
            }
        }
    }

    /// A node that can ask neither NATS nor the database must assume so.
    async fn others_may_go_on(&self, node: &Node) -> bool {
        if node.reaches_others() {
            return self.is_answered(ROLL_CALL).await;
        }
        timeout(LOOK_EVERY, node.is_any_node_beating()).await != Ok(Ok(false))
    }

    async fn is_answered(&self, topic: &str) -> bool {
        self.request(topic, &(), ANSWER_TIMEOUT).await == Ok(())
    }
}
