//! The tables `chat` and `chat_mutes`.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{ChatLine, Said};
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::games::model::GameId;
use crate::http::Time;
use crate::players::PlayerId;

/// The number of the game's last line, and how many lines are this player's.
pub(super) async fn last_and_own(
    tx: &mut Tx,
    game: GameId,
    player: PlayerId,
) -> Result<(u32, u32), Error> {
    let count = Statement::new(
        "SELECT COALESCE(max(number), 0) AS latest, count(*) FILTER (WHERE player = $2) AS own
         FROM chat WHERE game = $1",
    );
    let row = tx.fetch_one(count.bind(game).bind(player)).await?;
    Ok((row.count("latest")?, row.count("own")?))
}

pub(super) async fn insert(tx: &mut Tx, player: PlayerId, said: &Said) -> Result<(), Error> {
    let insert = Statement::new(
        "INSERT INTO chat (game, number, player, side, text, said_at) VALUES ($1, $2, $3, $4, $5, $6)",
    );
    let insert = insert.bind(said.game).bind(said.number).bind(player);
    tx.execute(
        insert
            .bind(Arg::word(said.by))
            .bind(&*said.text)
            .bind(said.at),
    )
    .await
}

/// All that was said in a game, oldest first. The cap on lines bounds it.
pub(crate) async fn lines(db: &Db, game: GameId) -> Result<Vec<ChatLine>, Error> {
    let find = Statement::new(
        "SELECT number, side, text, said_at FROM chat WHERE game = $1 ORDER BY number",
    );
    let line = |row: &Row| {
        Ok(ChatLine {
            number: row.count("number")?,
            by: row.word("side")?,
            text: row.get("text")?,
            at: Time(row.time("said_at")?),
        })
    };
    db.read_as(find.bind(game), line).await
}

/// It has a row for each player who has turned off the game's chat.
pub(in crate::games) fn mutes(game: GameId) -> Statement {
    Statement::new("SELECT player FROM chat_mutes WHERE game = $1").bind(game)
}

pub(in crate::games) fn set_mute(game: GameId, player: PlayerId, is_muted: bool) -> Statement {
    let change = Statement::new(match is_muted {
        true => "INSERT INTO chat_mutes (game, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        false => "DELETE FROM chat_mutes WHERE game = $1 AND player = $2",
    });
    change.bind(game).bind(player)
}

pub(super) fn erase(player: PlayerId) -> Statement {
    Statement::new("DELETE FROM chat WHERE player = $1").bind(player)
}

pub(super) async fn export(db: &Db, player: PlayerId) -> Result<Value, Error> {
    let find = Statement::new(
        "SELECT game, text, said_at FROM chat WHERE player = $1 ORDER BY said_at, number",
    );
    let line = |row: &Row| {
        let (game, text) = (row.get::<Uuid>("game")?, row.get::<&str>("text")?);
        Ok(json!({"game_id": game, "text": text, "at": Time(row.time("said_at")?)}))
    };
    Ok(db.read_as(find.bind(player), line).await?.into())
}
