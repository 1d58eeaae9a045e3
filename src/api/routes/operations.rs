//! Routes for whoever runs the server.

use std::sync::Arc;

use axum::{Router, http::header, response::IntoResponse, routing::get};

use crate::api::{App, State};
use crate::wire::{ErrorCode, Problem};

pub(in crate::api) fn operations() -> Router<Arc<App>> {
    Router::new()
        .route("/healthz", get(|| async { "ok\n" }))
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics))
}

async fn ready(app: State) -> Result<&'static str, Problem> {
    let why_not = if app.stopping.is_cancelled() {
        "the server is stopping"
    } else if app
        .cluster
        .as_ref()
        .is_some_and(|cluster| !cluster.is_connected())
    {
        "this node can't reach NATS"
    } else if app.store.check().await.is_err() {
        "the database is away, or can't be written"
    } else {
        return Ok("ready\n");
    };
    Err(ErrorCode::Unavailable.because(why_not))
}

async fn metrics(app: State) -> impl IntoResponse {
    let tasks = tokio::runtime::Handle::current()
        .metrics()
        .num_alive_tasks();
    app.metrics.tasks.set(tasks as f64);
    (
        [(header::CONTENT_TYPE, "text/plain; version=0.0.4")],
        app.metrics.render(),
    )
}
