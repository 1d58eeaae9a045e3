//! The rules and the computer, apart from any stored game.

use axum::Json;

use crate::api::State;
use crate::api::address::Address;
use crate::api::extract::JsonBody;
use crate::computer::{self, Level};
use crate::searches::Priority;
use crate::wire::{
    Analysis, AnalysisRequest, ErrorCode, Line, Problem, ReplayRequest, Replayed, Variants,
};

/// List the games on offer
#[utoipa::path(get, path = "/variants", tag = "boards",
    responses((status = 200, description = "Each game with its defaults", body = Variants)))]
pub(super) async fn list_variants() -> Json<Variants> {
    Json(Variants::all())
}

/// Play out a list of moves
///
/// Stores nothing.
#[utoipa::path(post, path = "/replay", tag = "boards", request_body = ReplayRequest,
    responses((status = 200, description = "The board after the moves", body = Replayed)))]
pub(super) async fn replay(
    JsonBody(request): JsonBody<ReplayRequest>,
) -> Result<Json<Replayed>, Problem> {
    let Line { board, moves } = request.play()?;
    Ok(Json(Replayed::new(&board, moves)))
}

/// Ask the computer for a move
#[utoipa::path(post, path = "/analysis", tag = "boards", request_body = AnalysisRequest,
    responses((status = 200, description = "The computer's choice", body = Analysis)))]
pub(super) async fn analyse(
    app: State,
    address: Address,
    JsonBody(request): JsonBody<AnalysisRequest>,
) -> Result<Json<Analysis>, Problem> {
    app.limits.costly.check(&address)?;
    let level = request.level.unwrap_or(Level::STRONGEST);
    let (board, seed) = (ReplayRequest::from(request).play()?.board, rand::random());
    let search = app.searches.submit(Priority::Analysis, None, move |stop| {
        computer::choose(&board, level, seed, stop)
    });
    let choice = search?.await?;
    let over =
        || ErrorCode::GameOver.because("the game is over in this position, so there is no move");
    Ok(Json(choice.ok_or_else(over)?.into()))
}
