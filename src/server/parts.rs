//! Putting the platform and the features together, and taking them down in order.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, middleware};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, timeout_at},
};
use tokio_util::{
    sync::CancellationToken,
    task::{AbortOnDropHandle, TaskTracker},
};

use super::{Cause, Flags, listener, operations};
use crate::bus::Bus;
use crate::db::{Database, Db};
use crate::games::{self, Games};
use crate::http::{self, Limits, Routes};
use crate::metrics::Metrics;
use crate::node::{Mode, Node};
use crate::platform::Platform;
use crate::players::{self, PersonalData, Players};
use crate::puzzles::{self, Puzzles};

const TIDY_EVERY: Duration = Duration::from_secs(3);

/// What the features above `players` keep about each of them, games aside.
const PERSONAL_DATA: &[PersonalData] = &[puzzles::PERSONAL_DATA];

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
            db,
            node,
            bus,
            metrics,
            limits: Limits::new(!flags.no_rate_limit),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        });

        let players = Arc::new(Players::new(Arc::clone(&platform), PERSONAL_DATA));
        let retire_after = Duration::from_secs(flags.retire_after.into());
        let games = Games::new(
            Arc::clone(&platform),
            Arc::clone(&players),
            flags.timeouts(),
            retire_after,
        );
        let games = Arc::new(games?);
        background.spawn(Arc::clone(&players).watch_tokens().await?);
        background.spawn(games.background().await?);

        let router = router(&platform, &players, &games, &flags);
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
        background.spawn(keep_tidy(
            Arc::clone(&platform),
            players,
            Arc::clone(&games),
        ));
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

fn router(
    platform: &Arc<Platform>,
    players: &Arc<Players>,
    games: &Arc<Games>,
    flags: &Flags,
) -> Router {
    let admit = middleware::from_fn_with_state(Arc::clone(players), players::identify_sender);
    let puzzles = Puzzles::new(Arc::clone(platform), Arc::clone(games));
    let routes = Routes {
        rest: players::routes(players)
            .merge(games::routes(games))
            .merge(puzzles::routes(puzzles))
            .route_layer(admit),
        other: games::socket_route(games).merge(operations::routes(platform)),
        room_page: games::room_page(games),
    };
    http::router(routes, &flags.allowed_origins)
}

/// Limits and histograms would otherwise grow for ever.
async fn keep_tidy(platform: Arc<Platform>, players: Arc<Players>, games: Arc<Games>) {
    loop {
        sleep(TIDY_EVERY).await;
        platform.limits.tidy();
        platform.metrics.tidy();
        players.tidy();
        games.tidy();
    }
}
