//! A transaction: a connection that one caller has to itself for a moment.

use tokio::{sync::oneshot, time::timeout};

use super::postgres_pool::Checkout;
use super::sql::{Connection, Row, Statement};
use super::{DB_TIMEOUT, Error};

/// Dropping it undoes its writes.
pub(crate) struct Tx {
    /// Taken when the transaction ends.
    held: Option<(Connection, Lender)>,
    /// After a failed statement nothing more runs, and nothing is committed. PostgreSQL would answer
    /// `COMMIT` with success and store nothing, and SQLite would store the other statements.
    failure: Option<Error>,
}

/// Where the connection goes back to.
pub(super) enum Lender {
    Writer(oneshot::Sender<Returned>),
    Pool(Checkout),
}

/// The writer's connection on its way back.
pub(super) struct Returned {
    pub(super) connection: Connection,
    /// Whom to tell how the commit went; `None` to undo the writes.
    pub(super) committed: Option<oneshot::Sender<Result<(), Error>>>,
}

impl Tx {
    pub(super) fn new(connection: Connection, lender: Lender) -> Self {
        Self {
            held: Some((connection, lender)),
            failure: None,
        }
    }

    /// Runs a statement, and gives the rows that it selects or returns.
    pub(crate) async fn fetch(&mut self, statement: Statement) -> Result<Vec<Row>, Error> {
        let (None, Some((connection, _))) = (&self.failure, &mut self.held) else {
            return Err(self.failure.clone().unwrap_or_else(Error::paused));
        };
        let rows = connection.fetch(&statement).await.map_err(Error::from);
        rows.inspect_err(|error| self.failure = Some(error.clone()))
    }

    /// As [`Db::read_as`](super::Db::read_as).
    pub(crate) async fn fetch_as<T>(
        &mut self,
        statement: Statement,
        map: fn(&Row) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.fetch(statement).await?.iter().map(map).collect()
    }

    /// Whether the statement selects or returns any row.
    pub(crate) async fn finds(&mut self, statement: Statement) -> Result<bool, Error> {
        Ok(!self.fetch(statement).await?.is_empty())
    }

    pub(crate) async fn fetch_one(&mut self, statement: Statement) -> Result<Row, Error> {
        let row = self.fetch(statement).await?.pop();
        row.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    pub(crate) async fn execute(&mut self, statement: Statement) -> Result<(), Error> {
        self.fetch(statement).await.map(drop)
    }

    /// Commits if `work` and all its statements succeed. `report` hears of the database's errors,
    /// which `work` may have turned into its own.
    pub(super) async fn run<T, E: From<Error>>(
        mut self,
        work: impl AsyncFnOnce(&mut Self) -> Result<T, E>,
        report: impl Fn(&Error),
    ) -> Result<T, E> {
        let result = timeout(DB_TIMEOUT, work(&mut self)).await;
        let result = result
            .map_err(|_| Error::timed_out())
            .inspect_err(&report)?;
        let failure = self.failure.take().inspect(&report);
        if !failure.as_ref().is_some_and(Error::is_outage) {
            let commit = failure.is_none() && result.is_ok();
            self.end(commit).await.inspect_err(&report)?;
        }
        let value = result?;
        failure.map_or(Ok(value), |error| Err(error.into()))
    }

    async fn end(mut self, commit: bool) -> Result<(), Error> {
        match self.held.take() {
            Some((connection, Lender::Pool(checkout))) => checkout.end(connection, commit).await,
            Some((connection, Lender::Writer(writer))) if commit => {
                let (committed, outcome) = oneshot::channel();
                let _ = writer.send(Returned {
                    connection,
                    committed: Some(committed),
                });
                outcome.await.unwrap_or_else(|_| Err(Error::paused()))
            }
            undone => {
                self.held = undone;
                Ok(())
            }
        }
    }
}

impl Drop for Tx {
    /// A pool's connection just closes, which ends its transaction.
    fn drop(&mut self) {
        if let Some((connection, Lender::Writer(writer))) = self.held.take() {
            let _ = writer.send(Returned {
                connection,
                committed: None,
            });
        }
    }
}
