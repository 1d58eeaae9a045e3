//! The table `players`. The files beside this one have the tables that hang on it.

pub(super) mod accounts;
pub(super) mod devices;
pub(super) mod relations;
#[cfg(test)]
mod tests;

use super::{Player, PlayerId, TokenHash};
use crate::db::{Arg, Database, Db, Error, OpenError, Row, Statement, Tx};

/// What [`player`] reads.
const PLAYER: &str = "id, name, username, bot, deleted";

pub(super) async fn insert_player(tx: &mut Tx, player: &Player) -> Result<(), Error> {
    let insert = Statement::new("INSERT INTO players (id, name, bot) VALUES ($1, $2, $3)");
    tx.execute(insert.bind(player.id).bind(&*player.name).bind(player.bot))
        .await
}

pub(super) async fn rename(tx: &mut Tx, id: PlayerId, name: &str) -> Result<(), Error> {
    tx.execute(set_name(id, name)).await
}

/// False if there is no such player.
pub(super) async fn blank_name(database: &Database, id: PlayerId) -> Result<bool, OpenError> {
    Ok(!database.run_once(set_name(id, "")).await?.is_empty())
}

fn set_name(id: PlayerId, name: &str) -> Statement {
    let sql = "UPDATE players SET name = $2 WHERE id = $1 AND NOT deleted RETURNING id";
    Statement::new(sql).bind(id).bind(name)
}

/// Returns the tokens that it deletes. The player's row stays for their games.
pub(super) async fn delete_player(tx: &mut Tx, id: PlayerId) -> Result<Vec<TokenHash>, Error> {
    lock(tx, id).await?;
    // In a fixed order, or two who follow each other could deadlock by leaving together.
    let shared = Statement::new(
        "SELECT kind FROM relations WHERE player = $1 OR other = $1
         ORDER BY player, kind, other FOR UPDATE",
    );
    tx.execute(shared.bind(id)).await?;
    let delete = Statement::new(
        "UPDATE players SET name = '', username = NULL, username_key = NULL, deleted = TRUE
         WHERE id = $1;
         DELETE FROM credentials WHERE player = $1;
         DELETE FROM relations WHERE player = $1;
         DELETE FROM relations WHERE other = $1;
         DELETE FROM tokens WHERE player = $1 RETURNING hash",
    );
    tx.fetch(delete.bind(id)).await?.iter().map(token).collect()
}

pub(super) async fn lock(tx: &mut Tx, id: PlayerId) -> Result<bool, Error> {
    let lock = Statement::new("SELECT id FROM players WHERE id = $1 AND NOT deleted FOR UPDATE");
    Ok(!tx.fetch(lock.bind(id)).await?.is_empty())
}

pub(super) async fn players(db: &Db, ids: &[PlayerId]) -> Result<Vec<Player>, Error> {
    let find = Statement::assembled(format!("SELECT {PLAYER} FROM players WHERE id IN ($1)"));
    db.read(find.bind(ids)).await?.iter().map(player).collect()
}

fn player(row: &Row) -> Result<Player, Error> {
    Ok(Player {
        id: PlayerId(row.get("id")?),
        name: row.get("name")?,
        username: row.get("username")?,
        bot: row.get("bot")?,
        deleted: row.get("deleted")?,
    })
}

fn token(row: &Row) -> Result<TokenHash, Error> {
    let bytes: &[u8] = row.get("hash")?;
    bytes.try_into().map(TokenHash).map_err(Error::unreadable)
}

impl From<TokenHash> for Arg {
    fn from(hash: TokenHash) -> Self {
        Self::Bytes(hash.0.to_vec())
    }
}

impl From<PlayerId> for Arg {
    fn from(id: PlayerId) -> Self {
        Some(id).into()
    }
}

impl From<Option<PlayerId>> for Arg {
    fn from(id: Option<PlayerId>) -> Self {
        Self::Uuid(id.map(|id| id.0))
    }
}

impl From<&[PlayerId]> for Arg {
    fn from(ids: &[PlayerId]) -> Self {
        Self::UuidList(ids.iter().map(|id| id.0).collect())
    }
}
