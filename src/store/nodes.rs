//! A server's standing in the database: joining, the heartbeat, and what becomes of its games when
//! it leaves or dies.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::sql::{Arg, Connection, Statement};
use super::uptime::LONGEST_GAP;
use super::{Error, Store, Uptime};
use crate::game::Tick;

/// A node that has not renewed its lease for this much uptime is dead. Uptime follows the
/// database's clock and stops when the database does, so an outage kills no node.
const LEASE_MS: i64 = 5000;

/// Advances uptime by the database's clock and renews a lease, if the node still has one.
const CLUSTER_BEAT: &str = "
    WITH beat AS (
        UPDATE uptime SET beat_at = clock_timestamp(), tick = tick + (
            SELECT CASE WHEN gap BETWEEN 0 AND $2 THEN gap ELSE 0 END
            FROM (SELECT (EXTRACT(EPOCH FROM clock_timestamp() - beat_at) * 1000)::BIGINT AS gap) g)
        RETURNING tick),
    lease AS (UPDATE nodes SET tick = (SELECT tick FROM beat) WHERE id = $1 RETURNING id)
    SELECT tick, EXISTS (SELECT FROM lease) FROM beat";

/// Raising the epoch here, not at the next claim, shuts out a frozen node from this moment.
const BURY_THE_DEAD: &str = "
    WITH dead AS (
        DELETE FROM nodes WHERE tick IS NULL OR tick < (SELECT tick FROM uptime) - $1
        RETURNING id, tick)
    UPDATE games SET owner = NULL, epoch = epoch + 1, wake_at = 0, host_seen = NULL,
        guest_seen = NULL, orphaned_at = COALESCE(orphaned_at, dead.tick)
    FROM dead WHERE owner = dead.id";

/// One run of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct NodeId(pub(crate) i64);

#[derive(Clone)]
pub(crate) enum Mode {
    Alone,
    /// A node that can't reach the others stops its heartbeat, so that its games move to them.
    Cluster {
        connected: Arc<AtomicBool>,
    },
}

pub(super) struct Node {
    pub(super) id: NodeId,
    pub(super) mode: Mode,
    pub(super) uptime: Arc<Uptime>,
}

impl Node {
    pub(super) async fn join(connection: &mut Connection, mode: Mode) -> sqlx::Result<Self> {
        let id = NodeId(rand::random_range(1..i64::MAX));
        let stored = Statement::new("SELECT tick FROM uptime");
        let tick = Tick(connection.fetch_one(&stored).await?.column(0)?);
        let uptime = Arc::new(Uptime::resume(tick));
        let node = Self { id, mode, uptime };
        if let Mode::Alone = node.mode {
            // We hold the lock, so every other node is an earlier run.
            for row in connection
                .fetch(&Statement::new("SELECT id FROM nodes"))
                .await?
            {
                give_up_games(connection, NodeId(row.column(0)?), None).await?;
            }
        }
        node.enrol(connection, tick).await?;
        node.beat(connection).await?;
        Ok(node)
    }

    pub(super) fn is_cut_off(&self) -> bool {
        matches!(&self.mode, Mode::Cluster { connected } if !connected.load(Ordering::Relaxed))
    }

    /// `tick`, for a node of a cluster, whose uptime goes on without it.
    fn lease(&self, tick: Tick) -> Option<Tick> {
        matches!(self.mode, Mode::Cluster { .. }).then_some(tick)
    }

    async fn enrol(&self, connection: &mut Connection, tick: Tick) -> sqlx::Result<()> {
        let insert = Statement::new("INSERT INTO nodes (id, tick) VALUES ($1, $2)");
        let insert = insert.bind(self.id).bind(self.lease(tick));
        connection.fetch(&insert).await.map(drop)
    }

    pub(super) async fn beat(&self, connection: &mut Connection) -> sqlx::Result<()> {
        let began = Instant::now();
        if let Mode::Alone = self.mode {
            let tick = self.uptime.tick_at(began);
            let update = Statement::new("UPDATE uptime SET tick = $1").bind(tick.0);
            connection.fetch(&update).await?;
            self.uptime.set_stored(tick, began);
            return Ok(());
        }
        let gap = (Tick(0) + LONGEST_GAP).0;
        let beat = Statement::new(CLUSTER_BEAT).bind(self.id).bind(gap);
        let row = connection.fetch_one(&beat).await?;
        let (tick, has_lease) = (Tick(row.column(0)?), row.column::<bool>(1)?);
        if !has_lease {
            tracing::warn!("this node's lease ran out, and its games have moved");
            self.uptime.count_lapse();
            self.enrol(connection, tick).await?;
        }
        self.uptime.set_stored(tick, began);
        Ok(())
    }

    pub(super) async fn leave(&self, connection: &mut Connection) -> sqlx::Result<()> {
        self.beat(connection).await?;
        give_up_games(connection, self.id, self.lease(self.uptime.tick())).await
    }
}

/// Leaves a node's games with no owner, and due to be woken.
async fn give_up_games(
    connection: &mut Connection,
    node: NodeId,
    orphaned_at: Option<Tick>,
) -> sqlx::Result<()> {
    let disown = Statement::new(
        "UPDATE games SET owner = NULL, epoch = epoch + 1, wake_at = 0, host_seen = NULL,
             guest_seen = NULL, orphaned_at = COALESCE(orphaned_at, $2)
         WHERE owner = $1",
    );
    connection
        .fetch(&disown.bind(node).bind(orphaned_at))
        .await?;
    let delete = Statement::new("DELETE FROM nodes WHERE id = $1").bind(node);
    connection.fetch(&delete).await.map(drop)
}

impl Store {
    /// Frees the games of a cluster's nodes whose lease has run out.
    pub(crate) async fn bury_dead_nodes(&self) -> Result<(), Error> {
        let bury = Statement::new(BURY_THE_DEAD).bind(LEASE_MS);
        self.write(vec![bury]).await.map(drop)
    }
}

impl From<NodeId> for Arg {
    fn from(id: NodeId) -> Self {
        id.0.into()
    }
}
