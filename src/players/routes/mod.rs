//! The routes for players. `DELETE /me` is among the games' routes, since it begins with their games.

mod accounts;
mod cookie;
mod devices;

use std::sync::Arc;

use axum::http::{StatusCode, header};
use axum::{Json, middleware, response::IntoResponse};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::json::{Export, NewPlayer, Player, PlayerRequest, RenameRequest};
use super::label::Label;
use super::{Flags, Players, SignedIn};
use crate::http::{Address, JsonBody, Problem, refuse_query};

type State = axum::extract::State<Arc<Players>>;

pub(crate) fn routes(players: &Arc<Players>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(create_player))
        .routes(routes!(get_me, rename_me))
        .routes(routes!(get_my_flags))
        .routes(routes!(export_me))
        .routes(routes!(accounts::create_account))
        .routes(routes!(accounts::sign_in))
        .routes(routes!(accounts::recover_account))
        .routes(routes!(accounts::change_password))
        .routes(routes!(devices::create_token, devices::list_tokens))
        .routes(routes!(devices::sign_out))
        .routes(routes!(devices::revoke_token))
        .routes(routes!(devices::create_link))
        .routes(routes!(devices::preview_link))
        .routes(routes!(cookie::set_cookie))
        .routes(routes!(cookie::restore_session))
        .route_layer(middleware::map_request(refuse_query))
        .with_state(Arc::clone(players))
}

/// Become a player
///
/// You are a guest until you take an account, so keep the token.
#[utoipa::path(post, path = "/players", tag = "players", request_body = PlayerRequest,
    responses((status = 201, description = "The player and their token", body = NewPlayer)))]
async fn create_player(
    players: State,
    address: Address,
    label: Label,
    JsonBody(request): JsonBody<PlayerRequest>,
) -> Result<(StatusCode, Json<NewPlayer>), Problem> {
    let name = request.name.check()?;
    players.sign_ups.check(&address)?;
    let bot = request.bot.unwrap_or(false);
    let (player, token) = players
        .create(name, bot, label, &request.invite.unwrap_or_default())
        .await?;
    let player = player.into();
    Ok((StatusCode::CREATED, Json(NewPlayer { player, token })))
}

/// Who am I
#[utoipa::path(get, path = "/me", tag = "players", security(("token" = [])),
    responses((status = 200, description = "You", body = Player)))]
async fn get_me(me: SignedIn) -> Json<Player> {
    Json(me.player.into())
}

/// What moderators have decided about me
#[utoipa::path(get, path = "/me/flags", tag = "players", security(("token" = [])),
    responses((status = 200, description = "Your flags", body = Flags)))]
async fn get_my_flags(me: SignedIn) -> Json<Flags> {
    Json(me.player.flags)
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
        features: players.export(&me).await?,
        player: me.player.into(),
    };
    Ok(([(header::CONTENT_DISPOSITION, AS_FILE)], Json(export)))
}
