//! Players and their tokens.

use std::{pin::pin, sync::Arc};

use axum::{Json, http::StatusCode};
use futures_util::TryStreamExt;

use crate::api::address::Address;
use crate::api::extract::{JsonBody, OptionalBody, SignedIn};
use crate::api::{App, State};
use crate::chance;
use crate::game::{self, Action, Command, PlayerId, Status};
use crate::store::{Filter, TokenHash};
use crate::wire::{
    ErrorCode, NewPlayer, NewToken, NoFields, Player, PlayerRequest, Problem, RenameRequest,
};

fn new_token(app: &App, address: Address) -> Result<String, Problem> {
    app.limits.sign_ups.check(&address)?;
    chance::secret().map(hex::encode)
}

/// Become a player
///
/// There is no password: keep the token.
#[utoipa::path(post, path = "/players", tag = "players", request_body = PlayerRequest,
    responses((status = 201, description = "The player and their token", body = NewPlayer)))]
pub(super) async fn create_player(
    app: State,
    address: Address,
    JsonBody(request): JsonBody<PlayerRequest>,
) -> Result<(StatusCode, Json<NewPlayer>), Problem> {
    let token = new_token(&app, address)?;
    let player = game::Player {
        id: chance::player_id(),
        name: request.name.0,
        bot: request.bot.unwrap_or(false),
        deleted: false,
    };
    app.store.add_player(&player, TokenHash::of(&token)).await?;
    Ok((
        StatusCode::CREATED,
        Json(NewPlayer {
            player: player.into(),
            token,
        }),
    ))
}

/// Who am I
#[utoipa::path(get, path = "/me", tag = "players", security(("token" = [])),
    responses((status = 200, description = "You", body = Player)))]
pub(super) async fn get_me(me: SignedIn) -> Json<Player> {
    Json(me.player.into())
}

/// Change my name
#[utoipa::path(patch, path = "/me", tag = "players", security(("token" = [])),
    request_body = RenameRequest,
    responses((status = 200, description = "You, renamed", body = Player)))]
pub(super) async fn rename_me(
    app: State,
    me: SignedIn,
    JsonBody(request): JsonBody<RenameRequest>,
) -> Result<Json<Player>, Problem> {
    let name = request.name.0;
    app.store.rename(me.player.id, &name).await?;
    Ok(Json(game::Player { name, ..me.player }.into()))
}

/// Make a token for another device
#[utoipa::path(post, path = "/me/tokens", tag = "players", security(("token" = [])),
    responses((status = 201, description = "The new token", body = NewToken)))]
pub(super) async fn create_token(
    app: State,
    address: Address,
    me: SignedIn,
    _: OptionalBody<NoFields>,
) -> Result<(StatusCode, Json<NewToken>), Problem> {
    let token = new_token(&app, address)?;
    app.store
        .add_token(me.player.id, TokenHash::of(&token))
        .await?;
    Ok((StatusCode::CREATED, Json(NewToken { token })))
}

/// Sign out
///
/// Revokes this token and closes its sockets.
#[utoipa::path(delete, path = "/me/tokens/current", tag = "players", security(("token" = [])),
    responses((status = 204, description = "Signed out")))]
pub(super) async fn sign_out(app: State, me: SignedIn) -> Result<StatusCode, Problem> {
    to_the_end(&app, |app| async move {
        app.store.revoke(me.token).await?;
        close_sockets(&app, vec![me.token]);
        Ok(())
    })
    .await
}

/// Delete me
///
/// Resigns your games, closes your rooms, revokes your tokens and blanks your name everywhere.
#[utoipa::path(delete, path = "/me", tag = "players", security(("token" = [])),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_me(app: State, me: SignedIn) -> Result<StatusCode, Problem> {
    to_the_end(&app, |app| async move {
        // The games go first: if that fails, the token still works for another try.
        leave_games(&app, me.player.id).await?;
        close_sockets(&app, app.store.delete_player(me.player.id).await?);
        // Another device may have begun a game meanwhile. Should this fail, it ends by its deadline.
        let _ = leave_games(&app, me.player.id).await;
        Ok(())
    })
    .await
}

/// Runs work of several steps in a task of its own, which a client's disconnect can't cut short.
async fn to_the_end<F>(
    app: &Arc<App>,
    work: impl FnOnce(Arc<App>) -> F,
) -> Result<StatusCode, Problem>
where
    F: Future<Output = Result<(), Problem>> + Send + 'static,
{
    let done = app.tasks.spawn(work(Arc::clone(app))).await;
    done.map_err(|_| Problem::internal())?
        .map(|()| StatusCode::NO_CONTENT)
}

fn close_sockets(app: &App, tokens: Vec<TokenHash>) {
    app.sessions.close(&tokens);
    if let Some(cluster) = &app.cluster {
        cluster.announce_revoked(tokens);
    }
}

/// Rooms before games, since a room may start just as it is being cancelled.
async fn leave_games(app: &App, player: PlayerId) -> Result<(), Problem> {
    let resign = Command::Act {
        player,
        action: Action::Resign,
        version: None,
    };
    for (statuses, command) in [
        (&[Status::Waiting], Command::Cancel { player }),
        (&[Status::Playing], resign),
    ] {
        let mut ids = pin!(Arc::clone(&app.store).all_ids(Filter::own(player, statuses)));
        while let Some(id) = ids.try_next().await? {
            // Any other refusal means that there is nothing left to leave.
            if let Err(problem) = app.games.command(id, command.clone()).await
                && problem.code == ErrorCode::Unavailable
            {
                return Err(problem);
            }
        }
    }
    Ok(())
}
