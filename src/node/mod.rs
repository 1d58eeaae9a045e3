//! This server among the others: its id, its heartbeat and lease, and the uptime that clocks count.

mod heartbeat;
mod leases;
mod sql;
mod uptime;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde::{Deserialize, Serialize};

pub(crate) use uptime::{History, Uptime};

use crate::clock::Tick;
use crate::db::{Access, Arg, Db, Error};
use leases::Leases;

/// A node that has not renewed its lease for this much uptime is dead. Uptime follows the
/// database's clock and stops when the database does, so an outage kills no node.
const LEASE_MS: i64 = 5000;

/// One run of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct NodeId(pub(crate) i64);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The only server on its database, which it keeps to itself with a lock.
    Single,
    Cluster,
}

pub(crate) struct Node {
    pub(crate) id: NodeId,
    pub(crate) mode: Mode,
    pub(crate) uptime: Uptime,
    db: Arc<Db>,
    leases: Leases,
    reaches_others: AtomicBool,
}

impl Mode {
    pub(crate) fn access(self) -> Access {
        match self {
            Self::Single => Access::Exclusive,
            Self::Cluster => Access::Shared,
        }
    }
}

impl Node {
    /// Enters this server in the database. From then on [`Node::keep_beating`] must run.
    pub(crate) async fn join(db: Arc<Db>, mode: Mode) -> Result<Self, Error> {
        let id = NodeId(rand::random_range(1..i64::MAX));
        let tick = db
            .heartbeat(async |tx| sql::enrol(tx, id, mode).await)
            .await?;
        let node = Self {
            id,
            mode,
            uptime: Uptime::resume(tick, Arc::clone(&db.health)),
            db,
            leases: Leases::default(),
            reaches_others: AtomicBool::new(true),
        };
        node.beat().await?;
        Ok(node)
    }

    pub(crate) fn reaches_others(&self) -> bool {
        self.reaches_others.load(Ordering::Relaxed)
    }

    /// A node that can't reach the others stops its heartbeat, so that its games move to them.
    pub(crate) fn set_reaches_others(&self, reaches: bool) {
        self.reaches_others.store(reaches, Ordering::Relaxed);
    }

    /// Whether the database answers now, and has been taking writes.
    pub(crate) async fn is_ready(&self) -> bool {
        self.uptime.now().await.is_ok() && sql::ping(&self.db).await.is_ok()
    }

    /// When `node` last renewed its lease; `None` if it has left, or the lease has run out.
    pub(crate) async fn lease_of(&self, node: NodeId) -> Result<Option<Tick>, Error> {
        self.leases.of(node, &self.db).await
    }

    /// Whether any node of the cluster is keeping uptime running.
    pub(crate) async fn is_any_node_beating(&self) -> Result<bool, Error> {
        sql::is_any_node_beating(&self.db).await
    }

    /// Frees the games of a cluster's nodes whose lease has run out.
    pub(crate) async fn remove_dead_nodes(&self) -> Result<(), Error> {
        if self.mode == Mode::Cluster && sql::has_dead_nodes(&self.db).await? {
            while self.db.transaction(sql::remove_some_dead).await? {}
        }
        Ok(())
    }
}

impl From<NodeId> for Arg {
    fn from(id: NodeId) -> Self {
        id.0.into()
    }
}
