//! Removing guests who have not been back, with their games among themselves or against the computer.
//!
//! A game goes only if every person in it is such a guest. A guest goes only with all their games, so
//! nobody else's history loses a game or a name.

use std::{collections::HashSet, time::Duration};

use tokio::time::sleep;
use uuid::Uuid;

use crate::clock::Timestamp;
use crate::db::{Db, Error, Row, Statement, Tx};
use crate::games::{self, model::GameId};
use crate::players::{PersonalData, PlayerId, admin};

const READ_AT_ONCE: usize = 200;
/// Few enough that no move waits long for the transaction.
const REMOVED_AT_ONCE: usize = 20;
/// On SQLite the server takes turns with this process, and must get its turn.
const BETWEEN_WRITES: Duration = Duration::from_millis(25);

/// The guests among `$1` who have used no token since `$2`, and have nothing to keep them.
const IDLE_GUESTS: &str = "
    SELECT id FROM players
    WHERE id IN ($1) AND username IS NULL AND NOT moderator
        AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = players.id AND used_at >= $2)
        AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = players.id)
        AND NOT EXISTS (SELECT 1 FROM tournaments WHERE organiser = players.id)
        AND NOT EXISTS (SELECT 1 FROM reports WHERE is_open = TRUE AND (reporter = players.id OR player = players.id))
    ORDER BY id";

#[derive(Default)]
pub(crate) struct Pruned {
    pub(crate) guests: usize,
    /// Rooms that closed unplayed too.
    pub(crate) games: usize,
}

struct Played {
    id: GameId,
    host: PlayerId,
    guest: Option<PlayerId>,
    /// Whether it is unfinished, rated or a tournament's.
    must_stay: bool,
    touched_at: Timestamp,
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
            let next = Statement::assembled(format!(
                "SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT {READ_AT_ONCE}"
            ));
            let mut players = self.db.read_as(next.bind(after), player).await?;
            let Some(&last) = players.last() else {
                return Ok(());
            };
            after = last;
            players.retain(|id| id.created_at() < Some(self.since));
            for guest in self.db.read_as(self.idle_among(&players), player).await? {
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

    fn idle_among(&self, players: &[PlayerId]) -> Statement {
        Statement::new(IDLE_GUESTS).bind(players).bind(self.since)
    }

    fn can_go(&self, game: &Played) -> bool {
        !game.must_stay
            && game.touched_at < self.since
            && game.people().all(|id| self.idle.contains(&id))
    }

    /// Those of the players who have not come back since they were found, locked.
    async fn still_idle(&self, tx: &mut Tx, players: &[PlayerId]) -> Result<Vec<PlayerId>, Error> {
        let lock = Statement::new("SELECT id FROM players WHERE id IN ($1) ORDER BY id FOR UPDATE");
        tx.execute(lock.bind(players)).await?;
        tx.fetch_as(self.idle_among(players), player).await
    }

    async fn remove_games(&self, old: &[Played]) -> Result<usize, Error> {
        if self.is_dry_run {
            return Ok(old.len());
        }
        let people: Vec<_> = old.iter().flat_map(Played::people).collect();
        let removing = async |tx: &mut Tx| {
            let (idle, mut removed) = (self.still_idle(tx, &people).await?, 0);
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
            for guest in self.still_idle(tx, guests).await? {
                let has_game = "SELECT id FROM games WHERE host = $1 UNION ALL SELECT id FROM games WHERE guest = $1";
                if !tx.finds(Statement::new(has_game).bind(guest)).await? {
                    admin::erase(tx, guest, self.kept).await?;
                    tx.execute(Statement::new("DELETE FROM players WHERE id = $1").bind(guest))
                        .await?;
                    removed += 1;
                }
            }
            Ok(removed)
        };
        sleep(BETWEEN_WRITES).await;
        self.db.transaction(removing).await
    }
}

impl Played {
    fn people(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [self.host]
            .into_iter()
            .chain(self.guest)
            .filter(|id| id.level().is_none())
    }
}

async fn games_of(db: &Db, player: PlayerId) -> Result<Vec<Played>, Error> {
    // The last decision of a game that is over is never in SQLite's journal.
    let columns = "id, host, guest,
        rated OR tournament IS NOT NULL OR status NOT IN ('finished', 'closed') AS must_stay,
        COALESCE((SELECT wall FROM log WHERE game = number ORDER BY seq DESC LIMIT 1), listed_at) AS touched_at";
    let find = format!(
        "SELECT {columns} FROM games WHERE host = $1 UNION ALL SELECT {columns} FROM games WHERE guest = $1"
    );
    let played = |row: &Row| {
        Ok(Played {
            id: GameId(row.get("id")?),
            host: PlayerId(row.get("host")?),
            guest: row.get::<Option<Uuid>>("guest")?.map(PlayerId),
            must_stay: row.get("must_stay")?,
            touched_at: row.time("touched_at")?,
        })
    };
    db.read_as(Statement::assembled(find).bind(player), played)
        .await
}

fn player(row: &Row) -> Result<PlayerId, Error> {
    row.get("id").map(PlayerId)
}
