//! Games as text: export and import.

use std::sync::Arc;

use axum::{
    Json,
    http::{HeaderName, StatusCode, header},
    response::IntoResponse,
};
use futures_util::{StreamExt, TryStreamExt};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::rooms::new_room;
use crate::api::address::Address;
use crate::api::extract::{Body, GamePath, Query, SignedIn};
use crate::api::views::started;
use crate::api::{App, State};
use crate::game::{
    self, Control, First, GameId, Outcome, Reason, Seats, Settings, Status, Visibility,
};
use crate::record::{self, Record, RecordedMove, Verdict};
use crate::rules::{BySide, Variant};
use crate::store::Filter;
use crate::threads;
use crate::wire::{ErrorCode, Game, Problem, VariantName};

const PGN: &str = "application/x-chess-pgn; charset=utf-8";

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum GameFormat {
    #[default]
    Pgn,
    Otg,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ArchiveFormat {
    #[default]
    Pgn,
    Ndjson,
}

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
}

async fn record_of(app: &App, game: &game::Game) -> Result<Record, Problem> {
    let (play, names) = (started(game)?, app.names(game).await?);
    let name = |side| play.seats.name(side, game.room.host, &names).to_owned();
    let moves = play.moves.iter().map(|m| RecordedMove {
        r#move: m.r#move,
        left_ms: m.left_ms,
    });
    let started_at = jiff::Timestamp::from_millisecond(play.started_at.0).ok();
    let played_here = matches!(play.seats, Seats::Players(_));
    Ok(Record {
        start: game.room.settings.board()?,
        moves: moves.collect(),
        names: BySide::from_fn(|side| Some(name(side)).filter(|name| !name.is_empty())),
        result: play
            .outcome()
            .filter(|outcome| outcome.reason != Reason::Unstated)
            .map(|outcome| Verdict {
                winner: outcome.winner,
                reason: serde_json::json!(outcome.reason)
                    .as_str()
                    .map(str::to_owned),
            }),
        event: None,
        site: played_here.then(|| "Kingsboard".to_owned()),
        date: started_at
            .filter(|_| played_here)
            .map(|at| jiff::tz::Offset::UTC.to_datetime(at).date()),
        control: game.room.settings.control.map(|control| match control {
            Control::Fischer {
                initial_s,
                increment_s,
            } => record::Control::Fischer {
                initial_s,
                increment_s,
            },
            Control::Correspondence { per_move_s } => record::Control::PerMove { per_move_s },
        }),
    })
}

/// The headers of a download. Its name keeps only letters and digits of any script, so a player's
/// name can't break out of the header or name another folder.
fn download(kind: &str, words: &[&str], extension: &str) -> [(HeaderName, String); 2] {
    let name = |keep: fn(char) -> bool| {
        let parts = words.iter().flat_map(|word| word.split(move |c| !keep(c)));
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        format!("{}.{extension}", parts.join("-"))
    };
    let plain = name(|c| c.is_ascii_alphanumeric());
    let full: String =
        form_urlencoded::byte_serialize(name(char::is_alphanumeric).as_bytes()).collect();
    let disposition = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{full}");
    [
        (header::CONTENT_TYPE, kind.to_owned()),
        (header::CONTENT_DISPOSITION, disposition),
    ]
}

/// Export a game
///
/// OpenTafl's `otg` is refused for rules that it can't state.
#[utoipa::path(get, path = "/games/{id}/export", tag = "records",
    params(("id" = uuid::Uuid, Path), ExportQuery),
    responses((status = 200, description = "The record",
        content((String = "application/x-chess-pgn"), (String = "text/plain")))))]
pub(super) async fn export_game(
    app: State,
    GamePath(id): GamePath,
    Query(query): Query<ExportQuery>,
) -> Result<impl IntoResponse, Problem> {
    let record = record_of(&app, &app.load_room(id).await?).await?;
    let (kind, extension, text) = match query.format.unwrap_or_default() {
        GameFormat::Pgn => (PGN, "pgn", record::pgn(&record)),
        GameFormat::Otg => {
            let text = record::otg(&record).map_err(|why| ErrorCode::BadRequest.because(why))?;
            ("text/plain; charset=utf-8", "otg", text)
        }
    };
    let [white, black] =
        [&record.names.white, &record.names.black].map(|n| n.as_deref().unwrap_or(""));
    let words = [record.start.rules().variant().id(), white, black];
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
    app: State,
    address: Address,
    me: SignedIn,
    Query(query): Query<ArchiveQuery>,
) -> Result<impl IntoResponse, Problem> {
    app.limits.costly.check(&address)?;
    let (format, store) = (query.format.unwrap_or_default(), Arc::clone(&app.store));
    let filter = Filter::own(me.player.id, &[Status::Playing, Status::Finished]);
    let texts = store
        .all_ids(filter)
        .map_err(Problem::from)
        .and_then(move |id| {
            let app = Arc::clone(&app.0);
            async move { archive_entry(&app, id, format).await }
        });
    let body =
        axum::body::Body::from_stream(texts.map(|text| text.map_err(|problem| problem.detail)));
    let headers = match format {
        ArchiveFormat::Pgn => download(PGN, &["kingsboard", "games"], "pgn"),
        ArchiveFormat::Ndjson => {
            download("application/x-ndjson", &["kingsboard", "games"], "ndjson")
        }
    };
    Ok((headers, body))
}

/// A game that can't be read is left out, as it is from lists.
async fn archive_entry(app: &App, id: GameId, format: ArchiveFormat) -> Result<String, Problem> {
    let game = match app.load_room(id).await {
        Err(problem) if problem.code == ErrorCode::Internal => return Ok(String::new()),
        game => game?,
    };
    let text = match format {
        ArchiveFormat::Pgn => record::pgn(&record_of(app, &game).await?),
        ArchiveFormat::Ndjson => serde_json::json!(app.game_view(&game).await?).to_string(),
    };
    Ok(text + "\n")
}

/// Import a game
///
/// The body is one record, as PGN, OpenTafl or a plain list of moves, of any content type.
#[utoipa::path(post, path = "/games/import", tag = "records", security(("token" = [])),
    params(ImportQuery), request_body(content = String, content_type = "text/plain",
        example = "Brandubh\n1. d2-b2 d3-f3\nBlack resigned"),
    responses((status = 201, description = "The game: finished and private", body = Game)))]
pub(super) async fn import_game(
    app: State,
    address: Address,
    me: SignedIn,
    Query(query): Query<ImportQuery>,
    Body(text): Body,
) -> Result<(StatusCode, Json<Game>), Problem> {
    app.limits.costly.check(&address)?;
    let reading = threads::aside(move || record::read(&text, query.variant));
    let record = reading.await.ok_or_else(Problem::internal)?;
    let record = record.map_err(|why| ErrorCode::BadRecord.because(&why).at_ply(why.ply()))?;
    let settings = Settings {
        rules: record.start.rules(),
        start: record.start.position(),
        control: None,
        visibility: Visibility::Private,
    };
    let moves = record.moves.iter().map(|recorded| recorded.r#move);
    let mut board = record.start.clone();
    for r#move in moves.clone() {
        board
            .play(r#move)
            .map_err(|why| ErrorCode::BadRecord.because(why))?;
    }
    let stated = match record.result {
        Some(Verdict { winner, .. }) => Outcome {
            winner,
            reason: Reason::Recorded,
        },
        None => Outcome {
            winner: None,
            reason: Reason::Unstated,
        },
    };
    let outcome = board.outcome().map_or(stated, Outcome::from);
    let room = new_room(&app, me.player.id, settings, First::Host)?;
    let names = record.names.map(Option::unwrap_or_default);
    let founding = room.import(names, moves, outcome, app.store.uptime.now().await?);
    let game = app
        .games
        .create(founding, None)
        .await?
        .ok_or_else(Problem::internal)?;
    Ok((StatusCode::CREATED, Json(app.game_view(&game).await?)))
}
