//! The rules and the computer, apart from any stored game.

use axum::Json;
use serde_json::value::{RawValue, to_raw_value};

use super::State;
use crate::computer::Level;
use crate::games::json::{Analysis, AnalysisRequest, Line, ReplayRequest, Replayed, Variants};
use crate::games::service::SHORT_GAME;
use crate::games::{Error, Games};
use crate::http::{Address, JsonBody, Problem};
use crate::threads::{Queue, off_runtime_if};

/// This many legal moves in an answer are charged as one move replayed.
const LISTED_FOR_ONE_PLAYED: usize = 16;

/// List the games on offer
#[utoipa::path(get, path = "/variants", tag = "boards",
    responses((status = 200, description = "Each game with its defaults and presets", body = Variants)))]
pub(super) async fn list_variants() -> Json<Variants> {
    Json(Variants::all())
}

/// Play out a list of moves
///
/// Stores nothing.
#[utoipa::path(post, path = "/replay", tag = "boards", request_body = ReplayRequest,
    responses((status = 200, description = "The board after the moves", body = Replayed)))]
pub(super) async fn replay(
    games: State,
    address: Address,
    JsonBody(request): JsonBody<ReplayRequest>,
) -> Result<Json<Box<RawValue>>, Problem> {
    let wants_legal = request.wants_legal();
    let Line { board, moves } = play(&games, request, address).await?;
    // An escape in Encircle can be made in over 100,000 ways.
    let listed = if wants_legal { board.perft(1) } else { 0 };
    let cost = listed as usize / LISTED_FOR_ONE_PLAYED;
    games.count_read(address, cost);
    let answer = off_runtime_if(cost > SHORT_GAME, Queue::Reads, move || {
        let legal = wants_legal.then(|| board.moves());
        to_raw_value(&Replayed::new(&board, moves, legal))
    });
    Ok(Json(answer.await.map_err(Error::from)?))
}

/// Ask the computer for a move
#[utoipa::path(post, path = "/analysis", tag = "boards", request_body = AnalysisRequest,
    responses((status = 200, description = "The computer's choice", body = Analysis)))]
pub(super) async fn analyse(
    games: State,
    address: Address,
    JsonBody(request): JsonBody<AnalysisRequest>,
) -> Result<Json<Analysis>, Problem> {
    games.platform.limits.costly.check(&address)?;
    let level = request.level.unwrap_or(Level::STRONGEST);
    let board = play(&games, request.into(), address).await?.board;
    Ok(Json(games.analyse(board, level).await?.into()))
}

/// Plays out a request's moves, and charges its sender for them.
async fn play(games: &Games, request: ReplayRequest, sender: Address) -> Result<Line, Problem> {
    games.may_read(sender)?;
    games.count_read(sender, request.length());
    off_runtime_if(request.length() > SHORT_GAME, Queue::Reads, || {
        request.play()
    })
    .await
}
