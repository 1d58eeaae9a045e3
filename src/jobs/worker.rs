//! Finding the jobs that are due, trying again those that fail, and reporting how far behind they are.

use std::{collections::HashMap, fmt::Display, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::{sync::Notify, time::timeout};
use tracing::Instrument;

use super::{Job, Kind};
use crate::clock::Timestamp;
use crate::db::{Db, Error, Row, Statement};
use crate::metrics::Metrics;

/// How soon a job is found that another process added.
const POLL: Duration = Duration::from_secs(1);
const READ_AT_ONCE: usize = 64;
/// It doubles with each failure, so a job is set aside after about two minutes.
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SET_ASIDE_AFTER: u32 = 10;
const SET_ASIDE_FOR: Duration = Duration::from_secs(60 * 60);
const LATE: Duration = Duration::from_secs(5);

pub(crate) struct Jobs {
    db: Arc<Db>,
    metrics: Arc<Metrics>,
    /// By the name of their kind.
    workers: Mutex<HashMap<&'static str, (Kind, Arc<Notify>)>>,
}

impl Jobs {
    pub(crate) fn new(db: Arc<Db>, metrics: Arc<Metrics>) -> Self {
        Self {
            db,
            metrics,
            workers: Mutex::default(),
        }
    }

    /// Spares the wait for the next poll. Call it once the job is stored.
    pub(crate) fn wake(&self, kind: Kind) {
        if let Some((_, alarm)) = self.workers.lock().get(kind.name) {
            alarm.notify_one();
        }
    }

    /// Does the jobs of one kind, oldest first, until it is dropped. `work` must remove the job's row.
    pub(crate) async fn work<F, E>(&self, kind: Kind, work: impl Fn(Job) -> F)
    where
        F: Future<Output = Result<(), E>>,
        E: Display,
    {
        let alarm = Arc::new(Notify::new());
        self.workers
            .lock()
            .insert(kind.name, (kind, Arc::clone(&alarm)));
        loop {
            // A failed read is logged, and the next poll makes it good.
            let first = self.first(kind).await.unwrap_or_default();
            let mut pause = if first.len() == READ_AT_ONCE {
                Duration::ZERO
            } else {
                POLL
            };
            for job in first {
                let until_due = job.due_at.since(Timestamp::now());
                if !until_due.is_zero() {
                    pause = until_due.min(POLL);
                    break;
                }
                let span = tracing::error_span!("job", kind = kind.name, subject = %job.subject);
                if !self.attempt(job, work(job)).instrument(span).await {
                    pause = POLL;
                    break;
                }
            }
            let _ = timeout(pause, alarm.notified()).await;
        }
    }

    async fn first(&self, kind: Kind) -> Result<Vec<Job>, Error> {
        if self.db.health.is_down() {
            return Err(Error::paused());
        }
        let find = Statement::assembled(format!(
            "SELECT subject, due_at, failures FROM jobs WHERE kind = $1 ORDER BY due_at LIMIT {READ_AT_ONCE}"
        ));
        let job = |row: &Row| {
            Ok(Job {
                kind,
                subject: row.get("subject")?,
                due_at: row.time("due_at")?,
                failures: row.count("failures")?,
            })
        };
        self.db
            .read(find.bind(kind.name))
            .await?
            .iter()
            .map(job)
            .collect()
    }

    /// A job that fails is put off, so that it holds up no other. False if even that fails: then the
    /// fault is the database's, and is not held against the job.
    async fn attempt<E: Display>(
        &self,
        job: Job,
        work: impl Future<Output = Result<(), E>>,
    ) -> bool {
        let cause = match Box::pin(AssertUnwindSafe(work).catch_unwind()).await {
            Ok(Ok(())) => return true,
            Ok(Err(error)) => error.to_string(),
            Err(_) => "a panic".to_owned(),
        };
        let failures = job.failures + 1;
        let wait = match failures {
            SET_ASIDE_AFTER.. => SET_ASIDE_FOR,
            _ => FIRST_RETRY * (1 << job.failures),
        };
        let put_off = Statement::new(
            "UPDATE jobs SET due_at = $4, failures = $5 WHERE kind = $1 AND subject = $2 AND due_at = $3",
        );
        let put_off = put_off
            .bind(job.kind.name)
            .bind(job.subject)
            .bind(job.due_at);
        if self
            .db
            .write(put_off.bind(Timestamp::now() + wait).bind(failures))
            .await
            .is_err()
        {
            return false;
        }
        self.metrics.failed_jobs.increment(1);
        match failures {
            SET_ASIDE_AFTER.. => {
                tracing::error!(cause, "a job keeps failing, and is set aside for an hour")
            }
            _ => tracing::warn!(cause, "a job failed, and will be tried again"),
        }
        self.wake(job.kind);
        true
    }

    /// Sets the gauges. They are of the whole database, and so the same at every node.
    pub(crate) async fn measure(&self) -> Result<(), Error> {
        let find = Statement::new(
            "SELECT kind, min(due_at) AS oldest, count(*) FILTER (WHERE due_at < $1) AS late,
                 count(*) FILTER (WHERE failures >= $2) AS set_aside
             FROM jobs GROUP BY kind",
        );
        let now = Timestamp::now();
        let (mut oldest, mut late, mut set_aside) = (now, 0, 0);
        for row in self
            .db
            .read(find.bind(now - LATE).bind(SET_ASIDE_AFTER))
            .await?
        {
            let kind = self
                .workers
                .lock()
                .get(row.get::<&str>("kind")?)
                .map(|(kind, _)| *kind);
            if !kind.is_some_and(|kind| kind.is_timer) {
                oldest = oldest.min(row.time("oldest")?);
            }
            late += row.count("late")?;
            set_aside += row.count("set_aside")?;
        }
        self.metrics.outbox_age.set(now.since(oldest));
        self.metrics.late_jobs.set(late);
        self.metrics.set_aside_jobs.set(set_aside);
        Ok(())
    }
}
