//! The browser client, which is embedded in the binary.

use std::{borrow::Cow, sync::LazyLock};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
    routing::{MethodRouter, get},
};
use rust_embed::Embed;
use serde::Deserialize;
use tower_http::compression::CompressionLayer;

use super::status::no_such_route;
use super::{Problem, Segment};

/// From the table that the browser's router reads too.
static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../web/routes.json"))
        .expect("the table of routes is valid")
});

#[derive(Deserialize)]
struct Page {
    path: String,
}

struct File {
    data: Cow<'static, [u8]>,
    sha256: [u8; 32],
}

#[derive(Embed)]
#[folder = "web"]
struct Files;

/// What a chat program shows for a link.
pub(crate) struct Preview {
    pub(crate) title: String,
    pub(crate) description: String,
}

/// `room_page` serves the pages with a `{room}` in their path, which have a preview of their own.
pub(super) fn router(room_page: &MethodRouter) -> Router {
    let plain_page = get(|| async { page(&Preview::default()) });
    let mut router = Router::new()
        .route("/assets/{*path}", get(asset))
        // A service worker serves only the pages below its own path.
        .route(
            "/service-worker.js",
            get(|request| asset(Segment("service-worker.js".into()), request)),
        );
    for Page { path } in PAGES.iter() {
        let handler = if path.contains("{room}") {
            room_page
        } else {
            &plain_page
        };
        router = router.route(path, handler.clone());
        if !path.ends_with('/') {
            router = router.route(&format!("{path}/"), handler.clone());
        }
    }
    router.layer(CompressionLayer::new())
}

/// Someone who mistyped an address gets the client, which says so in their language.
pub(super) async fn no_such_page(uri: Uri, request: HeaderMap) -> Response {
    let accepted = request.get(header::ACCEPT).and_then(|v| v.to_str().ok());
    if uri.path().starts_with("/api/") || !accepted.is_some_and(|a| a.contains("text/html")) {
        return no_such_route().await.into_response();
    }
    (StatusCode::NOT_FOUND, page(&Preview::default())).into_response()
}

/// A debug build reads from the folder `KINGSBOARD_WEB_DIR` if that is set, so that work on the
/// client needs no rebuild.
fn read(path: &str) -> Option<File> {
    #[cfg(debug_assertions)]
    if let Some(folder) = std::env::var_os("KINGSBOARD_WEB_DIR") {
        use sha2::{Digest, Sha256};
        let inside = path
            .split(['/', '\\'])
            .all(|part| !part.is_empty() && part != "..");
        let data = std::fs::read(inside.then(|| std::path::Path::new(&folder).join(path))?).ok()?;
        return Some(File {
            sha256: Sha256::digest(&data).into(),
            data: data.into(),
        });
    }
    // The hash was worked out by the build.
    Files::get(path).map(|file| File {
        sha256: file.metadata.sha256_hash(),
        data: file.data,
    })
}

/// A browser checks each file before it uses its copy, so an upgrade shows at once.
async fn asset(Segment(path): Segment, request: HeaderMap) -> Response {
    let Some(File { data, sha256 }) = read(&path) else {
        return no_such_route().await.into_response();
    };
    let tag = format!("\"{}\"", hex::encode(&sha256[..12]));
    let known = request
        .get(header::IF_NONE_MATCH)
        .and_then(|tags| tags.to_str().ok());
    let fresh = known.is_some_and(|tags| tags.contains(&tag));
    let cache = [
        (header::ETAG, format!("W/{tag}")),
        (header::CACHE_CONTROL, "no-cache".into()),
        // The layer that compresses adds this only to an answer with a body.
        (header::VARY, "accept-encoding".into()),
    ];
    if fresh {
        return (StatusCode::NOT_MODIFIED, cache).into_response();
    }
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    let charset = if kind.type_() == "text" {
        "; charset=utf-8"
    } else {
        ""
    };
    (
        cache,
        [(header::CONTENT_TYPE, format!("{kind}{charset}"))],
        data,
    )
        .into_response()
}

pub(crate) fn page(preview: &Preview) -> Response {
    let Some(html) = read("index.html") else {
        return Problem::internal().into_response();
    };
    let html = String::from_utf8_lossy(&html.data)
        .replace("{{title}}", &escape(&preview.title))
        .replace("{{description}}", &escape(&preview.description));
    ([(header::CACHE_CONTROL, "no-cache")], Html(html)).into_response()
}

/// Braces too, so that a name can't pose as one of the page's blanks.
fn escape(text: &str) -> String {
    let escape = |c| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' | '\'' | '{' => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

impl Default for Preview {
    fn default() -> Self {
        Self {
            title: "Kingsboard".to_owned(),
            description: "Play Encircle, Koningsbord and tafl with a friend or the computer. \
                No sign-up: just send a link."
                .to_owned(),
        }
    }
}
