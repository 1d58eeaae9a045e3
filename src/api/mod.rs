//! The public interface: REST, the socket, and the files of the browser client.

mod address;
mod docs;
mod error;
mod extract;
mod layers;
mod limits;
mod pages;
mod routes;
mod sessions;
mod socket;
mod views;

use std::sync::Arc;

use axum::{Router, http::HeaderValue, middleware, routing::get};
use ipnet::IpNet;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower_http::catch_panic::CatchPanicLayer;

pub(crate) use address::Peer;
pub(crate) use limits::Limits;
pub(crate) use routes::Reviews;
pub(crate) use sessions::Sessions;

use crate::actor::Games;
use crate::cluster::Cluster;
use crate::metrics::Metrics;
use crate::searches::Searches;
use crate::store::Store;

/// What every handler can reach.
pub(crate) struct App {
    pub(crate) store: Arc<Store>,
    pub(crate) games: Games,
    pub(crate) searches: Arc<Searches>,
    pub(crate) reviews: Reviews,
    pub(crate) sessions: Sessions,
    pub(crate) limits: Limits,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) cluster: Option<Arc<Cluster>>,
    pub(crate) trusted_proxies: Vec<IpNet>,
    pub(crate) stopping: CancellationToken,
    /// Connections and sockets, which a stopping server waits for.
    pub(crate) tasks: TaskTracker,
}

type State = axum::extract::State<Arc<App>>;

pub(crate) fn router(app: Arc<App>, allowed_origins: &[HeaderValue]) -> Router {
    let (rest, openapi) = routes::router(&app).split_for_parts();
    let mut router = rest
        .route("/api/v1/rooms/{room}/ws", get(socket::upgrade))
        .merge(routes::operations())
        .merge(docs::router(openapi))
        .merge(pages::router())
        .fallback(error::no_such_route)
        .method_not_allowed_fallback(error::wrong_method)
        .layer(CatchPanicLayer::custom(error::panicked));
    if !allowed_origins.is_empty() {
        router = router.layer(layers::cors(allowed_origins));
    }
    router
        .layer(middleware::from_fn(layers::frame))
        .with_state(app)
}
