//! The routes for puzzles.

use std::sync::Arc;

use axum::{Json, middleware};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::error::Error;
use super::json::{Attempt, AttemptRequest, ProgressRequest, Puzzle, PuzzleProgress, Solution};
use super::{Puzzles, model};
use crate::clock::Timestamp;
use crate::games::VariantName;
use crate::http::{
    Address, ErrorCode, JsonBody, OptionalBody, Page, Problem, Query, Segment, page_limit,
    refuse_query,
};
use crate::players::{SignedIn, Viewer};
use crate::rules::Variant;

type State = axum::extract::State<Arc<Puzzles>>;

pub(crate) fn routes(puzzles: Puzzles) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(get_daily_puzzle))
        .routes(routes!(get_puzzle))
        .routes(routes!(attempt_puzzle))
        .routes(routes!(get_puzzle_solution))
        .routes(routes!(add_puzzle_results))
        .routes(routes!(get_puzzle_progress))
        .route_layer(middleware::map_request(refuse_query))
        .routes(routes!(list_puzzles))
        .with_state(Arc::new(puzzles))
}

fn find(id: &str) -> Result<&'static model::Puzzle, Error> {
    model::Puzzle::find(id).ok_or(Error::NoSuchPuzzle)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PuzzlesQuery {
    #[param(value_type = Option<VariantName>)]
    variant: Option<Variant>,
    #[param(minimum = 1, maximum = 5)]
    level: Option<i64>,
    /// 1, 3 or 5.
    #[param(minimum = 1, maximum = 5)]
    plies: Option<i64>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<i64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

impl PuzzlesQuery {
    fn check(&self) -> Result<(), Problem> {
        let cursor = self.cursor.as_deref();
        let fault = if self.level.is_some_and(|level| !(1..=5).contains(&level)) {
            "level: give a number from 1 to 5"
        } else if self.plies.is_some_and(|plies| ![1, 3, 5].contains(&plies)) {
            "plies: give 1, 3 or 5"
        } else if cursor.is_some_and(|id| find(id).is_err()) {
            "cursor: give the `next` of the page before"
        } else {
            return Ok(());
        };
        Err(ErrorCode::BadRequest.because(fault))
    }

    fn matches(&self, puzzle: &model::Puzzle) -> bool {
        self.variant.is_none_or(|v| v == puzzle.rules.variant())
            && self.level.is_none_or(|n| n == i64::from(puzzle.level))
            && self.plies.is_none_or(|n| n == i64::from(puzzle.plies()))
            && self.cursor.as_ref().is_none_or(|id| puzzle.id > *id)
    }
}

/// List puzzles
///
/// In the order of their ids.
#[utoipa::path(get, path = "/puzzles", tag = "puzzles", params(PuzzlesQuery),
    responses((status = 200, description = "A page of puzzles", body = Page<Puzzle>)))]
async fn list_puzzles(Query(query): Query<PuzzlesQuery>) -> Result<Json<Page<Puzzle>>, Problem> {
    query.check()?;
    let mut matching = model::Puzzle::all().iter().filter(|p| query.matches(p));
    let limit = page_limit(query.limit)?.into();
    let items: Vec<_> = matching.by_ref().take(limit).collect();
    let last = matching.next().and(items.last());
    Ok(Json(Page {
        next: last.map(|puzzle| puzzle.id.clone()),
        items: items.into_iter().map(Puzzle::from).collect(),
    }))
}

/// Today's puzzle
///
/// The same for everyone, by the date in UTC.
#[utoipa::path(get, path = "/puzzles/daily", tag = "puzzles",
    responses((status = 200, description = "The puzzle", body = Puzzle)))]
async fn get_daily_puzzle() -> Json<Puzzle> {
    Json(model::Puzzle::daily(Timestamp::now()).into())
}

/// Get a puzzle
#[utoipa::path(get, path = "/puzzles/{id}", tag = "puzzles", params(("id" = String, Path)),
    responses((status = 200, description = "The puzzle", body = Puzzle)))]
async fn get_puzzle(Segment(id): Segment) -> Result<Json<Puzzle>, Problem> {
    Ok(Json(find(&id)?.into()))
}

/// Try a puzzle
///
/// Any move that wins within the puzzle's plies is right. With a token, `solved` and `wrong` are
/// remembered.
#[utoipa::path(post, path = "/puzzles/{id}/attempts", tag = "puzzles", params(("id" = String, Path)),
    security((), ("token" = [])), request_body = AttemptRequest,
    responses((status = 200, description = "The judgement", body = Attempt)))]
async fn attempt_puzzle(
    puzzles: State,
    address: Address,
    viewer: Viewer,
    Segment(id): Segment,
    JsonBody(request): JsonBody<AttemptRequest>,
) -> Result<Json<Attempt>, Problem> {
    puzzles.platform.limits.costly.check(&address)?;
    let judgement = puzzles.attempt(find(&id)?, &request.moves, viewer.0);
    Ok(Json(judgement.await?.into()))
}

/// Get a puzzle's solution
#[utoipa::path(get, path = "/puzzles/{id}/solution", tag = "puzzles", params(("id" = String, Path)),
    responses((status = 200, description = "The moves of both sides", body = Solution)))]
async fn get_puzzle_solution(Segment(id): Segment) -> Result<Json<Solution>, Problem> {
    let moves = &find(&id)?.solution;
    Ok(Json(Solution { moves }))
}

/// My progress at puzzles
#[utoipa::path(get, path = "/me/puzzles", tag = "puzzles", security(("token" = [])),
    responses((status = 200, description = "Your levels, results and next puzzles", body = PuzzleProgress)))]
async fn get_puzzle_progress(
    puzzles: State,
    me: SignedIn,
) -> Result<Json<PuzzleProgress>, Problem> {
    let progress = puzzles.progress(Some(me.player.id), Vec::new());
    Ok(Json(progress.await?.into()))
}

/// Work out progress from results
///
/// For results that the client has kept, such as a visitor's. With a token they are added to those
/// that are remembered; without one nothing is stored. An id that names no puzzle is passed over.
#[utoipa::path(post, path = "/puzzles/progress", tag = "puzzles", security((), ("token" = [])),
    request_body = Option<ProgressRequest>,
    responses((status = 200, description = "The levels, results and next puzzles", body = PuzzleProgress)))]
async fn add_puzzle_results(
    puzzles: State,
    address: Address,
    viewer: Viewer,
    OptionalBody(request): OptionalBody<ProgressRequest>,
) -> Result<Json<PuzzleProgress>, Problem> {
    puzzles.platform.limits.costly.check(&address)?;
    let progress = puzzles.progress(viewer.0, request.results()?);
    Ok(Json(progress.await?.into()))
}
