//! A player's tokens, and links for another device.

use axum::{Json, http::StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::State;
use crate::http::{Address, JsonBody, NoFields, OptionalBody, Problem, Segment, Time};
use crate::players::json::{Player, Token};
use crate::players::label::Label;
use crate::players::{Error, PlayerId, SignedIn, TokenHash};

#[derive(Serialize, ToSchema)]
pub(super) struct NewToken {
    token: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Tokens {
    /// The 200 that were used last.
    items: Vec<Token>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewLink {
    /// The secret, for `POST /sessions`.
    link: String,
    expires_at: Time,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct LinkRequest {
    link: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct LinkPreview {
    player: Player,
}

/// Make a token for another device
#[utoipa::path(post, path = "/me/tokens", tag = "players", security(("token" = [])),
    responses((status = 201, description = "The new token", body = NewToken)))]
pub(super) async fn create_token(
    players: State,
    address: Address,
    me: SignedIn,
    label: Label,
    _: OptionalBody<NoFields>,
) -> Result<(StatusCode, Json<NewToken>), Problem> {
    players.sign_ups.check(&address)?;
    let token = players.add_token(&me, label).await?;
    Ok((StatusCode::CREATED, Json(NewToken { token })))
}

/// List my devices
#[utoipa::path(get, path = "/me/tokens", tag = "players", security(("token" = [])),
    responses((status = 200, description = "One for each token", body = Tokens)))]
pub(super) async fn list_tokens(players: State, me: SignedIn) -> Result<Json<Tokens>, Problem> {
    let items = Token::list(players.devices(me.player.id).await?, &me);
    Ok(Json(Tokens { items }))
}

/// Sign out
///
/// Revokes this token and closes its sockets.
#[utoipa::path(delete, path = "/me/tokens/current", tag = "players", security(("token" = [])),
    responses((status = 204, description = "Signed out")))]
pub(super) async fn sign_out(players: State, me: SignedIn) -> Result<StatusCode, Problem> {
    revoke(players, me.player.id, me.token).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Sign a device out
#[utoipa::path(delete, path = "/me/tokens/{id}", tag = "players", security(("token" = [])),
    params(("id" = String, Path, description = "From the list of your devices")),
    responses((status = 204, description = "Signed out")))]
pub(super) async fn revoke_token(
    players: State,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<StatusCode, Problem> {
    let token = TokenHash::from_id(&id).ok_or(Error::NoSuchToken)?;
    let was_mine = revoke(players, me.player.id, token).await?;
    Ok(was_mine
        .then_some(StatusCode::NO_CONTENT)
        .ok_or(Error::NoSuchToken)?)
}

async fn revoke(players: State, player: PlayerId, token: TokenHash) -> Result<bool, Problem> {
    let platform = players.platform.clone();
    let revoking = async move { players.sign_out(player, token).await };
    platform.run_to_the_end(revoking).await
}

/// Make a link for another device
///
/// It works once, for 10 minutes, and for as long as this token does.
#[utoipa::path(post, path = "/me/links", tag = "accounts", security(("token" = [])),
    responses((status = 201, description = "The link", body = NewLink)))]
pub(super) async fn create_link(
    players: State,
    address: Address,
    me: SignedIn,
    _: OptionalBody<NoFields>,
) -> Result<(StatusCode, Json<NewLink>), Problem> {
    players.sign_ups.check(&address)?;
    let (link, expires_at) = players.create_link(&me).await?;
    let expires_at = Time(expires_at);
    Ok((StatusCode::CREATED, Json(NewLink { link, expires_at })))
}

/// Whose link is this
///
/// It doesn't use the link up.
#[utoipa::path(post, path = "/sessions/preview", tag = "accounts", request_body = LinkRequest,
    responses((status = 200, description = "Whom it would sign in", body = LinkPreview)))]
pub(super) async fn preview_link(
    players: State,
    JsonBody(LinkRequest { link }): JsonBody<LinkRequest>,
) -> Result<Json<LinkPreview>, Problem> {
    let player = players.link_owner(link.trim()).await?.into();
    Ok(Json(LinkPreview { player }))
}
