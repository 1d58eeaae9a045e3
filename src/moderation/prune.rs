//! Removing guests who have not been back, with their games among themselves or against the computer.
//!
//! A game goes only if every person in it is such a guest. A guest goes only with all their games, so
//! nobody else's history loses a game or a name.

use std::{collections::HashSet, time::Duration};

use tokio::time::sleep;

use super::sql::idle::{self, Played, games_of};
use crate::clock::Timestamp;
use crate::db::{Db, Error, Tx};
use crate::games;
use crate::players::{PersonalData, PlayerId, admin};

/// Few enough that no move waits long for the transaction.
const REMOVED_AT_ONCE: usize = 20;
/// On SQLite the server takes turns with this process, and must get its turn.
const BETWEEN_WRITES: Duration = Duration::from_millis(25);

#[derive(Default)]
pub(crate) struct Pruned {
    pub(crate) guests: usize,
    /// Rooms that closed unplayed too.
    pub(crate) games: usize,
}

struct Pruner<'a> {
    db: &'a Db,
    since: Timestamp,
    kept: &'a [PersonalData],
    is_dry_run: bool,
    /// Those of the idle guests whose games are all as old.
    idle: HashSet<PlayerId>,
}

/// Removes what is untouched since `since`, or in a dry run only counts it.
pub(crate) async fn prune(
    db: &Db,
    since: Timestamp,
    kept: &[PersonalData],
    is_dry_run: bool,
) -> Result<Pruned, Error> {
    let mut pruner = Pruner {
        db,
        since,
        kept,
        is_dry_run,
        idle: HashSet::new(),
    };
    pruner.find_idle().await?;
    let (idle, mut pruned) = (
        pruner.idle.iter().copied().collect::<Vec<_>>(),
        Pruned::default(),
    );
    // Games first, each with its host, so that a run that is cut off leaves no game without its players.
    let mut leaving = Vec::new();
    for &guest in &idle {
        let (old, staying): (Vec<_>, Vec<_>) = games_of(db, guest)
            .await?
            .into_iter()
            .partition(|game| pruner.can_go(game));
        let hosted: Vec<_> = old.into_iter().filter(|game| game.host == guest).collect();
        for games in hosted.chunks(REMOVED_AT_ONCE) {
            pruned.games += pruner.remove_games(games).await?;
        }
        leaving.extend(staying.is_empty().then_some(guest));
    }
    for guests in leaving.chunks(REMOVED_AT_ONCE) {
        pruned.guests += pruner.remove_guests(guests).await?;
    }
    Ok(pruned)
}

impl Pruner<'_> {
    async fn find_idle(&mut self) -> Result<(), Error> {
        let mut after = PlayerId::LAST_COMPUTER;
        loop {
            let mut players = idle::players_after(self.db, after).await?;
            let Some(&last) = players.last() else {
                return Ok(());
            };
            after = last;
            players.retain(|id| id.created_at() < Some(self.since));
            for guest in self
                .db
                .read_as(idle::among(&players, self.since), idle::player)
                .await?
            {
                if games_of(self.db, guest)
                    .await?
                    .iter()
                    .all(|game| game.touched_at < self.since)
                {
                    self.idle.insert(guest);
                }
            }
        }
    }

    fn can_go(&self, game: &Played) -> bool {
        !game.must_stay
            && game.touched_at < self.since
            && game.people().all(|id| self.idle.contains(&id))
    }

    async fn remove_games(&self, old: &[Played]) -> Result<usize, Error> {
        if self.is_dry_run {
            return Ok(old.len());
        }
        let people: Vec<_> = old.iter().flat_map(Played::people).collect();
        let removing = async |tx: &mut Tx| {
            let (idle, mut removed) = (idle::lock_among(tx, &people, self.since).await?, 0);
            for game in old {
                if game.people().all(|id| idle.contains(&id)) {
                    games::sql::delete_game(tx, game.id).await?;
                    removed += 1;
                }
            }
            Ok(removed)
        };
        sleep(BETWEEN_WRITES).await;
        self.db.transaction(removing).await
    }

    async fn remove_guests(&self, guests: &[PlayerId]) -> Result<usize, Error> {
        if self.is_dry_run {
            return Ok(guests.len());
        }
        let removing = async |tx: &mut Tx| {
            let mut removed = 0;
            for guest in idle::lock_among(tx, guests, self.since).await? {
                if !idle::has_game(tx, guest).await? {
                    admin::remove(tx, guest, self.kept).await?;
                    removed += 1;
                }
            }
            Ok(removed)
        };
        sleep(BETWEEN_WRITES).await;
        self.db.transaction(removing).await
    }
}
