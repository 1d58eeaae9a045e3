//! Reading a game, acting in it, and leaving all games for good.

use std::{num::IntErrorKind, sync::Arc};

use axum::{Json, http::StatusCode};
use serde_json::value::RawValue;

use super::State;
use super::paths::GamePath;
use crate::games::json::{ActionBody, Board, Game, Match};
use crate::http::{Address, ErrorCode, JsonBody, Problem, Segment};
use crate::players::SignedIn;
use crate::threads::Queue;

/// Read a game
#[utoipa::path(get, path = "/games/{id}", tag = "games", params(("id" = uuid::Uuid, Path)),
    responses((status = 200, description = "The game", body = Game)))]
pub(super) async fn get_game(
    games: State,
    address: Address,
    GamePath(id): GamePath,
) -> Result<Json<Box<RawValue>>, Problem> {
    Ok(Json(
        games
            .game_view(&games.load(id, address).await?, Queue::Reads)
            .await?,
    ))
}

/// Read a match
#[utoipa::path(get, path = "/matches/{id}", tag = "games", params(("id" = uuid::Uuid, Path)),
    responses((status = 200, description = "The match", body = Match)))]
pub(super) async fn get_match(
    games: State,
    address: Address,
    GamePath(id): GamePath,
) -> Result<Json<Match>, Problem> {
    Ok(Json(games.match_view(id, address).await?))
}

/// Move, resign, or answer an offer
#[utoipa::path(post, path = "/games/{id}/actions", tag = "games", security(("token" = [])),
    params(("id" = uuid::Uuid, Path)), request_body = ActionBody,
    responses((status = 200, description = "The game after the action", body = Game)))]
pub(super) async fn act(
    games: State,
    me: SignedIn,
    GamePath(id): GamePath,
    JsonBody(action): JsonBody<ActionBody>,
) -> Result<Json<Box<RawValue>>, Problem> {
    let game = games
        .command(id, action.command(me.player.id)?)
        .await
        .map_err(Problem::from);
    games
        .platform
        .metrics
        .count_action(game.as_ref().err().map(|problem| problem.code.name()));
    Ok(Json(games.game_view(&game?, Queue::Play).await?))
}

/// The board after so many moves
#[utoipa::path(get, path = "/games/{id}/positions/{ply}", tag = "games",
    params(("id" = uuid::Uuid, Path), ("ply" = u32, Path)),
    responses((status = 200, description = "The board; the last has the game's outcome", body = Board)))]
pub(super) async fn get_position(
    games: State,
    address: Address,
    GamePath(id): GamePath,
    Segment(ply): Segment<1>,
) -> Result<Json<Board>, Problem> {
    let ply = ply.parse::<usize>().or_else(|error| match error.kind() {
        IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(ErrorCode::BadRequest.because("ply: give a whole number, from 0")),
    })?;
    Ok(Json(games.board_view(id, ply, address).await?))
}

/// Delete me
///
/// Resigns your games, closes your rooms, revokes your tokens and blanks your name everywhere.
#[utoipa::path(delete, path = "/me", tag = "players", security(("token" = [])),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_me(games: State, me: SignedIn) -> Result<StatusCode, Problem> {
    let platform = Arc::clone(&games.platform);
    platform
        .run_to_the_end(async move { games.delete_player(me.player.id).await })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
