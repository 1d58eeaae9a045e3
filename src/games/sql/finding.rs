//! What higher features ask about games. None of it reads a log.

use uuid::Uuid;

use crate::clock::Timestamp;
use crate::db::{Db, Error, Row, Statement};
use crate::games::model::{GameId, Summary};
use crate::players::PlayerId;

/// A room whose seat a seek may take.
pub(crate) struct WaitingRoom {
    pub(crate) id: GameId,
    pub(crate) host: PlayerId,
    pub(crate) pool: Uuid,
    pub(crate) is_live: bool,
    pub(crate) opened_at: Timestamp,
}

/// Of those among the games that are over, in any order.
pub(crate) async fn summaries(db: &Db, ids: Vec<Uuid>) -> Result<Vec<Summary>, Error> {
    let find = Statement::new("SELECT summary FROM games WHERE id IN ($1) AND summary IS NOT NULL");
    db.read_as(find.bind(ids), |row| row.json("summary")).await
}

pub(crate) async fn rooms_in_pools(db: &Db, pools: Vec<Uuid>) -> Result<Vec<WaitingRoom>, Error> {
    let find = Statement::new(
        "SELECT id, host, pool, is_live, listed_at FROM games WHERE pool IN ($1) AND pool IS NOT NULL",
    );
    let room = |row: &Row| {
        Ok(WaitingRoom {
            id: GameId(row.get("id")?),
            host: PlayerId(row.get("host")?),
            pool: row.get("pool")?,
            is_live: row.get("is_live")?,
            opened_at: row.time("listed_at")?,
        })
    };
    db.read_as(find.bind(pools), room).await
}

/// Selects as `player` those among `$1` who are at a board with another person, and must stay there.
pub(crate) const IN_LIVE_GAMES: &str =
    "SELECT host AS player FROM games WHERE host IN ($1) AND status = 'playing' AND is_live
     UNION ALL
     SELECT guest FROM games WHERE guest IN ($1) AND guest IS NOT NULL AND status = 'playing' AND is_live";
