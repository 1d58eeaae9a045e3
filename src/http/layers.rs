//! What happens around every handler.

use std::time::Duration;

use axum::{
    extract::{MatchedPath, Request},
    http::{HeaderName, HeaderValue, Method, header},
    middleware::Next,
    response::Response,
};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tracing::{Instrument, field::Empty};

use super::{NoFields, Query};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// A handler may set any of these itself.
const SAFE_DEFAULTS: [(HeaderName, &str); 2] = [
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// A page's scripts and styles come under the page's own, and these would add a tenth to a first load.
const FOR_DOCUMENTS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; \
         object-src 'none'",
    ),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "no-referrer"),
];

/// Gives each request an id and a span, and each answer its security headers. The span names the
/// route and not the path, which may hold a room's code or anything else that a client cares to send.
pub(super) async fn trace_and_secure(request: Request, next: Next) -> Response {
    let id = format!("{:016x}", rand::random::<u64>());
    let route = request
        .extensions()
        .get::<MatchedPath>()
        .map(MatchedPath::as_str);
    // At a lower level the span would be missing from the errors of a quiet log.
    let span = tracing::error_span!(
        "request", request = %id, method = %request.method(), route, game = Empty
    );
    let path = request.uri().path();
    let is_part_of_a_page =
        path.starts_with("/assets/") && (path.ends_with(".js") || path.ends_with(".css"));
    let mut response = next.run(request).instrument(span.clone()).await;
    tracing::debug!(parent: &span, status = response.status().as_u16(), "answered");
    let headers = response.headers_mut();
    let for_documents = FOR_DOCUMENTS.into_iter().filter(|_| !is_part_of_a_page);
    for (name, value) in SAFE_DEFAULTS.into_iter().chain(for_documents) {
        headers
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    if let Ok(id) = HeaderValue::try_from(id) {
        headers.insert(REQUEST_ID, id);
    }
    response
}

/// For routes that take no query parameters.
pub(crate) async fn refuse_query(_: Query<NoFields>, request: Request) -> Request {
    request
}

pub(super) fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let origins = if origins.iter().any(|origin| origin == "*") {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(origins.iter().cloned())
    };
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([
            Method::GET,
            Method::POST,
            Method::PUT,
            Method::PATCH,
            Method::DELETE,
        ])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER, header::CONTENT_DISPOSITION, REQUEST_ID])
        .max_age(Duration::from_secs(3600))
}
