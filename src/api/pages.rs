//! The browser client, which is embedded in the binary.

use std::{borrow::Cow, sync::Arc};

use axum::{
    Router,
    http::{HeaderMap, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;

use super::address::Address;
use super::error::no_such_route;
use super::extract::Segment;
use super::{App, State};
use crate::game::Status;
use crate::rules::Side;
use crate::wire::Problem;

const PAGES: [&str; 8] = [
    "/",
    "/games",
    "/learn",
    "/learn/{variant}",
    "/board",
    "/board/{variant}",
    "/import",
    "/me",
];

#[derive(Embed)]
#[folder = "web"]
#[allow_missing = true]
struct Files;

/// What a chat program shows for a link.
struct Preview {
    title: String,
    description: String,
}

pub(super) fn router() -> Router<Arc<App>> {
    let plain =
        |router: Router<_>, path| router.route(path, get(|| async { page(&Preview::default()) }));
    PAGES
        .into_iter()
        .fold(Router::new(), plain)
        .route("/r/{room}", get(room_page))
        .route("/g/{room}", get(room_page))
        .route("/assets/{*path}", get(asset))
        .layer(CompressionLayer::new())
}

/// A debug build reads from the folder `KINGSBOARD_WEB_DIR` if that is set, so that work on the
/// client needs no rebuild.
fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    #[cfg(debug_assertions)]
    if let Some(folder) = std::env::var_os("KINGSBOARD_WEB_DIR") {
        let inside = path
            .split(['/', '\\'])
            .all(|part| !part.is_empty() && part != "..");
        let path = inside.then(|| std::path::Path::new(&folder).join(path))?;
        return std::fs::read(path).ok().map(Cow::Owned);
    }
    Files::get(path).map(|file| file.data)
}

/// A browser checks each file before it uses its copy, so an upgrade shows at once.
async fn asset(Segment(path): Segment, request: HeaderMap) -> Response {
    let Some(data) = read(&path) else {
        return no_such_route().await.into_response();
    };
    let tag = format!("\"{}\"", hex::encode(&Sha256::digest(&data)[..12]));
    let known = request
        .get(header::IF_NONE_MATCH)
        .and_then(|tags| tags.to_str().ok());
    let fresh = known.is_some_and(|tags| tags.contains(&tag));
    let cache = [
        (header::ETAG, format!("W/{tag}")),
        (header::CACHE_CONTROL, "no-cache".into()),
    ];
    if fresh {
        return (axum::http::StatusCode::NOT_MODIFIED, cache).into_response();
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

/// The page comes even for a wrong code; its script says what is wrong.
async fn room_page(app: State, address: Address, Segment(room): Segment) -> Response {
    page(
        &Preview::of_room(&app, &room, address)
            .await
            .unwrap_or_default(),
    )
}

fn page(preview: &Preview) -> Response {
    let Some(html) = read("index.html") else {
        return Problem::internal().into_response();
    };
    let html = String::from_utf8_lossy(&html)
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

impl Preview {
    async fn of_room(app: &App, room: &str, address: Address) -> Result<Self, Problem> {
        app.limits.requests.check(&address)?;
        let game = app.load_room(app.find_room(room, address).await?).await?;
        let names = app.names(&game).await?;
        let or_someone = |name: &str| if name.is_empty() { "Someone" } else { name }.to_owned();
        let name_of = |id| or_someone(names.get(&id).map_or("", |player| &player.name));
        let variant = game.room.settings.rules.variant().name();
        let (title, description) = match game.play().map(|play| &play.seats) {
            Some(seats) => {
                let [white, black] =
                    Side::ALL.map(|side| or_someone(seats.name(side, game.room.host, &names)));
                (
                    format!("{white} and {black} at {variant}"),
                    "Follow this game move by move on Kingsboard.",
                )
            }
            None if game.status() == Status::Waiting => (
                format!("{} invites you to {variant}", name_of(game.room.host)),
                "Open the link and take your seat on Kingsboard. No sign-up.",
            ),
            None => return Ok(Self::default()),
        };
        Ok(Self {
            title,
            description: description.to_owned(),
        })
    }
}
