//! Games as text: export and import.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequest, Request},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use encoding_rs::Encoding;
use futures_util::TryStreamExt;
use mime_guess::Mime;
use serde::Deserialize;
use utoipa::IntoParams;

use super::State;
use super::paths::GamePath;
use crate::games::json::{Imported, Previews, VariantName};
use crate::games::service::{ArchiveFormat, GameFormat};
use crate::http::{Address, Body, ErrorCode, PGN, Problem, Query, download};
use crate::players::SignedIn;
use crate::record::Hints;
use crate::rules::Variant;
use crate::threads;
use crate::threads::Queue;

/// Room for the most games that one text may hold, as our own JSON lines.
const LARGEST_ARCHIVE: usize = 4 * 1024 * 1024;
const TOO_LARGE: &str =
    "a text of many games is at most 4 MiB; cut it between two games, and import each part";

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct ExportQuery {
    #[param(inline)]
    format: Option<GameFormat>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct ArchiveQuery {
    #[param(inline)]
    format: Option<ArchiveFormat>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct ImportQuery {
    /// For a record that doesn't name its game.
    #[param(value_type = Option<VariantName>)]
    variant: Option<Variant>,
    /// Store nothing, and answer with what was read.
    dry_run: Option<bool>,
    /// Take every game in the text, all or none.
    many: Option<bool>,
    /// The text's encoding, in place of the content type's. A byte-order mark overrules both.
    charset: Option<String>,
}

/// Export a game
///
/// OpenTafl's `otg` is refused unless the Game lists it in `exports`.
#[utoipa::path(get, path = "/games/{id}/export", tag = "records",
    params(("id" = uuid::Uuid, Path), ExportQuery),
    responses((status = 200, description = "The record",
        content((String = "application/x-chess-pgn"), (String = "text/plain")))))]
pub(super) async fn export_game(
    games: State,
    address: Address,
    GamePath(id): GamePath,
    Query(query): Query<ExportQuery>,
) -> Result<impl IntoResponse, Problem> {
    let format = query.format.unwrap_or_default();
    let (text, words) = games.export(id, format, address).await?;
    let (kind, extension) = match format {
        GameFormat::Pgn => (PGN, "pgn"),
        GameFormat::Otg => ("text/plain; charset=utf-8", "otg"),
    };
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    Ok((download(kind, &words, extension), text))
}

/// Export all my games
///
/// Newest first, and streamed. An answer that breaks off is incomplete.
#[utoipa::path(get, path = "/me/games/export", tag = "records", security(("token" = [])),
    params(ArchiveQuery),
    responses((status = 200, description = "The games",
        content((String = "application/x-chess-pgn"), (String = "application/x-ndjson")))))]
pub(super) async fn export_my_games(
    games: State,
    address: Address,
    me: SignedIn,
    Query(query): Query<ArchiveQuery>,
) -> Result<impl IntoResponse, Problem> {
    games.platform.limits.costly.check(&address)?;
    let format = query.format.unwrap_or_default();
    let texts = Arc::clone(&games).archive(me.player.id, format, address);
    let body = axum::body::Body::from_stream(texts.map_err(|error| Problem::from(error).detail));
    let headers = match format {
        ArchiveFormat::Pgn => download(PGN, &["kingsboard", "games"], "pgn"),
        ArchiveFormat::Ndjson => {
            download("application/x-ndjson", &["kingsboard", "games"], "ndjson")
        }
    };
    Ok((headers, body))
}

/// The bytes of a file that holds records.
#[derive(utoipa::ToSchema)]
#[schema(value_type = String, format = Binary)]
struct RecordFile(#[expect(dead_code, reason = "only its schema is used")] Vec<u8>);

/// Import games
///
/// The body is a record, as PGN, OpenTafl, a plain list of moves or our own JSON lines, of any
/// content type. It holds one game, or with `dry_run` or `many` up to 500 in at most 4 MiB. A file
/// can be sent as it is, without being decoded.
#[utoipa::path(post, path = "/games/import", tag = "records", security(("token" = [])),
    params(ImportQuery), request_body(content(
        (String = "text/plain", example = "Brandubh\n1. d2-b2 d3-f3\nBlack resigned"),
        (RecordFile = "application/octet-stream"))),
    responses((status = 201, description = "What was stored: finished and private", body = Imported),
        (status = 200, description = "With `dry_run`: what would be stored", body = Previews)))]
pub(super) async fn import_game(
    games: State,
    address: Address,
    me: SignedIn,
    Query(query): Query<ImportQuery>,
    request: Request,
) -> Result<Response, Problem> {
    let (dry_run, many) = (query.dry_run == Some(true), query.many == Some(true));
    let charset = charset(query.charset, request.headers());
    let Body(text) = match dry_run || many {
        true => Body::read(request, LARGEST_ARCHIVE, TOO_LARGE).await?,
        false => Body::from_request(request, &()).await?,
    };
    let hints = Hints {
        variant: query.variant,
        charset: charset?,
    };
    let cost = text.len().div_ceil(256 * 1024).max(1);
    games.platform.limits.costly.check_many(&address, cost)?;
    if dry_run {
        return Ok(Json(games.preview(text, hints).await?).into_response());
    }
    let mut items = Vec::new();
    for game in games.import(me.player.id, text, hints, many).await? {
        items.push(games.game_view(&game, Queue::Reads).await?);
    }
    let imported = match items.pop_if(|_| !many) {
        Some(game) => Imported::One(game),
        None => Imported::Many { items },
    };
    Ok(threads::off_runtime(move || (StatusCode::CREATED, Json(imported)).into_response()).await)
}

/// The encoding that the query names, or else the content type.
fn charset(
    in_query: Option<String>,
    headers: &HeaderMap,
) -> Result<Option<&'static Encoding>, Problem> {
    let in_type = || {
        let kind: Mime = headers
            .get(header::CONTENT_TYPE)?
            .to_str()
            .ok()?
            .parse()
            .ok()?;
        Some(kind.get_param("charset")?.to_string())
    };
    let unknown =
        || ErrorCode::BadRequest.because("charset: give one such as utf-8 or windows-1252");
    let label = in_query.or_else(in_type);
    label
        .map(|label| Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown))
        .transpose()
}

/// Delete a game that I imported
#[utoipa::path(delete, path = "/games/{id}", tag = "records", security(("token" = [])),
    params(("id" = uuid::Uuid, Path)), responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_game(
    games: State,
    address: Address,
    me: SignedIn,
    GamePath(id): GamePath,
) -> Result<StatusCode, Problem> {
    games.delete_import(id, me.player.id, address).await?;
    Ok(StatusCode::NO_CONTENT)
}
