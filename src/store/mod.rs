//! All SQL, for both engines. Reads go to a pool; writes go to one task that commits them in batches.

mod batch;
mod connect;
mod error;
mod games;
mod journal;
mod lists;
mod nodes;
mod players;
mod recent;
mod reviews;
mod shortcut;
mod sql;
#[cfg(test)]
mod tests;
mod uptime;
mod writer;

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{mpsc, oneshot},
    task::JoinHandle,
};
use tokio_util::sync::CancellationToken;

pub(crate) use connect::Database;
pub(crate) use error::{Error, OpenError};
pub(crate) use games::{Claim, Claimed, Hold};
pub(crate) use lists::Filter;
pub(crate) use nodes::{Mode, NodeId};
pub(crate) use players::TokenHash;
pub(crate) use uptime::Uptime;

use crate::metrics::Metrics;
use crate::threads::InPlace;
use batch::{Job, LogRow};
use recent::Recent;
use sql::{Pool, Row, Statement};
use writer::Writer;

/// How long the database gets for one read or one commit before it counts as away.
const PATIENCE: Duration = Duration::from_secs(3);
const WRITE_QUEUE: usize = 65_536;

pub(crate) struct Store {
    pool: Pool,
    jobs: mpsc::Sender<Job>,
    node: NodeId,
    recent: Recent,
    pub(crate) uptime: Arc<Uptime>,
    metrics: Arc<Metrics>,
}

/// The writer's task, for whoever must wait for its end.
pub(crate) struct Writing {
    stop: CancellationToken,
    task: JoinHandle<()>,
}

impl Store {
    /// Locks and migrates the database, and starts the writer, which on SQLite is quicker with
    /// `in_place`.
    pub(crate) async fn open(
        database: &Database,
        mode: Mode,
        in_place: Option<InPlace>,
        metrics: Arc<Metrics>,
    ) -> Result<(Self, Writing), OpenError> {
        let (jobs, queue) = mpsc::channel(WRITE_QUEUE);
        let recent = Recent::new(matches!(mode, Mode::Alone));
        let writer = Writer::start(database.clone(), mode, in_place, Arc::clone(&metrics)).await?;
        let store = Self {
            pool: database.pool(),
            jobs,
            recent,
            node: writer.node.id,
            uptime: Arc::clone(&writer.node.uptime),
            metrics,
        };
        let stop = CancellationToken::new();
        let task = tokio::spawn(writer.run(queue, stop.clone()));
        Ok((store, Writing { stop, task }))
    }

    pub(crate) fn node(&self) -> NodeId {
        self.node
    }

    /// Whether the database answers now, and has been taking writes.
    pub(crate) async fn check(&self) -> Result<(), Error> {
        self.uptime.running().ok_or(Error::Unavailable)?;
        self.read(Statement::new("SELECT tick FROM uptime"))
            .await
            .map(drop)
    }

    async fn read(&self, statement: Statement) -> Result<Vec<Row>, Error> {
        // Boxed, so that the tasks that read now and then don't carry room for it all their life.
        let rows = Box::pin(tokio::time::timeout(PATIENCE, self.pool.fetch(statement))).await;
        let error = match rows {
            Ok(Ok(rows)) => return Ok(rows),
            Ok(Err(error)) => error.to_string(),
            Err(elapsed) => elapsed.to_string(),
        };
        self.metrics.store_errors.increment(1);
        if self.uptime.running().is_some() {
            tracing::warn!(error, "a read failed");
        }
        Err(Error::Unavailable)
    }

    /// Runs the statements all or nothing, and gives the rows of the last once they are durable.
    async fn write(&self, statements: Vec<Statement>) -> Result<Vec<Row>, Error> {
        self.submit(None, statements).await
    }

    /// Once queued, the write goes ahead whether or not the caller still waits for it.
    async fn submit(
        &self,
        row: Option<LogRow>,
        statements: Vec<Statement>,
    ) -> Result<Vec<Row>, Error> {
        if self.uptime.is_down() {
            return Err(Error::Unavailable);
        }
        let (reply, answer) = oneshot::channel();
        let job = Job {
            row,
            statements,
            reply,
        };
        self.jobs.try_send(job).map_err(|_| Error::Unavailable)?;
        answer.await.unwrap_or(Err(Error::Unavailable))
    }

    /// Closes the readers. The last connection to go tidies SQLite's files.
    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }
}

impl Writing {
    /// Commits what is queued and gives up this node's games.
    pub(crate) async fn finish(self) {
        self.stop.cancel();
        if let Err(error) = self.task.await {
            tracing::error!(%error, "the writer failed");
        }
    }
}
