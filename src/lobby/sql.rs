//! The table `seeks`.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::model::Waiting;
use crate::clock::Timestamp;
use crate::db::{Db, Error, Row, Statement, Tx};
use crate::games::model::{GameId, Settings};
use crate::games::sql::IN_LIVE_GAMES;
use crate::players::PlayerId;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum SeekStatus {
    Waiting,
    Paired,
    Closed,
}

#[derive(Clone)]
pub(super) struct Seek {
    pub(super) entry: Waiting,
    pub(super) status: SeekStatus,
    /// JSON. A round reads thousands of seeks, and needs the settings of few.
    pub(super) settings: String,
    pub(super) created_at: Timestamp,
    pub(super) read_at: Timestamp,
    /// While it waits, this is a room whose seat it is about to take.
    pub(super) game: Option<GameId>,
}

impl Seek {
    pub(super) fn settings(&self) -> Result<Settings, Error> {
        Ok(serde_json::from_str(&self.settings)?)
    }
}

pub(super) async fn insert(tx: &mut Tx, seek: &Seek) -> Result<(), Error> {
    let insert = Statement::new(
        "INSERT INTO seeks (id, player, status, settings, pool, is_live, bot, meets_bots, rating, created_at,
             read_at, last_opponent)
         VALUES ($1, $2, 'waiting', $3, $4, $5, $6, $7, $8, $9, $9,
             (SELECT opponent FROM seeks WHERE player = $2 AND status = 'paired' ORDER BY id DESC LIMIT 1))",
    );
    let entry = seek.entry;
    let insert = insert
        .bind(entry.id)
        .bind(entry.player)
        .bind(&*seek.settings)
        .bind(entry.pool);
    let insert = insert
        .bind(entry.is_live)
        .bind(entry.bot)
        .bind(entry.meets_bots);
    tx.execute(insert.bind(entry.rating).bind(seek.created_at))
        .await
}

pub(super) async fn find(db: &Db, id: Uuid) -> Result<Option<Seek>, Error> {
    let find = Statement::new("SELECT * FROM seeks WHERE id = $1");
    Ok(db.read_as(find.bind(id), seek).await?.pop())
}

/// Newest first.
pub(super) async fn waiting(db: &Db, before: Uuid, rows: u32) -> Result<Vec<Seek>, Error> {
    let find = Statement::assembled(format!(
        "SELECT * FROM seeks WHERE status = 'waiting' AND id < $1 ORDER BY id DESC LIMIT {rows}"
    ));
    db.read_as(find.bind(before), seek).await
}

/// Its rows are for [`seek`], newest first.
pub(super) fn waiting_of(player: PlayerId) -> Statement {
    Statement::new("SELECT * FROM seeks WHERE player = $1 AND status = 'waiting' ORDER BY id DESC")
        .bind(player)
}

/// Those of the seeks that are still free to be paired.
pub(super) async fn lock_free(tx: &mut Tx, ids: Vec<Uuid>) -> Result<HashSet<Uuid>, Error> {
    let lock = Statement::new(
        "SELECT id, status, game FROM seeks WHERE id IN ($1) ORDER BY id FOR UPDATE",
    );
    let mut free = HashSet::new();
    for row in tx.fetch(lock.bind(ids)).await? {
        if row.word::<SeekStatus>("status")? == SeekStatus::Waiting
            && row.get::<Option<Uuid>>("game")?.is_none()
        {
            free.insert(row.get("id")?);
        }
    }
    Ok(free)
}

/// Finds those of the players who are in a live game, or about to be. Its rows are for [`player`].
pub(super) fn busy(players: &[PlayerId]) -> Statement {
    let joining = "FROM seeks WHERE status = 'waiting' AND opponent IS NOT NULL AND is_live";
    let find = format!(
        "{IN_LIVE_GAMES} UNION ALL SELECT player {joining} UNION ALL SELECT opponent {joining}"
    );
    Statement::assembled(find).bind(players)
}

pub(super) fn player(row: &Row) -> Result<PlayerId, Error> {
    row.get("player").map(PlayerId)
}

pub(super) async fn set_paired(
    tx: &mut Tx,
    [a, b]: &[Waiting; 2],
    game: GameId,
) -> Result<(), Error> {
    let update = Statement::new(
        "UPDATE seeks SET status = 'paired', game = $3, opponent = CASE WHEN id = $1 THEN $5 ELSE $4 END
         WHERE id = $1 OR id = $2",
    );
    tx.execute(
        update
            .bind(a.id)
            .bind(b.id)
            .bind(game)
            .bind(a.player)
            .bind(b.player),
    )
    .await
}

pub(super) async fn set_joining(tx: &mut Tx, [seek, room]: &[Waiting; 2]) -> Result<(), Error> {
    let update = Statement::new("UPDATE seeks SET game = $2, opponent = $3 WHERE id = $1");
    tx.execute(update.bind(seek.id).bind(room.id).bind(room.player))
        .await
}

/// The seek has its seat, or waits on as before.
pub(super) async fn end_joining(
    tx: &mut Tx,
    seek: Uuid,
    room: GameId,
    is_seated: bool,
) -> Result<(), Error> {
    let change = if is_seated {
        "status = 'paired'"
    } else {
        "game = NULL, opponent = NULL"
    };
    let update =
        format!("UPDATE seeks SET {change} WHERE id = $1 AND game = $2 AND status = 'waiting'");
    tx.execute(Statement::assembled(update).bind(seek).bind(room))
        .await
}

/// For players who have just got a live game.
pub(super) async fn close_live(tx: &mut Tx, players: &[PlayerId]) -> Result<(), Error> {
    let close = Statement::new(
        "UPDATE seeks SET status = 'closed' WHERE player IN ($1) AND status = 'waiting' AND is_live AND game IS NULL",
    );
    tx.execute(close.bind(players)).await
}

/// Those that are still free.
pub(super) fn close(ids: Vec<Uuid>) -> Statement {
    Statement::new("UPDATE seeks SET status = 'closed' WHERE id IN ($1) AND status = 'waiting' AND game IS NULL").bind(ids)
}

pub(super) fn note_read(id: Uuid, now: Timestamp) -> Statement {
    Statement::new("UPDATE seeks SET read_at = $2 WHERE id = $1")
        .bind(id)
        .bind(now)
}

/// Some of those that were made before `time` and wait no longer. It returns a row for each.
pub(super) fn delete_old(time: Timestamp) -> Statement {
    let first_id =
        uuid::Builder::from_unix_timestamp_millis(time.0.unsigned_abs(), &[0; 10]).into_uuid();
    let delete = Statement::new(
        "DELETE FROM seeks WHERE id IN (SELECT id FROM seeks WHERE id < $1 AND status <> 'waiting' LIMIT 200)
         RETURNING id",
    );
    delete.bind(first_id)
}

pub(super) fn erase(player: PlayerId) -> Statement {
    Statement::new("DELETE FROM seeks WHERE player = $1").bind(player)
}

pub(super) fn seek(row: &Row) -> Result<Seek, Error> {
    let created_at = row.time("created_at")?;
    Ok(Seek {
        entry: Waiting {
            id: row.get("id")?,
            is_room: false,
            player: player(row)?,
            pool: row.get("pool")?,
            is_live: row.get("is_live")?,
            bot: row.get("bot")?,
            meets_bots: row.get("meets_bots")?,
            rating: row.get("rating")?,
            last_opponent: row.get::<Option<_>>("last_opponent")?.map(PlayerId),
            waited: Timestamp::now().since(created_at),
        },
        status: row.word("status")?,
        settings: row.get("settings")?,
        created_at,
        read_at: row.time("read_at")?,
        game: row.get::<Option<_>>("game")?.map(GameId),
    })
}
