//! Taking an account, signing in, and changing or recovering a password.

use axum::{Json, http::StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::State;
use crate::http::{Address, ErrorCode, JsonBody, Problem};
use crate::players::SignedIn;
use crate::players::credentials::{Password, Username};
use crate::players::json::{NewPlayer, Player};
use crate::players::label::Label;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct AccountRequest {
    /// Unique whatever its letter case, and fixed from then on.
    #[schema(pattern = "^\\s*[A-Za-z0-9_-]{3,20}\\s*$", examples("raven"))]
    username: String,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    password: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewAccount {
    player: Player,
    /// Shown this once. It sets a new password if the old one is lost.
    recovery_code: String,
}

/// A `username` with its `password`, or a `link`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"username": "raven", "password": "two kings and a board"})))]
pub(super) struct SessionRequest {
    username: Option<String>,
    #[schema(format = Password)]
    password: Option<String>,
    /// From `POST /me/links`.
    link: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RecoveryRequest {
    username: String,
    recovery_code: String,
    /// The new one.
    #[schema(min_length = 8, max_length = 128, format = Password)]
    password: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RecoveredAccount {
    player: Player,
    token: String,
    /// It replaces the one that was used.
    recovery_code: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PasswordRequest {
    #[schema(format = Password)]
    old: String,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    new: String,
}

/// Take a username and a password
///
/// You keep your id, your tokens and your games.
#[utoipa::path(post, path = "/me/account", tag = "accounts", security(("token" = [])),
    request_body = AccountRequest,
    responses((status = 201, description = "You, and your recovery code", body = NewAccount)))]
pub(super) async fn create_account(
    players: State,
    address: Address,
    me: SignedIn,
    JsonBody(request): JsonBody<AccountRequest>,
) -> Result<(StatusCode, Json<NewAccount>), Problem> {
    let username = Username::chosen(&request.username)?;
    let password = Password::chosen(request.password)?;
    players.sign_ups.check(&address)?;
    let (player, recovery_code) = players.create_account(me, username, password).await?;
    let player = player.into();
    let account = NewAccount {
        player,
        recovery_code,
    };
    Ok((StatusCode::CREATED, Json(account)))
}

/// Sign in
#[utoipa::path(post, path = "/sessions", tag = "accounts", request_body = SessionRequest,
    responses((status = 201, description = "You, and a new token", body = NewPlayer)))]
pub(super) async fn sign_in(
    players: State,
    address: Address,
    label: Label,
    JsonBody(request): JsonBody<SessionRequest>,
) -> Result<(StatusCode, Json<NewPlayer>), Problem> {
    players.sign_ups.check(&address)?;
    let (player, token) = match (request.username, request.password, request.link) {
        (Some(username), Some(password), None) => {
            let password = Password::typed(password);
            players.sign_in(&username, password, address, label).await?
        }
        (None, None, Some(link)) => players.use_link(link.trim(), label).await?,
        _ => {
            return Err(ErrorCode::BadRequest.because("give username and password, or link alone"));
        }
    };
    let player = player.into();
    Ok((StatusCode::CREATED, Json(NewPlayer { player, token })))
}

/// Set a new password with the recovery code
///
/// The code and all your tokens end.
#[utoipa::path(post, path = "/sessions/recover", tag = "accounts", request_body = RecoveryRequest,
    responses((status = 201, description = "You, a new token and a new code", body = RecoveredAccount)))]
pub(super) async fn recover_account(
    axum::extract::State(players): State,
    address: Address,
    label: Label,
    JsonBody(request): JsonBody<RecoveryRequest>,
) -> Result<(StatusCode, Json<RecoveredAccount>), Problem> {
    let password = Password::chosen(request.password)?;
    players.sign_ups.check(&address)?;
    let (platform, username, code) = (
        players.platform.clone(),
        request.username,
        request.recovery_code,
    );
    let recovering = async move { players.recover(&username, &code, password, label).await };
    let (player, token, recovery_code) = platform.run_to_the_end(recovering).await?;
    let player = player.into();
    let account = RecoveredAccount {
        player,
        token,
        recovery_code,
    };
    Ok((StatusCode::CREATED, Json(account)))
}

/// Change my password
///
/// All your other tokens end.
#[utoipa::path(put, path = "/me/password", tag = "accounts", security(("token" = [])),
    request_body = PasswordRequest, responses((status = 204, description = "Changed")))]
pub(super) async fn change_password(
    axum::extract::State(players): State,
    address: Address,
    me: SignedIn,
    JsonBody(request): JsonBody<PasswordRequest>,
) -> Result<StatusCode, Problem> {
    let (old, new) = (Password::typed(request.old), Password::chosen(request.new)?);
    players.sign_ups.check(&address)?;
    let platform = players.platform.clone();
    let changing = async move { players.change_password(me, old, new, address).await };
    platform.run_to_the_end(changing).await?;
    Ok(StatusCode::NO_CONTENT)
}
