//! Routes for whoever runs the server.

use std::sync::Arc;

use axum::{Router, extract::State, http::header, response::IntoResponse, routing::get};

use crate::http::{ErrorCode, Problem};
use crate::platform::Platform;

pub(super) fn probes(platform: &Arc<Platform>) -> Router {
    Router::new()
        .route("/healthz", get(|| async { "ok\n" }))
        .route("/readyz", get(ready))
        .with_state(Arc::clone(platform))
}

pub(super) fn metrics(platform: &Arc<Platform>) -> Router {
    Router::new()
        .route("/metrics", get(render_metrics))
        .with_state(Arc::clone(platform))
}

async fn ready(platform: State<Arc<Platform>>) -> Result<&'static str, Problem> {
    let why_not = if platform.stopping.is_cancelled() {
        "the server is stopping"
    } else if !platform.node.reaches_others() {
        "this node can't reach NATS"
    } else if !platform.node.is_ready().await {
        "the database is away, or can't be written"
    } else {
        return Ok("ready\n");
    };
    Err(ErrorCode::Unavailable.because(why_not))
}

async fn render_metrics(platform: State<Arc<Platform>>) -> impl IntoResponse {
    let tasks = tokio::runtime::Handle::current()
        .metrics()
        .num_alive_tasks();
    platform.metrics.tasks.set(tasks as f64);
    (
        [(header::CONTENT_TYPE, "text/plain; version=0.0.4")],
        platform.metrics.render(),
    )
}
