//! The one task that writes: it commits what has queued as a batch, and beats once a second.

use std::{fs::File, pin::pin, sync::Arc, time::Duration};

use tokio::{
    sync::mpsc,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_util::sync::CancellationToken;

use super::batch::{self, Job, LARGEST_BATCH};
use super::journal::{self, Backlog};
use super::nodes::Node;
use super::shortcut::Shortcut;
use super::sql::{Connection, Row};
use super::{Database, Error, Mode, OpenError, PATIENCE};
use crate::metrics::Metrics;
use crate::threads::InPlace;

const HEARTBEAT: Duration = Duration::from_secs(1);
const RECONNECT: Duration = Duration::from_millis(250);
/// A batch's log rows take one statement, but each other statement is a round trip. Too many would
/// hold up the heartbeat, and a rush of new games would pass for an outage.
const MOST_STATEMENTS: usize = 128;

/// Small batches cost several times as much for each write. So once a batch is this large, which a
/// few games never make it, the next commit waits until `SPACING` after this one began.
const BUSY_BATCH: usize = 4;
const SPACING: Duration = Duration::from_millis(3);

/// The shortcut holds up the runtime, so it is taken only after a commit as quick as this. On a
/// slower disk, what it saves would not be noticed.
const QUICK_COMMIT: Duration = Duration::from_millis(2);

pub(super) struct Writer {
    database: Database,
    /// `None` from a failure until the next heartbeat that gets through.
    connection: Option<Connection>,
    shortcut: Option<Shortcut>,
    last_commit: Duration,
    pub(super) node: Node,
    next_beat: Instant,
    backlog: Backlog,
    metrics: Arc<Metrics>,
    _lock: Option<File>,
}

impl Writer {
    pub(super) async fn start(
        database: Database,
        mode: Mode,
        in_place: Option<InPlace>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, OpenError> {
        // A server that was killed a moment ago may not have let go yet.
        let give_up = Instant::now() + Duration::from_secs(2);
        let (lock, mut connection) = loop {
            let locking =
                async { Ok((database.lock_file()?, database.connect_locked(&mode).await?)) };
            match locking.await {
                Err(OpenError::InUse(_)) if Instant::now() < give_up => sleep(RECONNECT).await,
                locked => break locked?,
            }
        };
        connection.migrate().await?;
        if let Connection::Sqlite(_) = connection {
            connection.run(journal::FILE).await?;
        }
        let shortcut = match (&database, in_place) {
            (Database::Sqlite(path), Some(in_place)) => Some(Shortcut::new(path, in_place)),
            _ => None,
        };
        Ok(Self {
            node: Node::join(&mut connection, mode).await?,
            connection: Some(connection),
            shortcut,
            last_commit: Duration::ZERO,
            database,
            next_beat: Instant::now() + HEARTBEAT,
            backlog: Backlog::new(Instant::now()),
            metrics,
            _lock: lock,
        })
    }

    pub(super) async fn run(mut self, mut queue: mpsc::Receiver<Job>, stop: CancellationToken) {
        let mut jobs = Vec::new();
        let mut beat = pin!(sleep_until(self.next_beat));
        let mut stopped = pin!(stop.cancelled());
        loop {
            if beat.deadline() != self.next_beat {
                beat.as_mut().reset(self.next_beat);
            }
            // A job that is waiting already must not hold up the telling of the last commit.
            let is_quiet = queue.is_empty() && self.last_commit <= QUICK_COMMIT;
            tokio::select! {
                biased;
                () = &mut stopped, if !queue.is_closed() => queue.close(),
                () = &mut beat => self.beat().await,
                count = queue.recv_many(&mut jobs, LARGEST_BATCH) => {
                    if count == 0 {
                        return self.leave().await;
                    }
                    let began = Instant::now();
                    while !jobs.is_empty() {
                        self.commit(take_batch(&mut jobs), is_quiet && count == 1).await;
                        if self.next_beat <= Instant::now() {
                            self.beat().await;
                        }
                    }
                    if (BUSY_BATCH..LARGEST_BATCH).contains(&count) {
                        sleep_until(began + SPACING).await;
                    }
                }
            }
        }
    }

    async fn commit(&mut self, jobs: Vec<Job>, may_block: bool) {
        let began = Instant::now();
        let result = self.try_commit(&jobs, may_block).await;
        self.last_commit = began.elapsed();
        self.metrics.commit_seconds.record(self.last_commit);
        self.metrics.batch_size.record(jobs.len() as f64);
        match result {
            Ok(answers) => {
                for (job, rows) in jobs.into_iter().zip(answers) {
                    let _ = job.reply.send(Ok(rows));
                }
            }
            Err(error) if error == Error::Unavailable || jobs.len() == 1 => {
                for job in jobs {
                    let _ = job.reply.send(Err(error.clone()));
                }
            }
            // One bad write fails everybody's batch, and it was rolled back: let each try alone.
            Err(_) => {
                for job in jobs {
                    let answers = self.try_commit(std::slice::from_ref(&job), false).await;
                    let _ = job
                        .reply
                        .send(answers.map(|mut a| a.pop().unwrap_or_default()));
                }
            }
        }
        if self.backlog.is_due(Instant::now()) {
            self.backlog = Backlog::new(Instant::now());
            let _ = self
                .attempt(async |c, _, _| c.run(journal::FILE).await)
                .await;
        }
    }

    async fn try_commit(&mut self, jobs: &[Job], may_block: bool) -> Result<Vec<Vec<Row>>, Error> {
        if let Database::Sqlite(_) = self.database {
            let rows = jobs.iter().filter(|job| job.row.is_some());
            self.backlog.add(rows.count());
        }
        let lone = match jobs {
            [job] if may_block && job.statements.is_empty() => job.row.as_ref(),
            _ => None,
        };
        self.attempt(async |connection, _, shortcut| {
            if let Some((shortcut, row)) = shortcut.zip(lone)
                && shortcut.append(row).await?
            {
                return Ok(vec![Vec::new()]);
            }
            batch::commit(connection, jobs).await
        })
        .await
    }

    async fn beat(&mut self) {
        self.next_beat = Instant::now() + HEARTBEAT;
        if self.node.is_cut_off() {
            return self.go_down("this node is cut off from the cluster");
        }
        let was_down = self.connection.is_none();
        if was_down {
            match timeout(PATIENCE, self.database.connect_locked(&self.node.mode)).await {
                Ok(Ok(connection)) => self.connection = Some(connection),
                Ok(Err(error)) => return self.go_down(&error.to_string()),
                Err(elapsed) => return self.go_down(&elapsed.to_string()),
            }
        }
        if self
            .attempt(async |c, node, _| node.beat(c).await)
            .await
            .is_ok()
            && was_down
        {
            tracing::info!("the database is back, and play goes on");
        }
    }

    async fn leave(mut self) {
        if let Some(shortcut) = self.shortcut.take() {
            shortcut.close().await;
        }
        if self
            .attempt(async |c, node, _| node.leave(c).await)
            .await
            .is_ok()
            && let Some(connection) = self.connection.take()
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    /// Runs `work` on the connection. A failure that is not the fault of this one write begins an
    /// outage; dropping the connection then ends its transaction, though a commit may yet land.
    async fn attempt<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Connection, &Node, Option<&mut Shortcut>) -> sqlx::Result<T>,
    ) -> Result<T, Error> {
        let connection = self.connection.as_mut().ok_or(Error::Unavailable)?;
        let working = work(connection, &self.node, self.shortcut.as_mut());
        let (error, cause) = match timeout(PATIENCE, working).await {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(cause)) => (Error::of_write(&cause), cause.to_string()),
            Err(_) => (Error::Unavailable, "it does not answer".to_owned()),
        };
        self.metrics.store_errors.increment(1);
        // SQLite's complaint that no transaction is open does no harm.
        if error == Error::Unavailable
            || timeout(PATIENCE, connection.run("ROLLBACK")).await.is_err()
        {
            self.go_down(&cause);
        }
        Err(error)
    }

    fn go_down(&mut self, cause: &str) {
        if !self.node.uptime.is_down() {
            tracing::error!(
                cause,
                "can't write to the database; play and clocks are paused"
            );
        }
        self.node.uptime.set_down();
        self.connection = None;
        if let Some(shortcut) = &mut self.shortcut {
            shortcut.reconnect();
        }
        self.next_beat = Instant::now() + RECONNECT;
    }
}

fn take_batch(jobs: &mut Vec<Job>) -> Vec<Job> {
    let mut statements = 0;
    let fills_batch = |job: &Job| {
        statements += job.statements.len();
        statements >= MOST_STATEMENTS
    };
    let count = jobs
        .iter()
        .position(fills_batch)
        .map_or(jobs.len(), |last| last + 1);
    jobs.drain(..count).collect()
}
