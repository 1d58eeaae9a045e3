//! The database, SQLite or PostgreSQL, behind one interface. There are four ways to use it:
//!
//! - [`Db::read`] runs one query.
//! - [`Db::transaction`] reads, computes and writes, all or nothing.
//! - [`Db::append`] adds a row to a game's log, and changes nothing else. Appends are committed in
//!   batches, ahead of transactions.
//! - [`Db::heartbeat`] is for the node's one write a second, which nothing else can hold up.

mod append;
mod backup;
mod connect;
mod copy;
mod error;
mod health;
mod journal;
mod migrations;
mod postgres;
mod postgres_pool;
mod postgres_url;
mod sql;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod transaction;
mod writer;

use std::{fs::File, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::time::timeout;

pub(crate) use append::{LogRow, WriteToken};
pub(crate) use connect::{Access, Database};
pub(crate) use error::{Error, OpenError};
pub(crate) use health::Health;
pub(crate) use postgres::GENERATION;
pub(crate) use sql::{Arg, Row, Statement};
pub(crate) use transaction::Tx;

use crate::metrics::Metrics;
use postgres_pool::PostgresPool;
use sql::{Connection, ReadPool};
use writer::Writer;

/// How long the database gets for one read, transaction or commit before it counts as away.
pub(crate) const DB_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) struct Db {
    readers: ReadPool,
    writer: Writer,
    /// SQLite allows one writer at a time, so there transactions borrow the writer's connection.
    postgres: Option<PostgresPool>,
    pub(crate) health: Arc<Health>,
    metrics: Arc<Metrics>,
    lock_file: Mutex<Option<File>>,
}

impl Db {
    pub(crate) fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    /// Locks and migrates the database, and starts the writer.
    pub(crate) async fn open(
        database: &Database,
        access: Access,
        metrics: Arc<Metrics>,
    ) -> Result<Self, OpenError> {
        let (lock_file, mut locked) = database.lock(access).await?;
        locked.migrate().await?;
        Self::start(database, access, locked, lock_file, metrics).await
    }

    /// For a command that works whether or not a server is running. It takes no lock, and so creates
    /// and migrates nothing.
    pub(crate) async fn open_beside(
        database: &Database,
        metrics: Arc<Metrics>,
    ) -> Result<Self, OpenError> {
        let mut connection = database.connect().await?;
        if connection.version(database).await? < migrations::latest() {
            return Err(OpenError::Older(database.to_string()));
        }
        Self::start(database, Access::Shared, connection, None, metrics).await
    }

    async fn start(
        database: &Database,
        access: Access,
        mut locked: Connection,
        lock_file: Option<File>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, OpenError> {
        let (for_writer, postgres) = match locked {
            Connection::Sqlite(_) => {
                locked.run(journal::FILE).await?;
                (locked, None)
            }
            Connection::Postgres(_) => {
                let pool = PostgresPool::new(database.clone(), access, locked, &metrics);
                (database.connect().await?, Some(pool))
            }
        };
        let health = Arc::new(Health::new());
        let writer = Writer::start(database.clone(), for_writer, &health, &metrics);
        Ok(Self {
            readers: database.pool(),
            writer,
            postgres,
            health,
            metrics,
            lock_file: Mutex::new(lock_file),
        })
    }

    pub(crate) async fn read(&self, statement: Statement) -> Result<Vec<Row>, Error> {
        // Boxed, so that the tasks that read now and then don't carry room for it all their life.
        let error = match Box::pin(timeout(DB_TIMEOUT, self.readers.fetch(&statement))).await {
            Ok(Ok(rows)) => return Ok(rows),
            Ok(Err(cause)) => Error::from(cause),
            Err(_) => Error::timed_out(),
        };
        self.metrics.store_errors.increment(1);
        if error.is_outage() && !self.health.is_down() {
            tracing::warn!(%error, "a read failed");
        }
        Err(error)
    }

    /// Runs a query, and maps each of its rows.
    pub(crate) async fn read_as<T>(
        &self,
        statement: Statement,
        map: fn(&Row) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.read(statement).await?.iter().map(map).collect()
    }

    /// A transaction of one statement. Gives the rows that it returns.
    pub(crate) async fn write(&self, statement: Statement) -> Result<Vec<Row>, Error> {
        self.transaction(async |tx: &mut Tx| tx.fetch(statement).await)
            .await
    }

    /// Runs `work`, and returns once its writes are durable. If it fails, nothing is stored; only
    /// after [`Error::Unavailable`] is that uncertain.
    ///
    /// Keep it short, and wait in it for nothing but `tx`: on SQLite, moves wait behind it. On
    /// PostgreSQL a read locks nothing, so select `FOR UPDATE` what the writes depend on.
    pub(crate) async fn transaction<T, E: From<Error>>(
        &self,
        work: impl AsyncFnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.health.check()?;
        let report = |error: &Error| {
            if !matches!(error, Error::Conflict(_)) {
                self.metrics.store_errors.increment(1);
                self.writer.probe_soon();
            }
        };
        let running = async {
            let tx = match &self.postgres {
                Some(pool) => pool.begin().await,
                None => self.writer.lend_for_transaction().await,
            };
            tx.inspect_err(report)?.run(work, report).await
        };
        Box::pin(running).await
    }

    /// Returns once the row is durable. It goes ahead even if the caller stops waiting.
    pub(crate) async fn append(&self, row: LogRow) -> Result<(), Error> {
        self.health.check()?;
        self.writer.append(row).await
    }

    /// Runs `work` ahead of all transactions, also during an outage, and begins an outage if it
    /// fails. On PostgreSQL each statement commits by itself, so that a node that freezes can't keep
    /// a row locked that all the others need.
    pub(crate) async fn heartbeat<T>(
        &self,
        work: impl AsyncFnOnce(&mut Tx) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let beating = async {
            // A heartbeat is small, and may get through where a move would not.
            if self.health.is_down() {
                self.writer.probe().await?;
                self.postgres.iter().for_each(PostgresPool::drop_idle);
            }
            let tx = match &self.postgres {
                Some(pool) => pool.for_heartbeat().await?,
                None => self.writer.lend_for_heartbeat().await?,
            };
            tx.run(work, |_| ()).await
        };
        beating.await.inspect_err(|error| {
            self.metrics.store_errors.increment(1);
            self.health.go_down(error);
        })
    }

    /// Closes every connection and gives up the lock. The last to go tidies SQLite's files.
    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writer.stop().await;
        if let Some(pool) = &self.postgres {
            pool.close().await;
        }
        self.lock_file.lock().take();
    }
}
