//! The table `reports`. A report doesn't copy its game's chat, so a line still goes with its author.

use serde_json::json;
use uuid::Uuid;

use crate::clock::Timestamp;
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::games::model::GameId;
use crate::http::Time;
use crate::players::{PersonalData, PlayerId};

pub(crate) const PERSONAL_DATA: PersonalData = PersonalData {
    name: "reports",
    erase: Some(|player| {
        let erase = "DELETE FROM reports WHERE reporter = $1; UPDATE reports SET reported_as = '' WHERE player = $1";
        Statement::new(erase).bind(player)
    }),
    export: |db, player| {
        Box::pin(async move {
            let find = Statement::new("SELECT * FROM reports WHERE reporter = $1 ORDER BY id");
            let shown = |r: Report| json!({"player": r.player, "game": r.game, "text": r.text, "created_at": Time(r.created_at)});
            Ok(db
                .read_as(find.bind(player), report)
                .await?
                .into_iter()
                .map(shown)
                .collect())
        })
    },
};

pub(crate) struct Report {
    pub(crate) id: Uuid,
    pub(crate) reporter: PlayerId,
    pub(crate) player: PlayerId,
    pub(crate) reported_as: String,
    pub(crate) game: Option<GameId>,
    /// Only one of its two players can lay a game's chat before the moderators.
    pub(crate) shows_chat: bool,
    pub(crate) text: String,
    pub(crate) is_open: bool,
    pub(crate) created_at: Timestamp,
}

/// Gives how many of the reporter's are open then.
pub(crate) async fn insert_and_count(tx: &mut Tx, report: &Report) -> Result<u32, Error> {
    let insert = Statement::new(
        "INSERT INTO reports (id, reporter, player, reported_as, game, shows_chat, text, is_open, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, TRUE, $8);
         SELECT count(*) AS still_open FROM reports WHERE reporter = $2 AND is_open = TRUE",
    );
    let insert = insert
        .bind(report.id)
        .bind(report.reporter)
        .bind(report.player)
        .bind(&*report.reported_as);
    let insert = insert
        .bind(Arg::Uuid(report.game.map(|game| game.0)))
        .bind(report.shows_chat);
    tx.fetch_one(insert.bind(&*report.text).bind(report.created_at))
        .await?
        .count("still_open")
}

/// Newest first. Those about the reader are for the other moderators.
pub(crate) async fn list(
    db: &Db,
    reader: PlayerId,
    is_open: bool,
    before: Uuid,
    rows: u32,
) -> Result<Vec<Report>, Error> {
    let find = Statement::assembled(format!(
        "SELECT * FROM reports WHERE is_open = $1 AND id < $2 AND player <> $3 ORDER BY id DESC LIMIT {rows}"
    ));
    db.read_as(find.bind(is_open).bind(before).bind(reader), report)
        .await
}

/// Gives the report as it was.
pub(crate) async fn close(
    tx: &mut Tx,
    id: Uuid,
    closer: PlayerId,
) -> Result<Option<Report>, Error> {
    let close = Statement::new(
        "SELECT * FROM reports WHERE id = $1 AND player <> $2 FOR UPDATE;
         UPDATE reports SET is_open = FALSE WHERE id = $1 AND player <> $2",
    );
    Ok(tx
        .fetch_as(close.bind(id).bind(closer), report)
        .await?
        .pop())
}

fn report(row: &Row) -> Result<Report, Error> {
    Ok(Report {
        id: row.get("id")?,
        reporter: PlayerId(row.get("reporter")?),
        player: PlayerId(row.get("player")?),
        reported_as: row.get("reported_as")?,
        game: row.get::<Option<_>>("game")?.map(GameId),
        shows_chat: row.get("shows_chat")?,
        text: row.get("text")?,
        is_open: row.get("is_open")?,
        created_at: row.time("created_at")?,
    })
}
