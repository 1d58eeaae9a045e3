//! Reaching the database: its URL, its settings, its lock and its migrations.

use std::{
    fmt,
    fs::{File, TryLockError},
    path::PathBuf,
    str::FromStr,
    time::Duration,
};

use sqlx::{
    ConnectOptions,
    migrate::Migrator,
    pool::PoolOptions,
    postgres::PgConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode},
};
use tokio::time::{Instant, sleep};

use super::migrations::{self, migrator};
use super::sql::{Connection, ReadPool, Row, Statement};
use super::{DB_TIMEOUT, OpenError, postgres, postgres_url};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);

/// A server that was killed a moment ago may not have let go of its lock yet.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(2);
/// Shorter than our own limit, so that the log says "locked" and not "no answer".
const SQLITE_BUSY_TIMEOUT: Duration = DB_TIMEOUT.saturating_sub(Duration::from_millis(600));

/// Whether other servers may use the database at the same time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Exclusive,
    Shared,
}

#[derive(Clone)]
pub(crate) enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Database {
    type Err = OpenError;

    fn from_str(url: &str) -> Result<Self, OpenError> {
        if let Some(path) = url.strip_prefix("sqlite:") {
            let path = path.strip_prefix("//").unwrap_or(path);
            // Other programs need this suffix to create the file, so people add it out of habit.
            match path.strip_suffix("?mode=rwc").unwrap_or(path) {
                "" | ":memory:" => Err(OpenError::NoFile),
                path if path.contains('?') => Err(OpenError::NoFile),
                path => Ok(Self::Sqlite(path.into())),
            }
        } else if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            Ok(Self::Postgres(Box::new(postgres_url::parse(url)?)))
        } else {
            Err(OpenError::Scheme)
        }
    }
}

/// Names the database without its password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite database {}", path.display()),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                let (host, port) = (options.get_host(), options.get_port());
                write!(f, "the PostgreSQL database {name} at {host}:{port}")
            }
        }
    }
}

pub(super) fn sqlite_options(path: &PathBuf) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(SQLITE_BUSY_TIMEOUT)
        .disable_statement_logging()
        .pragma("synchronous", "FULL")
        .pragma("fullfsync", "ON")
        .pragma("journal_size_limit", "67108864")
        // Each transaction is a savepoint, whose undo log would otherwise be a temporary file.
        .pragma("temp_store", "MEMORY")
}

fn pool_options<DB: sqlx::Database>(size: u32) -> PoolOptions<DB> {
    PoolOptions::new()
        .max_connections(size)
        .acquire_timeout(DB_TIMEOUT)
}

impl Database {
    pub(super) fn pool(&self) -> ReadPool {
        match self {
            Self::Sqlite(path) => ReadPool::Sqlite(
                pool_options(4)
                    .test_before_acquire(false)
                    .connect_lazy_with(sqlite_options(path).pragma("query_only", "ON")),
            ),
            Self::Postgres(options) => ReadPool::Postgres(
                pool_options(8)
                    .after_connect(|connection, _| Box::pin(postgres::apply_settings(connection)))
                    .connect_lazy_with(PgConnectOptions::clone(options)),
            ),
        }
    }

    /// A connection whose commits are on disk when they return.
    pub(super) async fn connect(&self) -> Result<Connection, OpenError> {
        let failed = |cause| self.cant_open(postgres::explain(&cause));
        let connecting = async {
            Ok(match self {
                Self::Sqlite(path) if !path.exists() => {
                    return Err(self.cant_open("there is no such file"));
                }
                Self::Sqlite(path) => {
                    // The default cache of 2 MiB holds few of the indexes' pages that new games touch.
                    let options = sqlite_options(path)
                        .journal_mode(SqliteJournalMode::Wal)
                        .pragma("cache_size", "-16384");
                    Connection::Sqlite(options.connect().await.map_err(|c| self.cant_open(c))?)
                }
                Self::Postgres(options) => {
                    let mut connection = options.connect().await.map_err(failed)?;
                    postgres::apply_settings(&mut connection).await?;
                    Connection::Postgres(connection)
                }
            })
        };
        let connected = tokio::time::timeout(CONNECT_TIMEOUT, connecting).await;
        connected.unwrap_or_else(|_| Err(self.cant_open("it does not answer")))
    }

    /// Creates an SQLite database if need be, and keeps other servers out while the file is open.
    /// The lock is on a file of its own, since closing the database would drop SQLite's locks.
    fn lock_file(&self) -> Result<Option<File>, OpenError> {
        let Self::Sqlite(path) = self else {
            return Ok(None);
        };
        let open = |path: &PathBuf| File::options().append(true).create(true).open(path);
        if !path.exists() {
            open(path).map_err(|cause| self.cant_open(cause))?;
        }
        let real = path.canonicalize().map_err(|cause| self.cant_open(cause))?;
        let file = open(&real.with_added_extension("lock")).map_err(|c| self.cant_open(c))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(self.to_string())),
            Err(TryLockError::Error(cause)) => Err(self.cant_open(cause)),
        }
    }

    /// On PostgreSQL this connection holds the lock that a single server has to itself and that the
    /// nodes of a cluster share.
    pub(super) async fn connect_locked(&self, access: Access) -> Result<Connection, OpenError> {
        let mut connection = self.connect().await?;
        if let Connection::Postgres(session) = &mut connection {
            postgres::check_database(session).await?;
            if !postgres::try_lock(session, access == Access::Shared).await? {
                return Err(OpenError::InUse(self.to_string()));
            }
        }
        Ok(connection)
    }

    /// Takes the server's lock, which is a file on SQLite and a connection on PostgreSQL.
    pub(super) async fn lock(
        &self,
        access: Access,
    ) -> Result<(Option<File>, Connection), OpenError> {
        let give_up = Instant::now() + WAIT_FOR_LOCK;
        loop {
            let locking = async { Ok((self.lock_file()?, self.connect_locked(access).await?)) };
            match locking.await {
                Err(OpenError::InUse(_)) if Instant::now() < give_up => {
                    sleep(WAIT_FOR_LOCK / 8).await
                }
                locked => return locked,
            }
        }
    }

    /// Runs one statement from outside, whether or not a server is running.
    pub(crate) async fn run_once(&self, statement: Statement) -> Result<Vec<Row>, OpenError> {
        let mut connection = self.connect().await?;
        let rows = connection.fetch(&statement).await?;
        connection.close().await?;
        Ok(rows)
    }

    fn cant_open(&self, cause: impl ToString) -> OpenError {
        OpenError::Connect {
            place: self.to_string(),
            cause: cause.to_string(),
        }
    }
}

impl Connection {
    pub(super) async fn tables(&mut self) -> sqlx::Result<Vec<String>> {
        match self {
            Self::Sqlite(sqlite) => {
                let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
                sqlx::query_scalar(sql).fetch_all(sqlite).await
            }
            Self::Postgres(session) => {
                let sql =
                    "SELECT tablename::TEXT FROM pg_tables WHERE schemaname = current_schema()";
                sqlx::query_scalar(sql).fetch_all(session).await
            }
        }
    }

    /// The number of the last migration, if this release can read the database.
    pub(super) async fn version(&mut self, database: &Database) -> Result<i64, OpenError> {
        let tables = self.tables().await?;
        if !tables.iter().any(|table| table == "_sqlx_migrations") {
            return Err(OpenError::Foreign(database.to_string()));
        }
        let applied = Statement::new("SELECT version FROM _sqlx_migrations ORDER BY version");
        let rows = self.fetch(&applied).await?;
        let versions: Vec<i64> = rows.iter().flat_map(|row| row.get("version")).collect();
        match versions[..] {
            [migrations::UNFINISHED_COPY, ..] => Err(OpenError::UnfinishedCopy),
            [.., last] if last > migrations::latest() => Err(OpenError::Newer(last)),
            [.., last] if tables.iter().any(|table| table == "uptime") => Ok(last),
            _ => Err(OpenError::Foreign(database.to_string())),
        }
    }

    /// Refuses, before it changes anything, a database with a migration that it doesn't know, or
    /// one that is in use by a release that can't run beside this one.
    pub(super) async fn migrate(&mut self) -> Result<(), OpenError> {
        if let Self::Postgres(session) = self {
            postgres::refuse_other_generations(session).await?;
            let fsync = sqlx::query_scalar::<_, String>("SHOW fsync");
            if fsync.fetch_one(session).await? != "on" {
                tracing::warn!("PostgreSQL has fsync off: a power cut may lose moves");
            }
        }
        self.run_migrator(migrator(self.engine()), None).await
    }

    pub(super) async fn run_migrator(
        &mut self,
        migrator: Migrator,
        up_to: Option<i64>,
    ) -> Result<(), OpenError> {
        Ok(match self {
            Self::Sqlite(sqlite) => migrator.run_direct(up_to, sqlite, false).await,
            Self::Postgres(session) => migrator.run_direct(up_to, session, false).await,
        }?)
    }

    /// Its folder of `migrations/`.
    pub(super) fn engine(&self) -> &'static str {
        match self {
            Self::Sqlite(_) => "sqlite",
            Self::Postgres(_) => "postgres",
        }
    }
}
