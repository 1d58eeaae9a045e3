//! Putting the parts together, and taking them down in order.

mod config;
mod listener;

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use tokio::{
    runtime::Runtime,
    task::JoinSet,
    time::{Instant, sleep, timeout_at},
};
use tokio_util::{
    sync::{CancellationToken, DropGuard},
    task::TaskTracker,
};

pub use config::Config;
pub(crate) use config::{DatabaseFlag, Flags};

use crate::actor::{Games, Peers, Services};
use crate::api::{self, App, Limits, Reviews, Sessions};
use crate::cluster::{Cluster, JoinError};
use crate::metrics::Metrics;
use crate::searches::Searches;
use crate::store::{Database, Mode, OpenError, Store, Writing};
use crate::threads::{self, InPlace, all_cores_but_one};

const HOUSEKEEPING: Duration = Duration::from_secs(3);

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
    app: Arc<App>,
    writing: Writing,
    background: JoinSet<()>,
    _stop_on_drop: DropGuard,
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
        Self::start_with(config.0, None).await
    }

    pub(crate) async fn start_with(
        flags: Flags,
        in_place: Option<InPlace>,
    ) -> Result<Self, StartError> {
        Ok(Self::assemble(flags, in_place).await?)
    }

    async fn assemble(flags: Flags, in_place: Option<InPlace>) -> Result<Self, Cause> {
        let database: Database = flags.database.database.parse()?;
        let nats_url = flags.cluster.nats.as_deref().filter(|url| !url.is_empty());
        if let (Some(_), Database::Sqlite(_)) = (nats_url, &database) {
            return Err(Cause::ClusterOnSqlite);
        }
        let listener = listener::bind(&flags.listen).await;
        let listener = listener.map_err(|cause| Cause::Listen {
            address: flags.listen.clone(),
            cause,
        })?;
        let metrics = Arc::new(Metrics::new().map_err(io::Error::other)?);
        let searches = Arc::new(Searches::start(
            all_cores_but_one(),
            metrics.searches.clone(),
        )?);

        let nats = match nats_url {
            Some(url) => Some((
                flags.cluster.connect(url).await?,
                Arc::new(AtomicBool::new(true)),
            )),
            None => None,
        };
        let mode = nats.as_ref().map_or(Mode::Alone, |(_, c)| Mode::Cluster {
            connected: Arc::clone(c),
        });
        let (store, writing) = Store::open(&database, mode, in_place, Arc::clone(&metrics)).await?;
        let store = Arc::new(store);
        let (cluster, nats_listener) = match nats {
            Some((client, connected)) => {
                Some(Cluster::join(client, &flags.cluster, store.node(), connected).await?)
            }
            None => None,
        }
        .unzip();

        let app = Arc::new(App {
            games: Games::new(Services {
                store: Arc::clone(&store),
                searches: Arc::clone(&searches),
                metrics: Arc::clone(&metrics),
                peers: cluster.clone().map(|cluster| cluster as Arc<dyn Peers>),
                timeouts: flags.timeouts(),
                retire_after: Duration::from_secs(flags.retire_after.into()),
            }),
            store,
            searches,
            metrics,
            cluster,
            reviews: Reviews::default(),
            sessions: Sessions::default(),
            limits: Limits::new(!flags.no_rate_limit),
            trusted_proxies: flags.trusted_proxies,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        });

        let (address, mut background) = (listener.local_addr()?, JoinSet::new());
        let router = api::router(Arc::clone(&app), &flags.allowed_origins);
        background.spawn(listener::accept(
            listener,
            router,
            app.stopping.clone(),
            app.tasks.clone(),
        ));
        background.spawn(app.games.clone().sweep());
        background.spawn(keep_house(Arc::clone(&app)));
        if let Some(listener) = nats_listener {
            let sessions = app.sessions.clone();
            background.spawn(listener.run(app.games.clone(), move |tokens| sessions.close(tokens)));
        }
        tracing::info!(%address, "serving from {database}");
        let _stop_on_drop = app.stopping.clone().drop_guard();
        Ok(Self {
            address,
            app,
            writing,
            background,
            _stop_on_drop,
        })
    }

    /// The address that the server listens on, with the real port if 0 was asked for.
    #[must_use]
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Accepts nothing new, closes the sockets, finishes the writes and gives up the games. It takes
    /// four seconds at most, whatever clients or the database do.
    pub async fn stop(mut self) {
        let (app, began) = (&self.app, Instant::now());
        let by = |ms| began + Duration::from_millis(ms);
        app.stopping.cancel();
        app.tasks.close();
        // Games are handed over first, for an unfinished request must not hold that up.
        let _ = timeout_at(by(1500), app.games.close()).await;
        if timeout_at(by(3500), self.writing.finish()).await.is_err() {
            tracing::warn!("the database did not answer; nothing that was told is lost");
        }
        // A socket that was waiting for the database has yet to send its close.
        let farewell = by(2000).max(Instant::now() + Duration::from_millis(300));
        let _ = timeout_at(farewell, app.tasks.wait()).await;
        self.background.shutdown().await;
        let _ = timeout_at(by(4000), app.store.close()).await;
    }
}

/// A runtime that suits the database. Only SQLite works in place; PostgreSQL and NATS need the
/// blocking pool, to look up their hosts whenever they reconnect.
pub(crate) fn runtime_for(database_url: &str) -> io::Result<(Runtime, Option<InPlace>)> {
    let mut builder = threads::runtime();
    if let Ok(Database::Sqlite(_)) = database_url.parse() {
        let (runtime, in_place) = threads::with_stand_in(builder)?;
        return Ok((runtime, Some(in_place)));
    }
    Ok((builder.build()?, None))
}

async fn keep_house(app: Arc<App>) {
    let mut outages_checked = 0;
    loop {
        sleep(HOUSEKEEPING).await;
        app.limits.tidy();
        app.metrics.tidy();
        // The word of a sign-out on another node may have been lost, and one whose write timed out
        // may have gone in all the same.
        let outages = app.store.uptime.history().outages;
        if (app.cluster.is_some() || outages != outages_checked)
            && let Ok(revoked) = app.store.revoked_among(&app.sessions.tokens()).await
        {
            app.sessions.close(&revoked);
            outages_checked = outages;
        }
    }
}
