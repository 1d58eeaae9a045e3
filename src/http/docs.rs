//! The OpenAPI document and its page.

use std::sync::Arc;

use axum::{
    Json, Router,
    http::header,
    response::{Html, IntoResponse, Response},
    routing::get,
};
use utoipa::openapi::{
    ArrayBuilder, ContentBuilder, OpenApi, Ref, RefOr, ResponseBuilder, Schema,
    security::{HttpAuthScheme, HttpBuilder, SecurityScheme},
};
use utoipa_swagger_ui::Config;

use super::Segment;
use super::problem::ProblemBody;
use super::status::no_such_route;

const DOCUMENT: &str = "/api/openapi.json";

/// Swagger UI sets styles from its script, and draws its icons from data URLs.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; frame-ancestors 'none'";

const PAGE: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Kingsboard API</title>
<link rel="icon" href="/api/docs/favicon-32x32.png">
<link rel="stylesheet" href="/api/docs/swagger-ui.css">
<div id="swagger-ui"></div>
<script src="/api/docs/swagger-ui-bundle.js"></script>
<script src="/api/docs/swagger-ui-standalone-preset.js"></script>
<script src="/api/docs/swagger-initializer.js"></script>
</html>
"#;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Kingsboard",
        description = "Make a player, open a room, and play. Live play goes over the WebSocket at \
            `/api/v1/rooms/{room}/ws`, which `docs/api.md` describes. Its messages are the \
            schemas `ClientMessage` and `ServerMessage`. Those of your own socket, `/api/v1/me/ws`, \
            are `InboxClientMessage` and `InboxMessage`."
    ),
    components(schemas(ProblemBody))
)]
pub(super) struct Base;

pub(super) fn router(mut openapi: OpenApi) -> Router {
    complete(&mut openapi);
    let openapi = Arc::new(openapi);
    let page = || async { ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(PAGE)) };
    Router::new()
        .route(DOCUMENT, get(|| async { Json(openapi) }))
        .route("/api/docs", get(page))
        .route("/api/docs/", get(page))
        .route("/api/docs/{file}", get(file))
}

/// Adds what every operation shares.
fn complete(openapi: &mut OpenApi) {
    let bearer = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).build();
    let components = openapi.components.get_or_insert_default();
    components.add_security_scheme("token", SecurityScheme::Http(bearer));
    for (name, schema) in &mut components.schemas {
        refer_to_items(name, schema);
    }
    let problem = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem")));
    let refusal = ResponseBuilder::new().content("application/problem+json", problem.build());
    let refusal = refusal
        .description("A refusal; `code` says which, and `detail` why")
        .build();
    for path in openapi.paths.paths.values_mut() {
        let operations = [
            &mut path.get,
            &mut path.post,
            &mut path.put,
            &mut path.patch,
            &mut path.delete,
        ];
        for operation in operations.into_iter().flatten() {
            for status in ["4XX", "5XX"] {
                operation
                    .responses
                    .responses
                    .insert(status.into(), refusal.clone().into());
            }
        }
    }
}

/// utoipa copies the item's schema into that of a page, so a generated client would get two classes for it.
fn refer_to_items(name: &str, schema: &mut RefOr<Schema>) {
    if let (Some(item), RefOr::T(Schema::Object(page))) = (name.strip_prefix("Page_"), schema) {
        let items = ArrayBuilder::new().items(Ref::from_schema_name(item));
        page.properties.insert("items".into(), items.into());
    }
}

async fn file(Segment(name): Segment) -> Response {
    let config = Config::from(DOCUMENT)
        .validator_url("none")
        .use_base_layout();
    match utoipa_swagger_ui::serve(&name, Arc::new(config))
        .ok()
        .flatten()
    {
        Some(file) => {
            let cache = (header::CACHE_CONTROL, "max-age=3600".to_owned());
            (
                [(header::CONTENT_TYPE, file.content_type), cache],
                file.bytes,
            )
                .into_response()
        }
        None => no_such_route().await.into_response(),
    }
}
