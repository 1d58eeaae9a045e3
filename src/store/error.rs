//! The ways in which the store fails.

use sqlx::{error::ErrorKind, migrate::MigrateError};

use crate::game::BadLog;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Error {
    /// The database is away. A write that fails so may still have gone in.
    #[error("the database is not available")]
    Unavailable,
    #[error("the game has another owner now")]
    Fenced,
    #[error("the row exists already")]
    Duplicate,
    /// The database is there and refused this write alone.
    #[error("the database refused a write: {0}")]
    Refused(String),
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
    #[error("the database URL is not valid ({0}); write postgres://USER:PASSWORD@HOST:PORT/NAME")]
    Url(sqlx::Error),
    #[error("can't open {place}: {cause}")]
    Connect { place: String, cause: String },
    #[error(
        "{0} is in use by another Kingsboard server; only nodes started with --nats can share one"
    )]
    InUse(String),
    #[error(
        "the database was written by a newer release of Kingsboard (it has migration {0}); \
         run that release, or restore a backup"
    )]
    Newer(i64),
    #[error("can't bring the database up to date: {0}")]
    Migrate(MigrateError),
    #[error("can't use the database: {0}")]
    Sql(#[from] sqlx::Error),
}

impl Error {
    /// Whether trying again, from what is stored, is likely to help.
    pub(crate) fn is_passing(&self) -> bool {
        matches!(self, Self::Unavailable | Self::Fenced | Self::Duplicate)
    }

    pub(crate) fn no_log() -> Self {
        Self::unreadable("a game has no log")
    }

    pub(super) fn of_write(error: &sqlx::Error) -> Self {
        let Some(error) = error.as_database_error() else {
            return Self::Unavailable;
        };
        // PostgreSQL's classes for bad data, deadlocks, oversized rows and triggers' exceptions.
        let about_the_write = |code: &str| {
            code.len() == 5 && ["22", "40", "54", "P0"].iter().any(|c| code.starts_with(c))
        };
        match error.kind() {
            // An old epoch, or an owner that is no longer among the nodes.
            ErrorKind::NotNullViolation | ErrorKind::ForeignKeyViolation => Self::Fenced,
            ErrorKind::UniqueViolation => Self::Duplicate,
            ErrorKind::Other if !error.code().is_some_and(|code| about_the_write(&code)) => {
                Self::Unavailable
            }
            _ => Self::Refused(error.message().to_owned()),
        }
    }

    pub(super) fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl From<BadLog> for Error {
    fn from(cause: BadLog) -> Self {
        Self::unreadable(cause)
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
            MigrateError::VersionMissing(version) => Self::Newer(version),
            other => Self::Migrate(other),
        }
    }
}
