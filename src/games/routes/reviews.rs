//! The computer's review of a finished game.

use axum::Json;

use super::State;
use super::paths::GamePath;
use crate::games::json::{Progress, Review, ReviewAttempt, ReviewAttemptRequest};
use crate::http::{Address, JsonBody, Problem};

/// Review a finished game
///
/// The first request waits while the review is worked out; after that it is kept, until a newer
/// computer works it out afresh.
#[utoipa::path(get, path = "/games/{id}/review", tag = "games", params(("id" = uuid::Uuid, Path)),
    responses((status = 200, description = "One item for each move", body = Review)))]
pub(super) async fn get_review(
    games: State,
    address: Address,
    GamePath(id): GamePath,
) -> Result<Json<Review>, Problem> {
    Ok(Json(games.review(id, address).await?.into()))
}

/// How far a review has come
#[utoipa::path(get, path = "/games/{id}/review/progress", tag = "games",
    params(("id" = uuid::Uuid, Path)),
    responses((status = 200, description = "Plies done, and in all", body = Progress)))]
pub(super) async fn get_review_progress(
    games: State,
    address: Address,
    GamePath(id): GamePath,
) -> Result<Json<Progress>, Problem> {
    Ok(Json(games.review_progress(id, address).await?))
}

/// Try to find a better move
///
/// Judges a move in place of one that was played, against the review's `best`.
#[utoipa::path(post, path = "/games/{id}/review/attempts", tag = "games",
    params(("id" = uuid::Uuid, Path)), request_body = ReviewAttemptRequest,
    responses((status = 200, description = "The computer's judgement", body = ReviewAttempt)))]
pub(super) async fn attempt_better_move(
    games: State,
    address: Address,
    GamePath(id): GamePath,
    JsonBody(request): JsonBody<ReviewAttemptRequest>,
) -> Result<Json<ReviewAttempt>, Problem> {
    let judging = games.attempt(id, request.ply, &request.r#move, address);
    Ok(Json(judging.await?.into()))
}
