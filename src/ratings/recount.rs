//! Working out all ratings again from the games, in the order in which their results were counted.
//!
//! A server may go on counting meanwhile. Whatever it counts is taken in too, until a last look under the
//! lock finds nothing new.

use std::collections::{HashMap, HashSet};

use super::sql::{self, Known};
use crate::db::{Db, Error, Tx};
use crate::games;
use crate::players::PlayerId;
use crate::rules::Variant;

/// Few enough that no move waits long for the transaction.
const AT_ONCE: u32 = 100;

#[derive(Default)]
pub(crate) struct Recounted {
    pub(crate) games: usize,
    /// The ratings that were stored otherwise.
    pub(crate) corrected: usize,
}

struct Recount<'a> {
    db: &'a Db,
    variant: Variant,
    known: Known,
    /// The number of the last result that was taken in.
    last: i64,
    unstored: HashSet<PlayerId>,
}

pub(crate) async fn recount(db: &Db) -> Result<Recounted, Error> {
    let mut total = Recounted::default();
    for &variant in Variant::ALL {
        let mut recount = Recount {
            db,
            variant,
            known: Known::default(),
            last: 0,
            unstored: HashSet::new(),
        };
        let mut is_behind = true;
        while is_behind {
            total.games += recount.catch_up().await?;
            total.corrected += recount.store_ratings().await?;
            is_behind = recount.store_terms().await?;
        }
    }
    Ok(total)
}

impl Recount<'_> {
    /// Says how many results it took in.
    async fn catch_up(&mut self) -> Result<usize, Error> {
        let (db, variant, mut taken) = (self.db, self.variant, 0);
        loop {
            let counted = sql::counted_after(db, variant, self.last, AT_ONCE).await?;
            if counted.is_empty() {
                return Ok(taken);
            }
            let games =
                games::sql::summaries(db, counted.iter().map(|&(_, id)| id).collect()).await?;
            let games: HashMap<_, _> = games.iter().map(|game| (game.room.id.0, game)).collect();
            let mut changes = Vec::new();
            for (number, id) in counted {
                let missing = || Error::Unreadable(format!("the rated game {id} is missing"));
                changes.extend(
                    self.known
                        .count(games.get(&id).ok_or_else(missing)?, number)?,
                );
                (self.last, taken) = (number, taken + 1);
            }
            self.unstored
                .extend(changes.iter().map(|change| change.player));
            db.transaction(async |tx: &mut Tx| sql::store_changes(tx, variant, &changes).await)
                .await?;
        }
    }

    /// Says how many it changed. One that has had a result since is left for the next pass.
    async fn store_ratings(&mut self) -> Result<usize, Error> {
        let (players, variant) = (self.unstored.drain().collect::<Vec<_>>(), self.variant);
        let mut corrected = 0;
        for players in players.chunks(AT_ONCE as usize) {
            let storing = async |tx: &mut Tx| {
                sql::lock_count(tx, variant, 0).await?;
                let stored = Known::read(&tx.fetch(Known::query(variant, players)).await?)?;
                let ahead = sql::counted_since(tx, variant, self.last).await?;
                let mut wrong: Vec<_> = players
                    .iter()
                    .map(|&id| (id, self.known.rating(id)))
                    .collect();
                wrong.retain(|&(id, right)| stored.rating(id) != right && !ahead.contains(&id));
                if !wrong.is_empty() {
                    sql::store_ratings(tx, variant, &wrong).await?;
                }
                Ok::<_, Error>(wrong.len())
            };
            corrected += self.db.transaction(storing).await?;
        }
        Ok(corrected)
    }

    /// Stores nothing, and says so, if more results have been counted by now.
    async fn store_terms(&self) -> Result<bool, Error> {
        let storing = async |tx: &mut Tx| {
            sql::lock_count(tx, self.variant, 0).await?;
            if !sql::counted_since(tx, self.variant, self.last)
                .await?
                .is_empty()
            {
                return Ok(true);
            }
            for (preset, &term) in &self.known.terms {
                sql::store_term(tx, self.variant, preset, term).await?;
            }
            Ok(false)
        };
        self.db.transaction(storing).await
    }
}
