//! The task that stores moves. It commits all that have queued, from all games, with one sync.
//!
//! On SQLite it has the only connection that writes. There, after the moves, it lends the connection
//! to the heartbeat and to a few transactions, each inside a savepoint, and they share that sync.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, MissedTickBehavior, interval, sleep, sleep_until, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::append::{self, LARGEST_BATCH, LogRow};
use super::journal::{self, Backlog};
use super::sql::{Connection, Statement};
use super::transaction::{Lender, Tx};
use super::{DB_TIMEOUT, Database, Error, Health};
use crate::metrics::Metrics;

const QUEUE: usize = 65_536;

/// Small batches cost several times as much for each move. So after a batch of this size the next
/// commit waits until `SPACING` after this one began. A server with a few games never gets there.
const BUSY_BATCH: usize = 4;
const SPACING: Duration = Duration::from_millis(3);
/// After a commit as slow as this the writer waits for `SPACING` too. The heartbeat that it has just
/// answered may be due again, and would otherwise miss the next commit.
const SLOW_COMMIT: Duration = Duration::from_millis(100);
/// No further transaction joins a commit after this long, since its moves are waiting.
const LENDING_TIME: Duration = Duration::from_millis(5);

/// A probe holds up the moves, so failing transactions get no more than one in this time.
const PROBE_EVERY: Duration = Duration::from_secs(5);
/// Keeps a pooler from closing the connection as idle, and finds a dead one before a move does.
const PING_EVERY: Duration = Duration::from_secs(1);

type Reply = oneshot::Sender<Result<(), Error>>;
type Borrower = oneshot::Sender<Tx>;

/// The handle to the task.
pub(super) struct Writer {
    appends: mpsc::Sender<(LogRow, Reply)>,
    heartbeat: mpsc::Sender<Borrower>,
    transactions: mpsc::Sender<Borrower>,
    probes: mpsc::Sender<Reply>,
    next_probe: Mutex<Instant>,
    stop: CancellationToken,
    task: TaskTracker,
}

struct Task {
    appends: mpsc::Receiver<(LogRow, Reply)>,
    heartbeat: mpsc::Receiver<Borrower>,
    transactions: mpsc::Receiver<Borrower>,
    probes: mpsc::Receiver<Reply>,
    database: Database,
    /// `None` from an outage until the next probe.
    connection: Option<Connection>,
    backlog: Backlog,
    health: Arc<Health>,
    metrics: Arc<Metrics>,
}

impl Writer {
    pub(super) fn start(
        database: Database,
        connection: Connection,
        health: &Arc<Health>,
        metrics: &Arc<Metrics>,
    ) -> Self {
        let (appends, transactions) = (mpsc::channel(QUEUE), mpsc::channel(QUEUE));
        let (heartbeat, probes) = (mpsc::channel(1), mpsc::channel(1));
        let writer = Self {
            appends: appends.0,
            heartbeat: heartbeat.0,
            transactions: transactions.0,
            probes: probes.0,
            next_probe: Mutex::new(Instant::now()),
            stop: CancellationToken::new(),
            task: TaskTracker::new(),
        };
        let task = Task {
            appends: appends.1,
            heartbeat: heartbeat.1,
            transactions: transactions.1,
            probes: probes.1,
            database,
            connection: Some(connection),
            backlog: Backlog::new(Instant::now()),
            health: Arc::clone(health),
            metrics: Arc::clone(metrics),
        };
        writer.task.spawn(task.run(writer.stop.clone()));
        writer
    }

    pub(super) async fn append(&self, row: LogRow) -> Result<(), Error> {
        let (reply, stored) = oneshot::channel();
        let _ = self.appends.try_send((row, reply));
        answer(stored).await?
    }

    pub(super) async fn lend_for_transaction(&self) -> Result<Tx, Error> {
        let (borrower, tx) = oneshot::channel();
        let _ = self.transactions.try_send(borrower);
        answer(tx).await
    }

    pub(super) async fn lend_for_heartbeat(&self) -> Result<Tx, Error> {
        let (borrower, tx) = oneshot::channel();
        let _ = self.heartbeat.send(borrower).await;
        answer(tx).await
    }

    /// Says whether moves can be stored, and begins an outage if not.
    pub(super) async fn probe(&self) -> Result<(), Error> {
        let (reply, passed) = oneshot::channel();
        let _ = self.probes.send(reply).await;
        answer(passed).await?
    }

    pub(super) fn probe_soon(&self) {
        let mut next_probe = self.next_probe.lock();
        if *next_probe <= Instant::now()
            && let Ok(place) = self.probes.try_reserve()
        {
            *next_probe = Instant::now() + PROBE_EVERY;
            place.send(oneshot::channel().0);
        }
    }

    pub(super) async fn stop(&self) {
        self.stop.cancel();
        self.task.close();
        self.task.wait().await;
    }
}

/// No answer comes if a queue is full, or the task can't write.
async fn answer<T>(reply: oneshot::Receiver<T>) -> Result<T, Error> {
    reply.await.map_err(|_| Error::paused())
}

impl Task {
    async fn run(mut self, stop: CancellationToken) {
        let mut stopped = std::pin::pin!(stop.cancelled());
        let mut pings = interval(PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let mut batch = Vec::new();
            let borrower = tokio::select! {
                biased;
                () = &mut stopped => break,
                Some(reply) = self.probes.recv() => {
                    let _ = reply.send(self.probe().await);
                    continue;
                }
                count = self.appends.recv_many(&mut batch, LARGEST_BATCH) => match count {
                    0 => break,
                    _ => self.next_borrower(),
                },
                Some(borrower) = self.heartbeat.recv() => Some(borrower),
                Some(borrower) = self.transactions.recv() => Some(borrower),
                _ = pings.tick() => {
                    let _ = self.execute("SELECT 1").await;
                    continue;
                }
            };
            let began = Instant::now();
            let size = self.commit(batch, borrower).await;
            if began.elapsed() >= SLOW_COMMIT {
                sleep(SPACING).await;
            } else if (BUSY_BATCH..LARGEST_BATCH).contains(&size) {
                sleep_until(began + SPACING).await;
            }
        }
        if let Some(connection) = self.connection
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    fn next_borrower(&mut self) -> Option<Borrower> {
        let heartbeat = self.heartbeat.try_recv();
        heartbeat.or_else(|_| self.transactions.try_recv()).ok()
    }

    /// Says how many moves and transactions shared the commit.
    async fn commit(&mut self, batch: Vec<(LogRow, Reply)>, borrower: Option<Borrower>) -> usize {
        let began = Instant::now();
        let (rows, mut replies): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        let mut result = self.insert(&rows, borrower.is_some()).await;
        if let Err(Error::Fenced | Error::Conflict(_) | Error::Fault(_)) = result {
            // One bad row fails everybody's batch, which was rolled back: let each try alone.
            for (row, reply) in rows.chunks(1).zip(replies.drain(..)) {
                let _ = reply.send(self.insert(row, false).await);
            }
            result = self.insert(&[], borrower.is_some()).await;
        }
        if let (Ok(()), Some(borrower)) = (&result, borrower) {
            result = self.lend_and_commit(borrower, &mut replies).await;
        }
        let size = replies.len();
        self.metrics.count_commit(size, began.elapsed());
        for reply in replies {
            let _ = reply.send(result.clone());
        }
        if let Database::Sqlite(_) = self.database {
            self.file_journal(&rows).await;
        }
        size
    }

    /// Commits the rows or, with `stay_open`, leaves them in an open transaction.
    async fn insert(&mut self, rows: &[LogRow], stay_open: bool) -> Result<(), Error> {
        let inserting = async |c: &mut Connection| append::insert(c, rows, stay_open).await;
        let result = self.attempt(inserting).await;
        // It is an outage after all if no game's row would do any better.
        if let Err(Error::Fault(_)) = result {
            self.probe().await?;
        }
        result
    }

    /// Adds to `replies` the borrowers whose writes are part of the commit.
    async fn lend_and_commit(
        &mut self,
        first: Borrower,
        replies: &mut Vec<Reply>,
    ) -> Result<(), Error> {
        let (began, mut next) = (Instant::now(), Some(first));
        while let Some(borrower) = next {
            match self.lend(borrower).await? {
                Some(reply) => replies.push(reply),
                None => self.execute("ROLLBACK TO lent").await?,
            }
            let has_time = began.elapsed() < LENDING_TIME;
            next = has_time.then(|| self.next_borrower()).flatten();
            // Each call wakes SQLite's thread, so the last savepoint is left for the commit to end.
            if next.is_some() {
                self.execute("RELEASE lent; SAVEPOINT lent").await?;
            }
        }
        self.execute("COMMIT").await
    }

    /// `None` if the borrower's writes are to be undone.
    async fn lend(&mut self, borrower: Borrower) -> Result<Option<Reply>, Error> {
        let connection = self.connection.take().ok_or_else(Error::paused)?;
        let (lender, returned) = oneshot::channel();
        // If the borrower has left, this drops the transaction, which gives the connection back.
        drop(borrower.send(Tx::new(connection, Lender::Writer(lender))));
        let Ok(Ok(returned)) = timeout(2 * DB_TIMEOUT, returned).await else {
            self.health.go_down(&"a transaction does not end");
            return Err(Error::paused());
        };
        self.connection = Some(returned.connection);
        Ok(returned.committed)
    }

    async fn file_journal(&mut self, new_rows: &[LogRow]) {
        for row in new_rows {
            self.backlog.add(row.token.number);
        }
        if self.backlog.is_due(Instant::now()) {
            self.backlog = Backlog::new(Instant::now());
            let _ = self
                .attempt(async |c| Ok(c.run(journal::FILE).await?))
                .await;
        }
    }

    async fn probe(&mut self) -> Result<(), Error> {
        let probing = async {
            if self.connection.is_none() {
                let connected = timeout(DB_TIMEOUT, self.database.connect()).await;
                self.connection = Some(connected.map_err(|_| Error::timed_out())??);
            }
            self.attempt(append::probe).await
        };
        let result = probing.await;
        result.map_err(|error| {
            self.go_down(&error);
            Error::Unavailable(error.to_string())
        })
    }

    async fn execute(&mut self, sql: &'static str) -> Result<(), Error> {
        let statement = Statement::new(sql);
        self.attempt(async |c| Ok(c.fetch(&statement).await.map(drop)?))
            .await
    }

    /// After an error no transaction is open, though in an outage a commit may yet land.
    async fn attempt(
        &mut self,
        work: impl AsyncFnOnce(&mut Connection) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(connection) = &mut self.connection else {
            // An outage may have been declared over just as the connection was lost again.
            self.health.go_down(&"the writer has no connection");
            return Err(Error::paused());
        };
        let error = match timeout(DB_TIMEOUT, work(connection)).await {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(error)) => error,
            Err(_) => Error::timed_out(),
        };
        self.metrics.store_errors.increment(1);
        // A complaint that no transaction is open does no harm.
        if error.is_outage()
            || timeout(DB_TIMEOUT, connection.run("ROLLBACK"))
                .await
                .is_err()
        {
            self.go_down(&error);
        }
        Err(error)
    }

    fn go_down(&mut self, cause: &Error) {
        self.health.go_down(cause);
        self.connection = None;
    }
}
