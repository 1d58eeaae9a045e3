//! Which node may write a game: claiming it, and giving it up.

use std::time::Duration;

use tokio::time::sleep;

use crate::clock::Tick;
use crate::db::{Db, Error, Row, Statement, Tx, WriteToken};
use crate::games::model::{Absence, GameId};
use crate::node::NodeId;

const CLAIM_AGAIN: Duration = Duration::from_millis(10);
/// One owner may die by chance while it opens a game. Of three nodes, this leaves one standing.
const MOST_OPEN_ATTEMPTS: i64 = 2;
const SET_ASIDE_FOR: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub(crate) enum Claim {
    Ours(Claimed),
    Theirs(NodeId),
    /// Its last owners died while they opened it, and it is too early for another try.
    SetAside,
    NoSuchGame,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Claimed {
    pub(crate) token: WriteToken,
    /// As the last owner left it; empty if that owner didn't get to say.
    pub(crate) absence: Absence,
    /// When the last owner was lost, if that time has yet to be given back.
    pub(crate) orphaned_at: Option<Tick>,
}

/// Makes `node` the game's owner, unless another node is. Any write under an earlier token has either
/// gone in by now or never will.
pub(crate) async fn claim(db: &Db, id: GameId, node: NodeId, now: Tick) -> Result<Claim, Error> {
    loop {
        match owner(db, id).await? {
            None => return Ok(Claim::NoSuchGame),
            Some(Some(owner)) if owner != node => return Ok(Claim::Theirs(owner)),
            Some(_) => {}
        }
        match db
            .transaction(async |tx| try_claim(tx, id, node, now).await)
            .await?
        {
            Some(claim) => return Ok(claim),
            None => sleep(CLAIM_AGAIN).await, // Another node was quicker: see which.
        }
    }
}

async fn try_claim(
    tx: &mut Tx,
    id: GameId,
    node: NodeId,
    now: Tick,
) -> Result<Option<Claim>, Error> {
    let find = Statement::new(
        "SELECT number, epoch, owner, host_seen, guest_seen, orphaned_at, open_attempts FROM games
         WHERE id = $1 AND (owner IS NULL OR owner = $2) FOR UPDATE SKIP LOCKED",
    );
    let Some(row) = tx.fetch(find.bind(id).bind(node)).await?.pop() else {
        return Ok(None);
    };
    let tick = |column| Ok::<_, Error>(row.get::<Option<i64>>(column)?.map(Tick));
    let (number, attempts): (i64, i64) = (row.get("number")?, row.get("open_attempts")?);
    let (was_ours, orphaned_at) = (
        row.get::<Option<i64>>("owner")?.is_some(),
        tick("orphaned_at")?,
    );

    let next_try = orphaned_at.and_then(|since| next_try(since, attempts));
    if let Some(later) = next_try.filter(|&at| at > now && !was_ours) {
        let postpone = Statement::new("UPDATE games SET wake_at = $2 WHERE number = $1");
        tx.execute(postpone.bind(number).bind(later.0)).await?;
        return Ok(Some(Claim::SetAside));
    }
    let epoch = row.get::<i64>("epoch")? + 1;
    let claim = Statement::new(
        "UPDATE games SET owner = $2, epoch = $3, open_attempts = $4, wake_at = NULL WHERE number = $1",
    );
    tx.execute(
        claim
            .bind(number)
            .bind(node)
            .bind(epoch)
            .bind(attempts + i64::from(!was_ours)),
    )
    .await?;
    let absence = Absence {
        host: tick("host_seen")?,
        guest: tick("guest_seen")?,
    };
    Ok(Some(Claim::Ours(Claimed {
        token: WriteToken { number, epoch },
        // What the row says is out of date if this node has owned the game since.
        absence: if was_ours {
            Absence::default()
        } else {
            absence
        },
        orphaned_at,
    })))
}

/// When a game may be opened again after `attempts` owners died on it. The wait doubles each time.
fn next_try(orphaned_at: Tick, attempts: i64) -> Option<Tick> {
    let doublings = u32::try_from(attempts - MOST_OPEN_ATTEMPTS).ok()?;
    Some(orphaned_at + SET_ASIDE_FOR.saturating_mul(2_u32.saturating_pow(doublings)))
}

/// `None` if there is no such game, and `Some(None)` if it has no owner.
pub(crate) async fn owner(db: &Db, id: GameId) -> Result<Option<Option<NodeId>>, Error> {
    let find = Statement::new("SELECT owner FROM games WHERE id = $1").bind(id);
    let owner = |row: &Row| Ok(row.get::<Option<i64>>("owner")?.map(NodeId));
    db.read(find).await?.first().map(owner).transpose()
}

/// Notes that the new owner is running the game, and has given back the time in which the game had none.
pub(crate) async fn mark_opened(db: &Db, token: WriteToken) -> Result<(), Error> {
    let update = Statement::new(
        "UPDATE games SET orphaned_at = NULL, open_attempts = 0
         WHERE number = $1 AND epoch = $2",
    );
    db.transaction(async |tx| {
        tx.execute(update.bind(token.number).bind(token.epoch))
            .await
    })
    .await
}

/// Gives the game up until `wake_at`. Does nothing if the token is out of date.
pub(crate) async fn release(
    db: &Db,
    token: WriteToken,
    wake_at: Option<Tick>,
    absence: Absence,
) -> Result<(), Error> {
    let release = Statement::new(
        "UPDATE games SET owner = NULL, epoch = epoch + 1, wake_at = $3, host_seen = $4,
             guest_seen = $5
         WHERE number = $1 AND epoch = $2",
    );
    let release = release.bind(token.number).bind(token.epoch).bind(wake_at);
    let release = release.bind(absence.host).bind(absence.guest);
    db.transaction(async |tx| tx.execute(release).await).await
}

/// Gives up a game with a fault, which is tried again in a while, or sooner if someone asks for it.
/// Its next owner gives back the time in between.
pub(crate) async fn set_aside(db: &Db, token: WriteToken, since: Tick) -> Result<(), Error> {
    let release = Statement::new(
        "UPDATE games SET owner = NULL, epoch = epoch + 1, wake_at = $3, host_seen = NULL,
             guest_seen = NULL, orphaned_at = COALESCE(orphaned_at, $4), open_attempts = 0
         WHERE number = $1 AND epoch = $2",
    );
    let release = release
        .bind(token.number)
        .bind(token.epoch)
        .bind((since + SET_ASIDE_FOR).0);
    db.transaction(async |tx| tx.execute(release.bind(since.0)).await)
        .await
}

/// Games with no owner that need one by `tick`.
pub(crate) async fn due(db: &Db, tick: Tick, most: u32) -> Result<Vec<GameId>, Error> {
    let due = Statement::new("SELECT id FROM games WHERE wake_at <= $1 ORDER BY wake_at LIMIT $2");
    let rows = db.read(due.bind(tick.0).bind(i64::from(most))).await?;
    rows.iter().map(|row| row.get("id").map(GameId)).collect()
}
