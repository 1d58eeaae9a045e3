//! PostgreSQL's connections for transactions and for the heartbeat.
//!
//! This is not sqlx's pool, which waits without a time limit for a connection that is given back in
//! mid-statement. After a failover to another address all its places would stay taken.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout},
};

use super::sql::{Connection, Statement};
use super::transaction::{Lender, Tx};
use super::{Access, DB_TIMEOUT, Database, Error};
use crate::metrics::Metrics;

const TRANSACTIONS_AT_ONCE: usize = 4;

type Idle = Arc<Mutex<Vec<Connection>>>;

pub(super) struct PostgresPool {
    database: Database,
    access: Access,
    places: Arc<Semaphore>,
    idle: Idle,
    /// The heartbeat's connection holds the server's lock, so that no heartbeat gets through without it.
    locked: Idle,
    metrics: Arc<Metrics>,
}

/// What is needed to give a connection back.
pub(super) struct Checkout {
    idle: Idle,
    /// `None` for the heartbeat, which takes no place and opens no transaction.
    place: Option<OwnedSemaphorePermit>,
    metrics: Arc<Metrics>,
}

impl PostgresPool {
    pub(super) fn new(
        database: Database,
        access: Access,
        locked: Connection,
        metrics: &Arc<Metrics>,
    ) -> Self {
        Self {
            database,
            access,
            places: Arc::new(Semaphore::new(TRANSACTIONS_AT_ONCE)),
            idle: Idle::default(),
            locked: Arc::new(Mutex::new(vec![locked])),
            metrics: Arc::clone(metrics),
        }
    }

    pub(super) async fn begin(&self) -> Result<Tx, Error> {
        let beginning = async {
            let place = Arc::clone(&self.places).acquire_owned().await;
            let checkout = Checkout {
                idle: Arc::clone(&self.idle),
                place: Some(place.map_err(|_| Error::paused())?),
                metrics: Arc::clone(&self.metrics),
            };
            Ok(Tx::new(self.begun().await?, Lender::Pool(checkout)))
        };
        let begun = timeout(DB_TIMEOUT, beginning).await;
        begun.unwrap_or_else(|_| Err(Error::timed_out()))
    }

    async fn begun(&self) -> Result<Connection, Error> {
        // One that the other end closed while it was idle is passed over.
        while let Some(mut connection) = pop(&self.idle) {
            if connection.begin().await.is_ok() {
                return Ok(connection);
            }
        }
        let mut connection = self.database.connect().await?;
        connection.begin().await?;
        Ok(connection)
    }

    pub(super) async fn for_heartbeat(&self) -> Result<Tx, Error> {
        let connection = match pop(&self.locked) {
            Some(connection) => connection,
            None => timeout(DB_TIMEOUT, self.database.connect_locked(self.access))
                .await
                .map_err(|_| Error::timed_out())??,
        };
        let checkout = Checkout {
            idle: Arc::clone(&self.locked),
            place: None,
            metrics: Arc::clone(&self.metrics),
        };
        Ok(Tx::new(connection, Lender::Pool(checkout)))
    }

    /// After an outage they may lead nowhere.
    pub(super) fn drop_idle(&self) {
        self.idle.lock().clear();
    }

    pub(super) async fn close(&self) {
        self.places.close();
        while let Some(connection) = pop(&self.idle).or_else(|| pop(&self.locked)) {
            let _ = connection.close().await;
        }
    }
}

impl Checkout {
    pub(super) async fn end(self, mut connection: Connection, commit: bool) -> Result<(), Error> {
        if self.place.is_some() {
            let end = Statement::new(if commit { "COMMIT" } else { "ROLLBACK" });
            let began = Instant::now();
            let ended = timeout(DB_TIMEOUT, connection.fetch(&end)).await;
            ended.map_err(|_| Error::timed_out())??;
            self.metrics
                .count_commit(usize::from(commit), began.elapsed());
        }
        self.idle.lock().push(connection);
        Ok(())
    }
}

fn pop(idle: &Idle) -> Option<Connection> {
    idle.lock().pop()
}
