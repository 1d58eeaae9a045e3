//! The routes for seeks.

use std::sync::Arc;

use axum::{Json, http::StatusCode, middleware};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::error::Refusal;
use super::json::{Seek, SeekRequest};
use super::{Lobby, sql};
use crate::http::{
    JsonBody, NoFields, OptionalBody, Page, Paging, Problem, Query, Segment, refuse_query,
};
use crate::players::{PlayerId, SignedIn, Viewer};

type State = axum::extract::State<Arc<Lobby>>;

pub(crate) fn routes(lobby: &Arc<Lobby>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(create_seek))
        .routes(routes!(get_seek, cancel_seek))
        .routes(routes!(accept_seek))
        .route_layer(middleware::map_request(refuse_query))
        .routes(routes!(list_seeks))
        .with_state(Arc::clone(lobby))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SeeksQuery {
    /// Only this player's.
    player: Option<Uuid>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// Seek a game
///
/// Your own socket says when it starts. With a live clock the seek closes 20 s after you last had a
/// socket or read it.
#[utoipa::path(post, path = "/seeks", tag = "seeks", security(("token" = [])), request_body = SeekRequest,
    responses((status = 201, description = "The seek, or the same one that was waiting", body = Seek)))]
async fn create_seek(
    lobby: State,
    me: SignedIn,
    JsonBody(request): JsonBody<SeekRequest>,
) -> Result<(StatusCode, Json<Seek>), Problem> {
    let seek = lobby
        .seek(
            &me.player,
            &request.settings()?,
            request.bots.unwrap_or(false),
        )
        .await?;
    Ok((StatusCode::CREATED, show(&lobby, &seek).await?))
}

/// List waiting seeks
#[utoipa::path(get, path = "/seeks", tag = "seeks", params(SeeksQuery),
    responses((status = 200, description = "A page of seeks, newest first", body = Page<Seek>)))]
async fn list_seeks(
    lobby: State,
    Query(query): Query<SeeksQuery>,
) -> Result<Json<Page<Seek>>, Problem> {
    let (paging, db) = (
        Paging::<Uuid>::new(query.limit, query.cursor)?,
        &lobby.platform.db,
    );
    let mut seeks = match query.player {
        Some(player) => {
            db.read_as(sql::waiting_of(PlayerId(player)), sql::seek)
                .await?
        }
        None => sql::waiting(db, paging.before(), paging.rows()).await?,
    };
    seeks.retain(|seek| seek.entry.id < paging.before());
    let Page { items, next } = paging.page(seeks, |seek| seek.entry.id);
    let names = lobby
        .players
        .names(items.iter().map(|seek| seek.entry.player).collect())
        .await?;
    let items = items
        .iter()
        .map(|seek| Seek::new(seek, &names))
        .collect::<Result<_, _>>()?;
    Ok(Json(Page { items, next }))
}

/// Read a seek
#[utoipa::path(get, path = "/seeks/{id}", tag = "seeks", params(("id" = Uuid, Path)), security((), ("token" = [])),
    responses((status = 200, description = "The seek", body = Seek)))]
async fn get_seek(
    lobby: State,
    Viewer(viewer): Viewer,
    id: Segment,
) -> Result<Json<Seek>, Problem> {
    show(&lobby, &lobby.read(seek_id(id)?, viewer).await?).await
}

/// Cancel my seek
#[utoipa::path(delete, path = "/seeks/{id}", tag = "seeks", params(("id" = Uuid, Path)), security(("token" = [])),
    responses((status = 204, description = "It is closed, and gets no game")))]
async fn cancel_seek(lobby: State, me: SignedIn, id: Segment) -> Result<StatusCode, Problem> {
    lobby.cancel(seek_id(id)?, me.player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Accept someone's seek
#[utoipa::path(post, path = "/seeks/{id}/accept", tag = "seeks", params(("id" = Uuid, Path)), security(("token" = [])),
    responses((status = 200, description = "A seek of your own, paired with theirs", body = Seek)))]
async fn accept_seek(
    lobby: State,
    me: SignedIn,
    id: Segment,
    _: OptionalBody<NoFields>,
) -> Result<Json<Seek>, Problem> {
    let (id, accepting) = (seek_id(id)?, Arc::clone(&lobby));
    let seek = lobby
        .platform
        .run_to_the_end(async move { accepting.accept(&me.player, id).await })
        .await?;
    show(&lobby, &seek).await
}

fn seek_id(Segment(text): Segment) -> Result<Uuid, Refusal> {
    text.parse().map_err(|_| Refusal::NoSuchSeek)
}

async fn show(lobby: &Lobby, seek: &sql::Seek) -> Result<Json<Seek>, Problem> {
    let names = lobby.players.names(vec![seek.entry.player]).await?;
    Ok(Json(Seek::new(seek, &names)?))
}
