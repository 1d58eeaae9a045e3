//! The tables `uptime` and `nodes`, and freeing the games of a node that is gone.

use std::collections::HashMap;

use super::uptime::LONGEST_GAP;
use super::{LEASE_MS, Mode, NodeId};
use crate::clock::Tick;
use crate::db::{Db, Error, GENERATION, Row, Statement, Tx};

/// Those whose lease has run out, and a single server that the cluster has replaced.
const DEAD_NODES: &str =
    "SELECT id, tick FROM nodes WHERE tick IS NULL OR tick < (SELECT tick FROM uptime) - $1";

/// Leaves a game with no owner, and due to be woken. Raising the epoch here, not at the next claim,
/// shuts out a frozen node from this moment.
const FREE_GAME: &str =
    "owner = NULL, epoch = epoch + 1, wake_at = 0, host_seen = NULL, guest_seen = NULL";

/// Few enough that a large node's death holds up no survivor's moves or heartbeat.
const FREED_AT_ONCE: usize = 1000;

/// Gives the stored uptime.
pub(super) async fn enrol(tx: &mut Tx, node: NodeId, mode: Mode) -> Result<Tick, Error> {
    let stored = tx
        .fetch_one(Statement::new("SELECT tick FROM uptime"))
        .await?;
    let tick = Tick(stored.get("tick")?);
    if mode == Mode::Single {
        // We hold the lock, so every other node is an earlier run.
        for other in tx.fetch(Statement::new("SELECT id FROM nodes")).await? {
            remove(tx, NodeId(other.get("id")?), tick).await?;
        }
    }
    let insert = Statement::new("INSERT INTO nodes (id, tick, generation) VALUES ($1, $2, $3)");
    let lease = (mode == Mode::Cluster).then_some(tick);
    tx.execute(insert.bind(node).bind(lease).bind(i64::from(GENERATION)))
        .await?;
    Ok(tick)
}

pub(super) async fn remove(tx: &mut Tx, node: NodeId, now: Tick) -> Result<(), Error> {
    let free = Statement::assembled(format!(
        "UPDATE games SET {FREE_GAME}, orphaned_at = COALESCE(orphaned_at, $2) WHERE owner = $1"
    ));
    tx.execute(free.bind(node).bind(now.0)).await?;
    tx.execute(Statement::new("DELETE FROM nodes WHERE id = $1").bind(node))
        .await
}

/// For a single server. False if it is no longer among the nodes.
pub(super) async fn store_uptime(tx: &mut Tx, node: NodeId, tick: Tick) -> Result<bool, Error> {
    let update = Statement::new(
        "UPDATE uptime SET tick = $1 WHERE EXISTS (SELECT 1 FROM nodes WHERE id = $2) RETURNING tick",
    );
    Ok(!tx.fetch(update.bind(tick.0).bind(node)).await?.is_empty())
}

/// Advances a cluster's uptime by the database's clock, and renews a lease unless it has run out.
///
/// Every node needs this one row, so its lock must not wait for a slow disk, and the commit is not
/// synced. A crash of the database then sets uptime back by a moment, which costs no player anything.
pub(super) async fn renew_lease(tx: &mut Tx, node: NodeId) -> Result<(Tick, bool), Error> {
    let beat = Statement::new(
        "WITH beat AS (
             UPDATE uptime SET beat_at = clock_timestamp(), tick = tick + (
                 SELECT CASE WHEN gap BETWEEN 0 AND $2 THEN gap ELSE 0 END
                 FROM (SELECT (EXTRACT(EPOCH FROM clock_timestamp() - beat_at) * 1000)::BIGINT AS gap) g)
             RETURNING tick),
         lease AS (
             UPDATE nodes SET tick = (SELECT tick FROM beat)
             WHERE id = $1 AND tick >= (SELECT tick FROM beat) - $3 RETURNING id)
         SELECT tick, EXISTS (SELECT FROM lease) AS has_lease,
             set_config('synchronous_commit', 'off', TRUE)
         FROM beat",
    );
    let row = tx
        .fetch_one(beat.bind(node).bind(longest_gap_ms()).bind(LEASE_MS))
        .await?;
    Ok((Tick(row.get("tick")?), row.get("has_lease")?))
}

pub(super) async fn has_dead_nodes(db: &Db) -> Result<bool, Error> {
    let dead = db.read(Statement::new(DEAD_NODES).bind(LEASE_MS)).await?;
    Ok(!dead.is_empty())
}

/// Frees some games of dead nodes, and forgets the nodes that have none left. False if there were no
/// games to free. Every survivor does this at once, so none waits for a row that another has locked.
pub(super) async fn remove_some_dead(tx: &mut Tx) -> Result<bool, Error> {
    let free = Statement::assembled(format!(
        "WITH orphans AS MATERIALIZED (
             SELECT number, dead.tick FROM games JOIN ({DEAD_NODES}) dead ON owner = dead.id
             LIMIT {FREED_AT_ONCE} FOR UPDATE OF games SKIP LOCKED)
         UPDATE games SET {FREE_GAME}, orphaned_at = COALESCE(orphaned_at, orphans.tick)
         FROM orphans WHERE games.number = orphans.number RETURNING games.number"
    ));
    let forget = Statement::assembled(format!(
        "DELETE FROM nodes WHERE id IN (
             SELECT id FROM nodes WHERE id IN (SELECT id FROM ({DEAD_NODES}) dead)
                 AND NOT EXISTS (SELECT FROM games WHERE owner = nodes.id)
             FOR UPDATE SKIP LOCKED)"
    ));
    let freed = tx.fetch(free.bind(LEASE_MS)).await?;
    tx.execute(forget.bind(LEASE_MS)).await?;
    Ok(!freed.is_empty())
}

/// When each living node of the cluster last renewed its lease.
pub(super) async fn leases(db: &Db) -> Result<HashMap<NodeId, Tick>, Error> {
    let living =
        Statement::new("SELECT id, tick FROM nodes WHERE tick >= (SELECT tick FROM uptime) - $1");
    let lease = |row: &Row| Ok((NodeId(row.get("id")?), Tick(row.get("tick")?)));
    db.read(living.bind(LEASE_MS))
        .await?
        .iter()
        .map(lease)
        .collect()
}

pub(super) async fn is_any_node_beating(db: &Db) -> Result<bool, Error> {
    let recent = Statement::new(
        "SELECT tick FROM uptime WHERE beat_at > clock_timestamp() - $1 * INTERVAL '1 ms'",
    );
    Ok(!db.read(recent.bind(longest_gap_ms())).await?.is_empty())
}

pub(super) async fn ping(db: &Db) -> Result<(), Error> {
    db.read(Statement::new("SELECT tick FROM uptime"))
        .await
        .map(drop)
}

fn longest_gap_ms() -> i64 {
    (Tick(0) + LONGEST_GAP).0
}
