//! The computer's reviews, which each version of it works out once.

use serde::{Deserialize, Serialize};

use crate::computer::{ENGINE, Review, Reviewed};
use crate::db::{Db, Error, Row, Statement, Tx};
use crate::games::model::GameId;

/// The version of a review that states none.
const FIRST_ENGINE: u32 = 1;

/// Every release reads a review as a list of moves, so the first carries what holds for the whole.
#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    item: Reviewed,
    #[serde(skip_serializing_if = "Option::is_none")]
    engine: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turning_point: Option<u32>,
}

pub(crate) async fn review(db: &Db, game: GameId) -> Result<Option<Review>, Error> {
    let review = |row: &Row| read(row.get("items")?);
    db.read(find(game)).await?.first().map(review).transpose()
}

/// Replaces only the review of an older computer. A game that was deleted meanwhile gets none.
pub(crate) async fn store_review(tx: &mut Tx, game: GameId, review: &Review) -> Result<(), Error> {
    let lock = Statement::new("SELECT number FROM games WHERE id = $1 FOR UPDATE");
    if tx.fetch(lock.bind(game)).await?.is_empty() {
        return Ok(());
    }
    if let Some(old) = tx.fetch(find(game)).await?.first()
        && read(old.get("items")?)?.engine >= review.engine
    {
        return Ok(());
    }
    let write = Statement::new(
        "INSERT INTO reviews (game, items) VALUES ($1, $2)
         ON CONFLICT (game) DO UPDATE SET items = excluded.items",
    );
    tx.execute(write.bind(game).bind(written(review)?)).await
}

fn find(game: GameId) -> Statement {
    Statement::new("SELECT items FROM reviews WHERE game = $1").bind(game)
}

fn read(text: &str) -> Result<Review, Error> {
    let stored: Vec<Stored> = serde_json::from_str(text)?;
    let first = stored.first();
    Ok(Review {
        // All versions agree on a game with no moves.
        engine: first.map_or(ENGINE, |first| first.engine.unwrap_or(FIRST_ENGINE)),
        turning_point: first.and_then(|first| first.turning_point),
        items: stored.iter().map(|stored| stored.item).collect(),
    })
}

fn written(review: &Review) -> Result<String, Error> {
    let stored = |(index, &item)| Stored {
        item,
        engine: Some(review.engine).filter(|_| index == 0),
        turning_point: review.turning_point.filter(|_| index == 0),
    };
    let stored: Vec<Stored> = review.items.iter().enumerate().map(stored).collect();
    Ok(serde_json::to_string(&stored)?)
}
