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

use super::sql::{Connection, Pool, Statement};
use super::{Mode, OpenError, PATIENCE};

static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");
static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("migrations/postgres");

const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);

pub(super) const SQLITE_PRAGMAS: [(&str, &str); 3] = [
    ("synchronous", "FULL"),
    ("fullfsync", "ON"),
    ("journal_size_limit", "67108864"),
];
pub(super) const SQLITE_BUSY_TIMEOUT: Duration =
    PATIENCE.saturating_sub(Duration::from_millis(600));

/// Durability is not left to the server's defaults, though a stricter setting stands. The timeouts
/// free the locks of a node that froze in mid-transaction or vanished without a word.
const POSTGRES_WRITER_SETTINGS: &str = "
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET idle_in_transaction_session_timeout = '3s';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
    SET default_transaction_isolation = 'read committed'";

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
            let options: PgConnectOptions = url.parse().map_err(OpenError::Url)?;
            // A generic plan made while the tables were empty would go on scanning them when full.
            let options = options.options([("enable_seqscan", "off"), ("jit", "off")]);
            Ok(Self::Postgres(Box::new(
                options.disable_statement_logging(),
            )))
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

fn sqlite_options(path: &PathBuf) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(SQLITE_BUSY_TIMEOUT)
        .disable_statement_logging();
    SQLITE_PRAGMAS
        .into_iter()
        .fold(options, |options, (name, value)| {
            options.pragma(name, value)
        })
}

fn pool_options<DB: sqlx::Database>(size: u32) -> PoolOptions<DB> {
    PoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE)
}

impl Database {
    pub(super) fn pool(&self) -> Pool {
        match self {
            Self::Sqlite(path) => Pool::Sqlite(
                pool_options(4)
                    .test_before_acquire(false)
                    .connect_lazy_with(sqlite_options(path).pragma("query_only", "ON")),
            ),
            Self::Postgres(options) => {
                Pool::Postgres(pool_options(8).connect_lazy_with(PgConnectOptions::clone(options)))
            }
        }
    }

    /// A connection whose commits are on disk when they return.
    pub(super) async fn connect(&self) -> Result<Connection, OpenError> {
        let connecting = async {
            Ok::<_, sqlx::Error>(match self {
                Self::Sqlite(path) => {
                    let options = sqlite_options(path).journal_mode(SqliteJournalMode::Wal);
                    Connection::Sqlite(options.connect().await?)
                }
                Self::Postgres(options) => {
                    let mut connection = Connection::Postgres(options.connect().await?);
                    connection.run(POSTGRES_WRITER_SETTINGS).await?;
                    connection
                }
            })
        };
        match tokio::time::timeout(CONNECT_TIMEOUT, connecting).await {
            Ok(connected) => connected.map_err(|cause| self.cant_open(cause)),
            Err(_) => Err(self.cant_open("it does not answer")),
        }
    }

    /// Creates an SQLite database if need be, and keeps other servers out while the file is open.
    /// The lock is on a file of its own, since closing the database would drop SQLite's locks.
    pub(super) fn lock_file(&self) -> Result<Option<File>, OpenError> {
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

    /// The writer's connection. On PostgreSQL it holds the lock that a lone server has to itself
    /// and the nodes of a cluster share.
    pub(super) async fn connect_locked(&self, mode: &Mode) -> Result<Connection, OpenError> {
        let mut connection = self.connect().await?;
        if let Self::Postgres(_) = self {
            let lock = Statement::new(match mode {
                Mode::Alone => {
                    "SELECT pg_try_advisory_lock(1265200743, hashtext(current_schema()))"
                }
                Mode::Cluster { .. } => {
                    "SELECT pg_try_advisory_lock_shared(1265200743, hashtext(current_schema()))"
                }
            });
            if !connection.fetch_one(&lock).await?.column::<bool>(0)? {
                return Err(OpenError::InUse(self.to_string()));
            }
        }
        Ok(connection)
    }

    fn cant_open(&self, cause: impl ToString) -> OpenError {
        OpenError::Connect {
            place: self.to_string(),
            cause: cause.to_string(),
        }
    }
}

impl Connection {
    /// Refuses, before it changes anything, a database with a migration that it doesn't know.
    pub(super) async fn migrate(&mut self) -> Result<(), OpenError> {
        match self {
            Self::Sqlite(sqlite) => SQLITE_MIGRATIONS.run_direct(None, sqlite, false).await?,
            Self::Postgres(postgres) => {
                POSTGRES_MIGRATIONS
                    .run_direct(None, postgres, false)
                    .await?;
                let fsync = self.fetch_one(&Statement::new("SHOW fsync")).await?;
                if fsync.column::<&str>(0)? != "on" {
                    tracing::warn!("PostgreSQL has fsync off: a power cut may lose moves");
                }
            }
        }
        Ok(())
    }
}
