//! The computer's review of a finished game.

use std::{
    collections::HashMap,
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering},
    },
};

use axum::Json;
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use crate::api::address::Address;
use crate::api::extract::GamePath;
use crate::api::views::started;
use crate::api::{App, State};
use crate::computer::{self, Reviewed};
use crate::game::{Game, GameId, Play};
use crate::rules::Move;
use crate::searches::Priority;
use crate::wire::{ErrorCode, Problem, Progress, Review};

/// The reviews being worked out on this node. Requests for the same game share one.
#[derive(Default)]
pub(crate) struct Reviews(Mutex<HashMap<GameId, Weak<Underway>>>);

#[derive(Default)]
struct Underway {
    plies_done: Arc<AtomicUsize>,
    items: OnceCell<Vec<Reviewed>>,
}

impl Reviews {
    fn join(&self, id: GameId) -> Arc<Underway> {
        let mut all = self.0.lock();
        all.retain(|_, review| review.strong_count() > 0);
        let review = all.get(&id).and_then(Weak::upgrade).unwrap_or_default();
        all.insert(id, Arc::downgrade(&review));
        review
    }

    fn plies_done(&self, id: GameId) -> usize {
        let review = self.0.lock().get(&id).and_then(Weak::upgrade);
        review.map_or(0, |review| review.plies_done.load(Ordering::Relaxed))
    }
}

fn finished(game: &Game) -> Result<&Play, Problem> {
    let unfinished =
        || ErrorCode::NotAllowed.because("a game can be reviewed only once it is over");
    Some(started(game)?)
        .filter(|play| play.end.is_some())
        .ok_or_else(unfinished)
}

async fn kept_or_new(
    app: &App,
    id: GameId,
    address: Address,
    plies_done: Arc<AtomicUsize>,
) -> Result<Vec<Reviewed>, Problem> {
    if let Some(items) = app.store.review(id).await? {
        return Ok(items);
    }
    let game = app.load_room(id).await?;
    let moves: Vec<Move> = finished(&game)?
        .moves
        .iter()
        .map(|played| played.r#move)
        .collect();
    let start = game.room.settings.board()?;
    app.limits.costly.check(&address)?;
    let search = app.searches.submit(Priority::Review, None, move |stop| {
        computer::review(&start, &moves, &|plies| {
            plies_done.store(plies, Ordering::Relaxed);
            !stop()
        })
    });
    let items = search?.await?.ok_or_else(Problem::unavailable)?;
    app.store.keep_review(id, &items).await?;
    Ok(items)
}

/// Review a finished game
///
/// The first request waits while the review is worked out; after that it is kept.
#[utoipa::path(get, path = "/games/{id}/review", tag = "games", params(("id" = uuid::Uuid, Path)),
    responses((status = 200, description = "One item for each move", body = Review)))]
pub(super) async fn get_review(
    app: State,
    address: Address,
    GamePath(id): GamePath,
) -> Result<Json<Review>, Problem> {
    let review = app.reviews.join(id);
    let work = || kept_or_new(&app, id, address, Arc::clone(&review.plies_done));
    Ok(Json(
        review.items.get_or_try_init(work).await?.as_slice().into(),
    ))
}

/// How far a review has come
#[utoipa::path(get, path = "/games/{id}/review/progress", tag = "games",
    params(("id" = uuid::Uuid, Path)),
    responses((status = 200, description = "Plies done, and in all", body = Progress)))]
pub(super) async fn get_review_progress(
    app: State,
    GamePath(id): GamePath,
) -> Result<Json<Progress>, Problem> {
    let total = finished(&app.load_room(id).await?)?.moves.len();
    let underway = app.reviews.plies_done(id);
    let done = app.store.review(id).await?.map_or(underway, |_| total);
    Ok(Json(Progress { done, total }))
}
