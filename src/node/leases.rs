//! The nodes' leases, read once for all the mirrors of this node.
//!
//! When a node dies thousands of mirrors wait for it, and would swamp the database if each asked.

use std::{collections::HashMap, time::Duration};

use tokio::{sync::Mutex, time::Instant};

use super::{NodeId, sql};
use crate::clock::Tick;
use crate::db::{Db, Error};

const FRESH_FOR: Duration = Duration::from_millis(25);

#[derive(Default)]
pub(super) struct Leases(Mutex<Option<Reading>>);

struct Reading {
    at: Instant,
    /// A failure is shared too, or each mirror in the queue would wait for its own.
    leases: Result<HashMap<NodeId, Tick>, Error>,
}

impl Leases {
    pub(super) async fn of(&self, node: NodeId, db: &Db) -> Result<Option<Tick>, Error> {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        let reading = match last.take().filter(|last| last.at + FRESH_FOR > asked) {
            Some(fresh) => fresh,
            None => Reading {
                leases: sql::leases(db).await,
                at: Instant::now(),
            },
        };
        let leases = last.insert(reading).leases.as_ref().map_err(Clone::clone)?;
        Ok(leases.get(&node).copied())
    }
}
