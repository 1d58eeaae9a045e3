//! The table `players`. The files beside this one have the tables that hang on it.

pub(super) mod accounts;
pub(super) mod admin;
pub(super) mod devices;
pub(crate) mod invites;
pub(super) mod relations;
#[cfg(test)]
mod tests;

use super::devices::NewToken;
use super::{Flags, Player, PlayerId, TokenHash};
use crate::db::{Arg, Db, Error, Row, Statement, Tx};

/// What [`player`] reads.
pub(super) const PLAYER: &str =
    "id, name, username, bot, deleted, moderator, banned, muted, name_locked";

/// With their first token, whose parameters come first: `$2` is the player.
pub(super) async fn insert_player(
    tx: &mut Tx,
    player: &Player,
    token: &NewToken,
) -> Result<(), Error> {
    let both = Statement::assembled(format!(
        "INSERT INTO players (id, name, name_key, bot) VALUES ($2, $5, $6, $7); {}",
        devices::INSERT_TOKEN
    ));
    let both = devices::bind_token(both, player.id, token).bind(&*player.name);
    tx.execute(both.bind(player.name.to_lowercase()).bind(player.bot))
        .await
}

/// False if the name is locked.
pub(super) async fn rename(tx: &mut Tx, id: PlayerId, name: &str) -> Result<bool, Error> {
    let set = Statement::new(
        "UPDATE players SET name = $2, name_key = $3 WHERE id = $1 AND NOT deleted AND NOT name_locked
         RETURNING id",
    );
    tx.finds(set.bind(id).bind(name).bind(name.to_lowercase()))
        .await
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
        "UPDATE players SET name = '', name_key = '', username = NULL, username_key = NULL, deleted = TRUE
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

pub(super) async fn lock_active(tx: &mut Tx, ids: &[PlayerId]) -> Result<Vec<PlayerId>, Error> {
    let lock = Statement::new(
        "SELECT id FROM players WHERE id IN ($1) AND NOT deleted AND NOT banned ORDER BY id FOR UPDATE",
    );
    tx.fetch_as(lock.bind(ids), |row| row.get("id").map(PlayerId))
        .await
}

pub(super) async fn players(db: &Db, ids: &[PlayerId]) -> Result<Vec<Player>, Error> {
    let find = Statement::assembled(format!("SELECT {PLAYER} FROM players WHERE id IN ($1)"));
    db.read(find.bind(ids)).await?.iter().map(player).collect()
}

pub(super) fn player(row: &Row) -> Result<Player, Error> {
    Ok(Player {
        id: PlayerId(row.get("id")?),
        name: row.get("name")?,
        username: row.get("username")?,
        bot: row.get("bot")?,
        deleted: row.get("deleted")?,
        flags: Flags {
            moderator: row.get("moderator")?,
            banned: row.get("banned")?,
            muted: row.get("muted")?,
            name_locked: row.get("name_locked")?,
        },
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
