//! A running server.

mod config;
mod features;
mod listener;
mod operations;
mod parts;

use std::{io, net::SocketAddr};

use tokio::task::JoinHandle;
use tokio_util::sync::DropGuard;

pub use config::Config;
pub(crate) use config::{DatabaseFlag, Flags};
pub(crate) use features::PERSONAL_DATA;

use crate::bus::JoinError;
use crate::db::{self, OpenError};
use parts::Parts;

/// A running server. Stop it with [`Server::stop`]; dropping it also stops it, but waits for nothing.
///
/// ```
/// # tokio::runtime::Runtime::new()?.block_on(async {
/// # let folder = tempfile::tempdir()?;
/// # let database = format!("sqlite://{}/games.db", folder.path().display());
/// use kingsboard::{Config, Server};
///
/// let config = Config::from_flags(["--listen", "127.0.0.1:0", "--database", &database])?;
/// let server = Server::start(config).await?;
/// assert_ne!(server.address().port(), 0);
/// server.stop().await;
/// # Ok::<(), Box<dyn std::error::Error>>(()) })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Server {
    address: SocketAddr,
    running: JoinHandle<()>,
    stop_on_drop: DropGuard,
}

/// Why a server could not start, in one line for whoever runs it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct StartError(Box<Cause>);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Flags(clap::Error),
    #[error("can't listen on {address}: {cause}; choose another address and port with --listen")]
    Listen { address: String, cause: io::Error },
    #[error("--nats needs PostgreSQL, which decides who owns a game; give --database postgres://…")]
    ClusterOnSqlite,
    #[error(transparent)]
    Database(#[from] OpenError),
    #[error("can't use the database: {0}")]
    Join(#[from] db::Error),
    #[error(transparent)]
    Nats(#[from] JoinError),
    #[error("can't start: {0}")]
    System(#[from] io::Error),
}

impl From<Cause> for StartError {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl Server {
    /// Opens and migrates the database, and begins to serve on the current tokio runtime.
    ///
    /// # Errors
    /// If the port, the database or NATS can't be had.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let parts = Parts::start(config.0).await?;
        Ok(Self {
            address: parts.address,
            stop_on_drop: parts.platform.stopping.clone().drop_guard(),
            running: tokio::spawn(parts.run_until_stopped()),
        })
    }

    /// The address that the server listens on, with the real port if 0 was asked for.
    #[must_use]
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Accepts nothing new, closes the sockets, finishes the writes and gives up the games. It takes
    /// four seconds at most, whatever clients or the database do.
    pub async fn stop(self) {
        drop(self.stop_on_drop);
        if let Err(error) = self.running.await {
            tracing::error!(%error, "the server did not stop cleanly");
        }
    }
}
