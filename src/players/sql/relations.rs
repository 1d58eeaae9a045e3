//! The table `relations`: who follows or blocks whom.

use uuid::Uuid;

use super::{PLAYER, player};
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::players::{Player, PlayerId, Relation};

/// Gives how many of this kind `me` has then.
pub(in crate::players) async fn insert_and_count(
    tx: &mut Tx,
    me: PlayerId,
    relation: Relation,
    other: PlayerId,
) -> Result<i64, Error> {
    let insert = Statement::new(
        "INSERT INTO relations (player, kind, other) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING;
         SELECT count(*) AS related FROM relations WHERE player = $1 AND kind = $2",
    );
    let insert = insert.bind(me).bind(relation).bind(other);
    tx.fetch_one(insert).await?.get("related")
}

pub(in crate::players) async fn delete(
    tx: &mut Tx,
    me: PlayerId,
    relation: Relation,
    other: PlayerId,
) -> Result<(), Error> {
    let delete =
        Statement::new("DELETE FROM relations WHERE player = $1 AND kind = $2 AND other = $3");
    tx.execute(delete.bind(me).bind(relation).bind(other)).await
}

pub(in crate::players) async fn end_following(
    tx: &mut Tx,
    a: PlayerId,
    b: PlayerId,
) -> Result<(), Error> {
    delete(tx, a, Relation::Follow, b).await?;
    delete(tx, b, Relation::Follow, a).await
}

/// It has a row for each of the two who blocks the other.
pub(in crate::players) fn blocks_between(a: PlayerId, b: PlayerId) -> Statement {
    let find = Statement::new(
        "SELECT player FROM relations WHERE player = $1 AND kind = 'block' AND other = $2
         UNION ALL
         SELECT player FROM relations WHERE player = $2 AND kind = 'block' AND other = $1",
    );
    find.bind(a).bind(b)
}

/// Its rows are for [`block`].
pub(crate) fn blocks_by(players: &[PlayerId]) -> Statement {
    Statement::new("SELECT player, other FROM relations WHERE player IN ($1) AND kind = 'block'")
        .bind(players)
}

/// The one who blocks, and the other.
pub(crate) fn block(row: &Row) -> Result<(PlayerId, PlayerId), Error> {
    Ok((PlayerId(row.get("player")?), PlayerId(row.get("other")?)))
}

pub(in crate::players) async fn list(
    db: &Db,
    me: PlayerId,
    relation: Relation,
    after: Option<PlayerId>,
    rows: u32,
) -> Result<Vec<Player>, Error> {
    let find = Statement::assembled(format!(
        "SELECT {PLAYER} FROM relations JOIN players ON id = other
         WHERE player = $1 AND kind = $2 AND other > $3 ORDER BY other LIMIT {rows}"
    ));
    let after = after.unwrap_or(PlayerId(Uuid::nil()));
    let rows = db.read(find.bind(me).bind(relation).bind(after)).await?;
    rows.iter().map(player).collect()
}

pub(in crate::players) async fn among(
    db: &Db,
    me: PlayerId,
    others: &[PlayerId],
) -> Result<Vec<(Relation, PlayerId)>, Error> {
    let find = Statement::new(
        "SELECT kind = 'block' AS blocks, other FROM relations
         WHERE player = $1 AND kind IN ('follow', 'block') AND other IN ($2)",
    );
    let related = |row: &Row| {
        let relation = if row.get("blocks")? {
            Relation::Block
        } else {
            Relation::Follow
        };
        Ok((relation, PlayerId(row.get("other")?)))
    };
    let rows = db.read(find.bind(me).bind(others)).await?;
    rows.iter().map(related).collect()
}

impl From<Relation> for Arg {
    fn from(relation: Relation) -> Self {
        Self::from(match relation {
            Relation::Follow => "follow",
            Relation::Block => "block",
        })
    }
}
