//! A server's standing in the database: joining, the heartbeat, and what becomes of its games when
//! it leaves or dies.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::sql::{Arg, Connection, Row, Statement};
use super::uptime::LONGEST_GAP;
use super::{Error, Store, Uptime};
use crate::game::Tick;

/// A node that has not renewed its lease for this much uptime is dead. Uptime follows the
/// database's clock and stops when the database does, so an outage kills no node.
pub(super) const LEASE_MS: i64 = 5000;

const LONE_BEAT: &str =
    "UPDATE uptime SET tick = $1 WHERE EXISTS (SELECT 1 FROM nodes WHERE id = $2) RETURNING tick";

/// Advances uptime by the database's clock and renews a lease, unless it has run out.
const CLUSTER_BEAT: &str = "
    WITH beat AS (
        UPDATE uptime SET beat_at = clock_timestamp(), tick = tick + (
            SELECT CASE WHEN gap BETWEEN 0 AND $2 THEN gap ELSE 0 END
            FROM (SELECT (EXTRACT(EPOCH FROM clock_timestamp() - beat_at) * 1000)::BIGINT AS gap) g)
        RETURNING tick),
    lease AS (
        UPDATE nodes SET tick = (SELECT tick FROM beat)
        WHERE id = $1 AND tick >= (SELECT tick FROM beat) - $3 RETURNING id)
    SELECT tick, EXISTS (SELECT FROM lease) FROM beat";

/// Those whose lease has run out, and a lone server that the cluster has replaced.
const THE_DEAD: &str =
    "SELECT id, tick FROM nodes WHERE tick IS NULL OR tick < (SELECT tick FROM uptime) - $1";

/// Few enough that a large node's death holds up no survivor's moves or heartbeat.
const FREED_AT_ONCE: usize = 1000;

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
        let tick = stored_tick(connection).await?;
        let uptime = Arc::new(Uptime::resume(tick));
        let node = Self { id, mode, uptime };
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
        if let Mode::Alone = self.mode {
            // We hold the lock, so every other node is an earlier run.
            let others = Statement::new("SELECT id FROM nodes");
            for row in connection.fetch(&others).await? {
                give_up_games(connection, NodeId(row.column(0)?), None).await?;
            }
        }
        let insert = Statement::new("INSERT INTO nodes (id, tick) VALUES ($1, $2)");
        let insert = insert.bind(self.id).bind(self.lease(tick));
        connection.fetch(&insert).await.map(drop)
    }

    pub(super) async fn beat(&self, connection: &mut Connection) -> sqlx::Result<()> {
        let began = Instant::now();
        let tick = match self.mode {
            Mode::Alone => self.beat_alone(connection, began).await?,
            Mode::Cluster { .. } => self.renew_lease(connection).await?,
        };
        self.uptime.set_stored(tick, began);
        Ok(())
    }

    async fn beat_alone(&self, connection: &mut Connection, at: Instant) -> sqlx::Result<Tick> {
        let tick = self.uptime.tick_at(at);
        let update = Statement::new(LONE_BEAT).bind(tick.0).bind(self.id);
        if !connection.fetch(&update).await?.is_empty() {
            return Ok(tick);
        }
        tracing::warn!("another server used the database while this one was cut off from it");
        let tick = stored_tick(connection).await?;
        self.uptime.count_lapse();
        self.enrol(connection, tick).await?;
        Ok(tick)
    }

    async fn renew_lease(&self, connection: &mut Connection) -> sqlx::Result<Tick> {
        let beat = Statement::new(CLUSTER_BEAT).bind(self.id);
        let beat = beat.bind(longest_gap_ms()).bind(LEASE_MS);
        let row = connection.fetch_one(&beat).await?;
        let (tick, has_lease) = (Tick(row.column(0)?), row.column::<bool>(1)?);
        if !has_lease {
            self.rejoin(connection, tick).await?;
        }
        Ok(tick)
    }

    /// A node comes back with no games. It sees to its own burial, since it may be the only one left.
    async fn rejoin(&self, connection: &mut Connection, tick: Tick) -> sqlx::Result<()> {
        self.uptime.count_lapse();
        let [forget, free] = burial();
        while !connection.fetch(&free).await?.is_empty() {}
        connection.fetch(&forget).await?;
        // If another node is still at it, this fails, and the next heartbeat tries again.
        self.enrol(connection, tick).await?;
        tracing::warn!("this node's lease ran out, and its games have moved");
        Ok(())
    }

    pub(super) async fn leave(&self, connection: &mut Connection) -> sqlx::Result<()> {
        self.beat(connection).await?;
        give_up_games(connection, self.id, self.lease(self.uptime.tick())).await
    }
}

async fn stored_tick(connection: &mut Connection) -> sqlx::Result<Tick> {
    let stored = Statement::new("SELECT tick FROM uptime");
    connection.fetch_one(&stored).await?.column(0).map(Tick)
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

/// Forgets the dead nodes that own nothing, and frees some games of the rest; the last statement
/// gives a row for each. Raising the epoch here, not at the next claim, shuts out a frozen node from
/// this moment. Every survivor does this at once, so none waits for a row that another has locked.
fn burial() -> [Statement; 2] {
    let forget = format!(
        "DELETE FROM nodes WHERE id IN (
             SELECT id FROM nodes WHERE id IN (SELECT id FROM ({THE_DEAD}) dead)
                 AND NOT EXISTS (SELECT FROM games WHERE owner = nodes.id)
             FOR UPDATE SKIP LOCKED)"
    );
    let free = format!(
        "WITH orphans AS MATERIALIZED (
             SELECT number, dead.tick FROM games JOIN ({THE_DEAD}) dead ON owner = dead.id
             LIMIT {FREED_AT_ONCE} FOR UPDATE OF games SKIP LOCKED)
         UPDATE games SET owner = NULL, epoch = epoch + 1, wake_at = 0, host_seen = NULL,
             guest_seen = NULL, orphaned_at = COALESCE(orphaned_at, orphans.tick)
         FROM orphans WHERE games.number = orphans.number RETURNING games.number"
    );
    [forget, free].map(|sql| Statement::assembled(sql).bind(LEASE_MS))
}

impl Store {
    /// Frees the games of a cluster's nodes whose lease has run out.
    pub(crate) async fn bury_dead_nodes(&self) -> Result<(), Error> {
        let dead = self.read(Statement::new(THE_DEAD).bind(LEASE_MS)).await?;
        if !dead.is_empty() {
            while !self.write(burial().into()).await?.is_empty() {}
        }
        Ok(())
    }

    /// When each living node of the cluster last renewed its lease.
    pub(crate) async fn leases(&self) -> Result<HashMap<NodeId, Tick>, Error> {
        let living = Statement::new(
            "SELECT id, tick FROM nodes WHERE tick >= (SELECT tick FROM uptime) - $1",
        );
        let lease = |row: &Row| Ok((NodeId(row.get(0)?), Tick(row.get(1)?)));
        let rows = self.read(living.bind(LEASE_MS)).await?;
        rows.iter().map(lease).collect()
    }

    /// Whether any node of the cluster is keeping uptime running.
    pub(crate) async fn has_a_beating_node(&self) -> Result<bool, Error> {
        let recent = Statement::new(
            "SELECT tick FROM uptime WHERE beat_at > clock_timestamp() - $1 * INTERVAL '1 ms'",
        );
        let rows = self.read(recent.bind(longest_gap_ms())).await?;
        Ok(!rows.is_empty())
    }
}

fn longest_gap_ms() -> i64 {
    (Tick(0) + LONGEST_GAP).0
}

impl From<NodeId> for Arg {
    fn from(id: NodeId) -> Self {
        id.0.into()
    }
}
