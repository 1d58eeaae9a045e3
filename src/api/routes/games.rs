//! One game: reading it, and acting in it.

use std::num::IntErrorKind;

use axum::Json;

use crate::api::State;
use crate::api::extract::{GamePath, JsonBody, Segment, SignedIn};
use crate::api::views::started;
use crate::store;
use crate::wire::{ActionBody, Board, ErrorCode, Game, Problem};

/// Read a game
#[utoipa::path(get, path = "/games/{id}", tag = "games", params(("id" = uuid::Uuid, Path)),
    responses((status = 200, description = "The game", body = Game)))]
pub(super) async fn get_game(app: State, GamePath(id): GamePath) -> Result<Json<Game>, Problem> {
    app.game_view(&app.load_room(id).await?).await.map(Json)
}

/// Move, resign, or answer an offer
#[utoipa::path(post, path = "/games/{id}/actions", tag = "games", security(("token" = [])),
    params(("id" = uuid::Uuid, Path)), request_body = ActionBody,
    responses((status = 200, description = "The game after the action", body = Game)))]
pub(super) async fn act(
    app: State,
    me: SignedIn,
    GamePath(id): GamePath,
    JsonBody(action): JsonBody<ActionBody>,
) -> Result<Json<Game>, Problem> {
    let command = app.limits.allow(action.command(me.player.id)?)?;
    let game = app.games.command(id, command).await;
    app.metrics.count_action(game.as_ref().err());
    app.game_view(&game?).await.map(Json)
}

/// The board after so many moves
#[utoipa::path(get, path = "/games/{id}/positions/{ply}", tag = "games",
    params(("id" = uuid::Uuid, Path), ("ply" = u32, Path)),
    responses((status = 200, description = "The board; the last has the game's outcome", body = Board)))]
pub(super) async fn get_position(
    app: State,
    GamePath(id): GamePath,
    Segment(ply): Segment<1>,
) -> Result<Json<Board>, Problem> {
    let ply = ply.parse::<usize>().or_else(|error| match error.kind() {
        IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(ErrorCode::BadRequest.because("ply: give a whole number, from 0")),
    })?;
    let game = app.load_room(id).await?;
    let play = started(&game)?;
    let last = play.moves.len();
    let board = game.board_at(ply).map_err(store::Error::from)?;
    let board = board.ok_or_else(|| {
        ErrorCode::NotFound.because(format!("this game's plies run from 0 to {last}"))
    })?;
    Ok(Json(Board::new(
        &board,
        play.outcome().filter(|_| ply == last),
    )))
}
