//! The table `acts`.

use uuid::Uuid;

use crate::clock::Timestamp;
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::moderation::acts::Act;
use crate::players::PlayerId;

pub(crate) struct Recorded {
    pub(crate) id: Uuid,
    pub(crate) moderator: Option<PlayerId>,
    pub(crate) player: Option<PlayerId>,
    pub(crate) act: Act,
    pub(crate) why: String,
    pub(crate) at: Timestamp,
}

pub(crate) async fn insert(tx: &mut Tx, recorded: &Recorded) -> Result<(), Error> {
    let insert = Statement::new(
        "INSERT INTO acts (id, moderator, player, act, why, acted_at) VALUES ($1, $2, $3, $4, $5, $6)",
    );
    let insert = insert
        .bind(recorded.id)
        .bind(recorded.moderator)
        .bind(recorded.player);
    tx.execute(
        insert
            .bind(Arg::word(recorded.act))
            .bind(&*recorded.why)
            .bind(recorded.at),
    )
    .await
}

/// Newest first.
pub(crate) async fn list(
    db: &Db,
    player: Option<PlayerId>,
    before: Uuid,
    rows: u32,
) -> Result<Vec<Recorded>, Error> {
    let about = player.map_or("", |_| "AND player = $2");
    let find = Statement::assembled(format!(
        "SELECT * FROM acts WHERE id < $1 {about} ORDER BY id DESC LIMIT {rows}"
    ));
    let recorded = |row: &Row| {
        Ok(Recorded {
            id: row.get("id")?,
            moderator: row.get::<Option<_>>("moderator")?.map(PlayerId),
            player: row.get::<Option<_>>("player")?.map(PlayerId),
            act: row.word("act")?,
            why: row.get("why")?,
            at: row.time("acted_at")?,
        })
    };
    db.read_as(
        player.into_iter().fold(find.bind(before), Statement::bind),
        recorded,
    )
    .await
}
