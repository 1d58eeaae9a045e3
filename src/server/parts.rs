//! Putting the platform and the features together, and taking them down in order.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::{
    task::JoinSet,
    time::{Instant, timeout_at},
};
use tokio_util::{
    sync::CancellationToken,
    task::{AbortOnDropHandle, TaskTracker},
};

use super::{Cause, Flags, features::Features, listener};
use crate::bus::Bus;
use crate::db::{Database, Db};
use crate::games::Games;
use crate::http::{self, Limits};
use crate::jobs::Jobs;
use crate::metrics::Metrics;
use crate::node::{Mode, Node};
use crate::platform::Platform;

pub(super) struct Parts {
    pub(super) address: SocketAddr,
    pub(super) platform: Arc<Platform>,
    games: Arc<Games>,
    heartbeat: AbortOnDropHandle<()>,
    background: JoinSet<()>,
}

impl Parts {
    pub(super) async fn start(flags: Flags) -> Result<Self, Cause> {
        let database: Database = flags.database.database.parse()?;
        let mode = flags.cluster.url().map_or(Mode::Single, |_| Mode::Cluster);
        if let (Mode::Cluster, Database::Sqlite(_)) = (mode, &database) {
            return Err(Cause::ClusterOnSqlite);
        }
        let listener = listener::bind(&flags.listen)
            .await
            .map_err(|cause| Cause::Listen {
                address: flags.listen.clone(),
                cause,
            })?;
        let address = listener.local_addr()?;

        let metrics = Arc::new(Metrics::new().map_err(io::Error::other)?);
        let bus = Arc::new(Bus::connect(&flags.cluster).await?);
        let db = Arc::new(Db::open(&database, mode.access(), Arc::clone(&metrics)).await?);
        let node = Arc::new(Node::join(Arc::clone(&db), mode).await?);
        let heartbeat = AbortOnDropHandle::new(tokio::spawn(Arc::clone(&node).keep_beating()));
        let mut background = JoinSet::new();
        if mode == Mode::Cluster {
            background.spawn(Arc::clone(&bus).watch_health(Arc::clone(&node)).await?);
        }
        let platform = Arc::new(Platform {
            jobs: Jobs::new(Arc::clone(&db), Arc::clone(&metrics)),
            db,
            node,
            bus,
            metrics,
            limits: Limits::new(!flags.no_rate_limit),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        });

        let features = Features::start(&platform, &flags, &mut background).await?;
        let (router, games) = (features.router(&flags), Arc::clone(&features.games));
        let connections = http::Connections::new(
            listener::file_limit()?,
            !flags.no_rate_limit,
            flags.trusted_proxies,
            platform.metrics.no_room.clone(),
        );
        background.spawn(listener::accept(
            listener,
            router,
            connections,
            Arc::clone(&platform),
        ));
        background.spawn(features.keep_tidy());
        tracing::info!(%address, "serving from {database}");
        Ok(Self {
            address,
            platform,
            games,
            heartbeat,
            background,
        })
    }

    /// Waits for `stopping`, and then takes four seconds at most, whatever clients or the database do.
    pub(super) async fn run_until_stopped(mut self) {
        let Platform {
            db,
            node,
            tasks,
            stopping,
            ..
        } = &*self.platform;
        stopping.cancelled().await;
        let began = Instant::now();
        let by = |ms| began + Duration::from_millis(ms);
        tasks.close();
        // Games are handed over first, for an unfinished request must not hold that up.
        let _ = timeout_at(by(1500), self.games.close()).await;
        self.heartbeat.abort();
        if timeout_at(by(3500), node.leave()).await != Ok(Ok(())) {
            tracing::warn!("the database did not answer; nothing that was told is lost");
        }
        // A socket that was waiting for the database has yet to send its close.
        let last_close = by(2000).max(Instant::now() + Duration::from_millis(300));
        let _ = timeout_at(last_close, tasks.wait()).await;
        self.background.shutdown().await;
        let _ = timeout_at(by(4000), db.close()).await;
    }
}
