//! What the routes of all features share: problems, extractors, limits, sockets and the client's files.

mod address;
pub(crate) mod client;
mod connections;
mod docs;
mod download;
mod extract;
mod layers;
mod limits;
mod page;
mod parse;
mod problem;
mod qr;
pub(crate) mod socket;
mod status;
pub(crate) mod tagged;
mod time;

use axum::{Router, http::HeaderValue, middleware, routing::MethodRouter};
use tower_http::catch_panic::CatchPanicLayer;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

pub(crate) use address::Address;
pub(crate) use connections::{Admission, Connections, Usage};
pub(crate) use download::{PGN, download};
pub(crate) use extract::{Body, JsonBody, NoFields, OptionalBody, Query, Segment};
pub(crate) use layers::refuse_query;
pub(crate) use limits::{Budget, Cap, Limits, Place, Rate, RateLimited};
pub(crate) use page::{Page, PageQuery, Paging, cursor, page_limit};
pub(crate) use parse::{from_json, word};
pub(crate) use problem::{Cause, ErrorCode, Problem};
pub(crate) use qr::QrQuery;
pub(crate) use time::Time;

/// What the features serve.
pub(crate) struct Routes {
    /// Under `/api/v1`, and in the OpenAPI document.
    pub(crate) rest: OpenApiRouter,
    /// With their whole path.
    pub(crate) other: Router,
    /// The client's page, with the preview of a room.
    pub(crate) room_page: MethodRouter,
}

pub(crate) fn router(routes: Routes, allowed_origins: &[HeaderValue]) -> Router {
    let rest = OpenApiRouter::with_openapi(docs::Base::openapi()).nest("/api/v1", routes.rest);
    let (rest, openapi) = rest.split_for_parts();
    let mut router = rest
        .merge(routes.other)
        .merge(docs::router(openapi))
        .merge(client::router(&routes.room_page))
        .fallback(client::no_such_page)
        .method_not_allowed_fallback(status::wrong_method)
        .layer(CatchPanicLayer::custom(status::panicked));
    if !allowed_origins.is_empty() {
        router = router.layer(layers::cors(allowed_origins));
    }
    router.layer(middleware::from_fn(layers::trace_and_secure))
}
