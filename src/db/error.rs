//! The ways in which the database fails.

use sqlx::{
    error::{DatabaseError, ErrorKind},
    migrate::MigrateError,
    sqlite::SqliteError,
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Error {
    /// A lost connection, an I/O error or a timeout. A write that fails so may still have gone in.
    #[error("the database is not available: {0}")]
    Unavailable(String),
    /// Only from adding to a game's log.
    #[error("the game has another owner now")]
    Fenced,
    /// Another write came first: a key is taken, or a row that this one refers to is gone.
    #[error("a write conflicts with another: {0}")]
    Conflict(String),
    /// A mistake in our SQL, or a refusal of this one statement.
    #[error("the database refused a statement: {0}")]
    Fault(String),
    #[error("stored data can't be read: {0}")]
    Unreadable(String),
}

/// Why the server can't start on a database. No message holds the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("the database URL must begin with sqlite://, postgres:// or postgresql://")]
    Scheme,
    #[error("the database URL must name a file, as in sqlite://kingsboard.db")]
    NoFile,
    #[error(transparent)]
    Url(#[from] super::postgres_url::UrlError),
    #[error("can't open {place}: {cause}")]
    Connect { place: String, cause: String },
    #[error(
        "{0} is in use by another Kingsboard server; only nodes started with --nats can share one"
    )]
    InUse(String),
    #[error(
        "the database is in use by a node of another release of Kingsboard, which can't run beside \
         this one; stop all nodes first, and then start them with one release"
    )]
    OtherRelease,
    #[error(
        "the database's encoding is {0}, and Kingsboard needs UTF8; make one with `createdb \
         --encoding=UTF8 --locale=C --template=template0`, and restore a backup into it if you have games"
    )]
    Encoding(String),
    #[error(
        "the database's search_path ({0}) names no schema that exists and that this user may use; \
         create the schema, or run `ALTER ROLE CURRENT_USER SET search_path = public`"
    )]
    NoSchema(String),
    #[error(
        "the database was written by a newer release of Kingsboard (it has migration {0}); \
         run that release, or restore a backup"
    )]
    Newer(i64),
    #[error("{0} is of an earlier release; start this release's server on it once, and try again")]
    Older(String),
    #[error("{0} holds no Kingsboard data; check the URL, or start the server on it first")]
    Foreign(String),
    #[error("the database is a copy that was cut off; remove it, and run `kingsboard copy` again")]
    UnfinishedCopy,
    #[error("can't bring the database up to date: {0}")]
    Migrate(MigrateError),
    #[error("can't use the database: {0}")]
    Sql(#[from] sqlx::Error),
}

impl Error {
    /// Whether trying again, from what is stored, is likely to help.
    pub(crate) fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Unavailable(_) | Self::Fenced | Self::Conflict(_)
        )
    }

    pub(crate) fn is_outage(&self) -> bool {
        matches!(self, Self::Unavailable(_))
    }

    /// For what is refused during an outage, whose cause was logged when it began.
    pub(crate) fn paused() -> Self {
        Self::Unavailable("writes are paused".into())
    }

    pub(super) fn timed_out() -> Self {
        Self::Unavailable("it does not answer".into())
    }

    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error as Sql;
        let kind = match &error {
            Sql::Database(cause) => kind_of(&**cause),
            Sql::Io(_)
            | Sql::Tls(_)
            | Sql::Protocol(_)
            | Sql::PoolTimedOut
            | Sql::PoolClosed
            | Sql::WorkerCrashed => Self::Unavailable,
            Sql::ColumnDecode { .. } | Sql::Decode(_) => Self::Unreadable,
            _ => Self::Fault,
        };
        kind(error.to_string())
    }
}

fn kind_of(error: &dyn DatabaseError) -> fn(String) -> Error {
    if let ErrorKind::UniqueViolation | ErrorKind::ForeignKeyViolation = error.kind() {
        return Error::Conflict;
    }
    let code = error.code().unwrap_or_default();
    if error.try_downcast_ref::<SqliteError>().is_some() {
        return match code.parse::<u32>().map(|extended| extended & 0xff) {
            // Busy, locked, out of memory, read-only, I/O, full, can't open, and a failed lock.
            Ok(5..=8 | 10 | 13..=15) => Error::Unavailable,
            _ => Error::Fault,
        };
    }
    match (code.get(..2), &*code) {
        // The connection, signing in, a missing database, resources, an operator, and I/O; then a
        // standby, and two timeouts.
        (Some("08" | "28" | "3D" | "53" | "57" | "58"), _) | (_, "25006" | "25P03" | "55P03") => {
            Error::Unavailable
        }
        // A deadlock.
        (Some("40"), _) => Error::Conflict,
        _ => Error::Fault,
    }
}

impl From<OpenError> for Error {
    fn from(cause: OpenError) -> Self {
        Self::Unavailable(cause.to_string())
    }
}

impl From<serde_json::Error> for Error {
    /// Serde's own message may quote the text, and the text may hold a lot's secret.
    fn from(cause: serde_json::Error) -> Self {
        let (kind, column) = (cause.classify(), cause.column());
        Self::Unreadable(format!("bad JSON ({kind:?}) at column {column}"))
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(super::migrations::UNFINISHED_COPY) => {
                Self::UnfinishedCopy
            }
            MigrateError::VersionMissing(version) => Self::Newer(version),
            other => Self::Migrate(other),
        }
    }
}
