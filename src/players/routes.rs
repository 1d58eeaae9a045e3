//! The routes for players. `DELETE /me` is among the games' routes, since it begins with their games.

use std::sync::Arc;

use axum::http::{StatusCode, header};
use axum::{Json, middleware, response::IntoResponse};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::json::{Export, NewPlayer, NewToken, Player, PlayerRequest, RenameRequest};
use super::{Players, SignedIn};
use crate::http::{Address, JsonBody, NoFields, OptionalBody, Problem, refuse_query};

type State = axum::extract::State<Arc<Players>>;

pub(crate) fn routes(players: &Arc<Players>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(create_player))
        .routes(routes!(get_me, rename_me))
        .routes(routes!(export_me))
        .routes(routes!(create_token))
        .routes(routes!(sign_out))
        .route_layer(middleware::map_request(refuse_query))
        .with_state(Arc::clone(players))
}

/// Become a player
///
/// There is no password: keep the token.
#[utoipa::path(post, path = "/players", tag = "players", request_body = PlayerRequest,
    responses((status = 201, description = "The player and their token", body = NewPlayer)))]
async fn create_player(
    players: State,
    address: Address,
    JsonBody(request): JsonBody<PlayerRequest>,
) -> Result<(StatusCode, Json<NewPlayer>), Problem> {
    let name = request.name.check()?;
    players.sign_ups.check(&address)?;
    let (player, token) = players.create(name, request.bot.unwrap_or(false)).await?;
    let player = player.into();
    Ok((StatusCode::CREATED, Json(NewPlayer { player, token })))
}

/// Who am I
#[utoipa::path(get, path = "/me", tag = "players", security(("token" = [])),
    responses((status = 200, description = "You", body = Player)))]
async fn get_me(me: SignedIn) -> Json<Player> {
    Json(me.player.into())
}

/// Change my name
#[utoipa::path(patch, path = "/me", tag = "players", security(("token" = [])),
    request_body = RenameRequest,
    responses((status = 200, description = "You, renamed", body = Player)))]
async fn rename_me(
    players: State,
    me: SignedIn,
    JsonBody(request): JsonBody<RenameRequest>,
) -> Result<Json<Player>, Problem> {
    Ok(Json(
        players
            .rename(me.player, request.name.check()?)
            .await?
            .into(),
    ))
}

/// Export what is kept about me
///
/// All but your games, which `/me/games/export` has.
#[utoipa::path(get, path = "/me/export", tag = "players", security(("token" = [])),
    responses((status = 200, description = "You, and a field for each feature", body = Export)))]
async fn export_me(players: State, me: SignedIn) -> Result<impl IntoResponse, Problem> {
    const AS_FILE: &str = "attachment; filename*=UTF-8''kingsboard-me.json";
    let export = Export {
        features: players.export(me.player.id).await?,
        player: me.player.into(),
    };
    Ok(([(header::CONTENT_DISPOSITION, AS_FILE)], Json(export)))
}

/// Make a token for another device
#[utoipa::path(post, path = "/me/tokens", tag = "players", security(("token" = [])),
    responses((status = 201, description = "The new token", body = NewToken)))]
async fn create_token(
    players: State,
    address: Address,
    me: SignedIn,
    _: OptionalBody<NoFields>,
) -> Result<(StatusCode, Json<NewToken>), Problem> {
    players.sign_ups.check(&address)?;
    let token = players.add_token(me.player.id).await?;
    Ok((StatusCode::CREATED, Json(NewToken { token })))
}

/// Sign out
///
/// Revokes this token and closes its sockets.
#[utoipa::path(delete, path = "/me/tokens/current", tag = "players", security(("token" = [])),
    responses((status = 204, description = "Signed out")))]
async fn sign_out(players: State, me: SignedIn) -> Result<StatusCode, Problem> {
    let platform = Arc::clone(&players.platform);
    platform
        .run_to_the_end(async move { players.sign_out(me.token).await })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
