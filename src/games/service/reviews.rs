//! What the computer thinks of a position, and of a finished game.

use std::{
    collections::HashMap,
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering},
    },
};

use parking_lot::Mutex;
use tokio::sync::OnceCell;

use super::Games;
use super::views::{SHORT_GAME, started};
use crate::computer::{self, Attempt, Choice, Level, Review};
use crate::games::json::Progress;
use crate::games::model::{Game, GameId, Play, Refusal};
use crate::games::searches::{Priority, SearchError};
use crate::games::{Error, sql};
use crate::http::Address;
use crate::rules::{Board, Move};
use crate::threads::{Queue, off_runtime_if};

/// The reviews being worked out on this node. Requests for the same game share one.
#[derive(Default)]
pub(super) struct Reviews(Mutex<HashMap<GameId, Weak<Underway>>>);

#[derive(Default)]
struct Underway {
    plies_done: Arc<AtomicUsize>,
    result: OnceCell<Review>,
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

impl Games {
    pub(in crate::games) async fn analyse(
        &self,
        board: Board,
        level: Level,
    ) -> Result<Choice, Error> {
        let seed = rand::random();
        let search = self.searches.submit(Priority::Analysis, None, move |stop| {
            computer::choose(&board, level, seed, stop)
        });
        search?.await?.ok_or(Error::NothingToAnalyse)
    }

    /// It counts against the limits of `asker` only if it has to be worked out.
    pub(in crate::games) async fn review(
        &self,
        id: GameId,
        asker: Address,
    ) -> Result<Review, Error> {
        let review = self.reviews.join(id);
        let work = || self.stored_or_new_review(id, asker, Arc::clone(&review.plies_done));
        review.result.get_or_try_init(work).await.cloned()
    }

    pub(in crate::games) async fn review_progress(
        &self,
        id: GameId,
        asker: Address,
    ) -> Result<Progress, Error> {
        let total = finished(&self.load(id, asker).await?)?.moves.len();
        let underway = self.reviews.plies_done(id);
        let stored = sql::review(&self.platform.db, id).await?;
        let done = stored.filter(is_current).map_or(underway, |_| total);
        Ok(Progress { done, total })
    }

    /// Judges `tried` in place of the game's move number `ply`.
    pub(in crate::games) async fn attempt(
        &self,
        id: GameId,
        ply: usize,
        tried: &str,
        asker: Address,
    ) -> Result<Attempt, Error> {
        self.platform.limits.costly.check(&asker)?;
        let game = self.load(id, asker).await?;
        let plies = finished(&game)?.moves.len();
        let no_such_move = || Error::NoSuchMove(plies);
        let index = ply.checked_sub(1).filter(|&index| index < plies);
        let index = index.ok_or_else(no_such_move)?;
        let board = off_runtime_if(ply > SHORT_GAME, Queue::Reads, move || game.board_at(index));
        let board = board.await?.ok_or_else(no_such_move)?;
        let tried: Move = tried.parse().map_err(Refusal::Illegal)?;
        board.check(tried).map_err(Refusal::Illegal)?;
        let review = self.review(id, asker).await?;
        let item = *review.items.get(index).ok_or_else(no_such_move)?;
        let search = self.searches.submit(Priority::Analysis, None, move |stop| {
            computer::attempt(&board, &item, tried, stop)
        });
        Ok(search?.await?)
    }

    async fn stored_or_new_review(
        &self,
        id: GameId,
        asker: Address,
        plies_done: Arc<AtomicUsize>,
    ) -> Result<Review, Error> {
        let outdated = match sql::review(&self.platform.db, id).await? {
            Some(stored) if is_current(&stored) => return Ok(stored),
            stored => stored,
        };
        match self.new_review(id, asker, plies_done).await {
            // A review that could be opened is never refused for the work of renewing it.
            Err(refusal @ (Error::Limited(_) | Error::Search(SearchError::Busy))) => {
                outdated.ok_or(refusal)
            }
            new => new,
        }
    }

    async fn new_review(
        &self,
        id: GameId,
        asker: Address,
        plies_done: Arc<AtomicUsize>,
    ) -> Result<Review, Error> {
        let game = self.load(id, asker).await?;
        let (start, play) = (game.first_board()?, finished(&game)?);
        let moves: Vec<Move> = play.moves.iter().map(|played| played.r#move).collect();
        let winner = play.outcome().and_then(|outcome| outcome.winner);
        self.platform.limits.costly.check(&asker)?;
        let search = self.searches.submit(Priority::Review, None, move |stop| {
            computer::review(&start, &moves, winner, &|plies| {
                plies_done.store(plies, Ordering::Relaxed);
                !stop()
            })
        });
        let review = search?.await?.ok_or(Error::Unavailable)?;
        let db = &self.platform.db;
        db.transaction(async |tx| sql::store_review(tx, id, &review).await)
            .await?;
        Ok(review)
    }
}

/// During an upgrade, another node may have a newer computer than this one.
fn is_current(review: &Review) -> bool {
    review.engine >= computer::ENGINE
}

fn finished(game: &Game) -> Result<&Play, Error> {
    Some(started(game)?)
        .filter(|play| play.end.is_some())
        .ok_or(Error::NotOverYet)
}
