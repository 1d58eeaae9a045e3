//! Finding the guests who have not been back, and their games.

use uuid::Uuid;

use crate::clock::Timestamp;
use crate::db::{Db, Error, Row, Statement, Tx};
use crate::games::model::GameId;
use crate::players::PlayerId;

const READ_AT_ONCE: usize = 200;

/// The guests among `$1` who have used no token since `$2`, and have nothing to keep them.
const IDLE_GUESTS: &str = "
    SELECT id FROM players
    WHERE id IN ($1) AND username IS NULL AND NOT moderator
        AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = players.id AND used_at >= $2)
        AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = players.id)
        AND NOT EXISTS (SELECT 1 FROM tournaments WHERE organiser = players.id)
        AND NOT EXISTS (SELECT 1 FROM reports WHERE is_open = TRUE AND (reporter = players.id OR player = players.id))
    ORDER BY id";

pub(crate) struct Played {
    pub(crate) id: GameId,
    pub(crate) host: PlayerId,
    pub(crate) guest: Option<PlayerId>,
    /// Whether it is unfinished, rated or a tournament's.
    pub(crate) must_stay: bool,
    pub(crate) touched_at: Timestamp,
}

/// The next few of all players.
pub(crate) async fn players_after(db: &Db, after: PlayerId) -> Result<Vec<PlayerId>, Error> {
    let next = format!("SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT {READ_AT_ONCE}");
    db.read_as(Statement::assembled(next).bind(after), player)
        .await
}

/// Its rows are for [`player`].
pub(crate) fn among(players: &[PlayerId], since: Timestamp) -> Statement {
    Statement::new(IDLE_GUESTS).bind(players).bind(since)
}

/// Those of the players who have not come back since they were found, locked.
pub(crate) async fn lock_among(
    tx: &mut Tx,
    players: &[PlayerId],
    since: Timestamp,
) -> Result<Vec<PlayerId>, Error> {
    let lock = Statement::new("SELECT id FROM players WHERE id IN ($1) ORDER BY id FOR UPDATE");
    tx.execute(lock.bind(players)).await?;
    tx.fetch_as(among(players, since), player).await
}

pub(crate) async fn has_game(tx: &mut Tx, player: PlayerId) -> Result<bool, Error> {
    let find =
        "SELECT id FROM games WHERE host = $1 UNION ALL SELECT id FROM games WHERE guest = $1";
    tx.finds(Statement::new(find).bind(player)).await
}

impl Played {
    pub(crate) fn people(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [self.host]
            .into_iter()
            .chain(self.guest)
            .filter(|id| id.level().is_none())
    }
}

pub(crate) async fn games_of(db: &Db, player: PlayerId) -> Result<Vec<Played>, Error> {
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

pub(crate) fn player(row: &Row) -> Result<PlayerId, Error> {
    row.get("id").map(PlayerId)
}
