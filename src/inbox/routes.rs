//! The player's socket up to its upgrade, and the routes for Web Push.

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, header};
use axum::{Json, Router, middleware, response::Response, routing::get};
use serde::Serialize;
use tracing::{Instrument, Span};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::json::{InboxClientMessage, InboxMessage};
use super::push::SubscriptionRequest;
use super::{Inbox, socket};
use crate::http::socket::{Upgrade, accept};
use crate::http::{Address, JsonBody, Problem, refuse_query};
use crate::metrics::Counted;
use crate::players::SignedIn;

type State = axum::extract::State<Arc<Inbox>>;

#[derive(OpenApi)]
#[openapi(components(schemas(InboxClientMessage, InboxMessage)))]
struct Schemas;

#[derive(Serialize, ToSchema)]
struct PushKey {
    /// In base64url, for a browser's `applicationServerKey`.
    key: String,
}

pub(crate) fn routes(inbox: &Arc<Inbox>) -> OpenApiRouter {
    OpenApiRouter::with_openapi(Schemas::openapi())
        .routes(routes!(get_push_key))
        .routes(routes!(subscribe_to_push, unsubscribe_from_push))
        .route_layer(middleware::map_request(refuse_query))
        .with_state(Arc::clone(inbox))
}

pub(crate) fn socket_route(inbox: &Arc<Inbox>) -> Router {
    let router = Router::new().route("/api/v1/me/ws", get(upgrade));
    router.with_state(Arc::clone(inbox))
}

async fn upgrade(inbox: State, address: Address, upgrade: Upgrade) -> Result<Response, Problem> {
    let platform = &inbox.platform;
    platform.limits.requests.check(&address)?;
    let place = platform.limits.sockets.enter(address)?;
    let (span, tracked) = (Span::current(), platform.tasks.token());
    Ok(accept(upgrade, move |mut connection| {
        let serving = async move {
            let _held = (
                place,
                tracked,
                Counted::new(&inbox.platform.metrics.sockets),
            );
            let Err(close) = socket::serve(&inbox, &mut connection).await;
            Box::pin(connection.close(close)).await;
        };
        serving.instrument(span)
    }))
}

/// The server's public key for Web Push
#[utoipa::path(get, path = "/push/key", tag = "push",
    responses((status = 200, description = "The key", body = PushKey)))]
async fn get_push_key(inbox: State) -> Result<Json<PushKey>, Problem> {
    let key = inbox.push.key().await?.public.clone();
    Ok(Json(PushKey { key }))
}

/// Get pushes on this device
///
/// The subscription belongs to this token, and replaces any that it had.
#[utoipa::path(put, path = "/me/push", tag = "push", security(("token" = [])),
    request_body = SubscriptionRequest, responses((status = 204, description = "Subscribed")))]
async fn subscribe_to_push(
    inbox: State,
    me: SignedIn,
    headers: HeaderMap,
    JsonBody(request): JsonBody<SubscriptionRequest>,
) -> Result<StatusCode, Problem> {
    let origin = headers.get(header::ORIGIN).and_then(|v| v.to_str().ok());
    inbox.push.subscribe(&me, request, origin).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop pushes to this device
#[utoipa::path(delete, path = "/me/push", tag = "push", security(("token" = [])),
    responses((status = 204, description = "This token has no subscription")))]
async fn unsubscribe_from_push(inbox: State, me: SignedIn) -> Result<StatusCode, Problem> {
    inbox.push.unsubscribe(&me).await?;
    Ok(StatusCode::NO_CONTENT)
}
