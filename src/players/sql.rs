//! The tables `players` and `tokens`.

use std::collections::HashSet;

use super::{Player, PlayerId, TokenHash};
use crate::db::{Arg, Database, Db, Error, OpenError, Row, Statement, Tx};

pub(super) async fn insert_player(tx: &mut Tx, player: &Player) -> Result<(), Error> {
    let insert = Statement::new("INSERT INTO players (id, name, bot) VALUES ($1, $2, $3)");
    tx.execute(insert.bind(player.id).bind(&*player.name).bind(player.bot))
        .await
}

pub(super) async fn insert_token(
    tx: &mut Tx,
    player: PlayerId,
    token: TokenHash,
) -> Result<(), Error> {
    let insert = Statement::new("INSERT INTO tokens (hash, player) VALUES ($1, $2)");
    tx.execute(insert.bind(token).bind(player)).await
}

pub(super) async fn delete_token(tx: &mut Tx, token: TokenHash) -> Result<(), Error> {
    tx.execute(Statement::new("DELETE FROM tokens WHERE hash = $1").bind(token))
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

/// Blanks the name and deletes every token, which it returns. The row stays for their games.
pub(super) async fn delete_player(tx: &mut Tx, id: PlayerId) -> Result<Vec<TokenHash>, Error> {
    let blank = Statement::new("UPDATE players SET name = '', deleted = TRUE WHERE id = $1");
    tx.execute(blank.bind(id)).await?;
    let revoke = Statement::new("DELETE FROM tokens WHERE player = $1 RETURNING hash");
    tx.fetch(revoke.bind(id)).await?.iter().map(token).collect()
}

pub(super) async fn lock(tx: &mut Tx, id: PlayerId) -> Result<bool, Error> {
    let lock = Statement::new("SELECT id FROM players WHERE id = $1 AND NOT deleted FOR UPDATE");
    Ok(!tx.fetch(lock.bind(id)).await?.is_empty())
}

pub(super) async fn token_holder(db: &Db, token: TokenHash) -> Result<Option<Player>, Error> {
    let find = Statement::new(
        "SELECT id, name, bot, deleted FROM tokens JOIN players ON id = player
         WHERE hash = $1 AND NOT deleted",
    );
    db.read(find.bind(token))
        .await?
        .first()
        .map(player)
        .transpose()
}

pub(super) async fn revoked_among(
    db: &Db,
    mut tokens: Vec<TokenHash>,
) -> Result<Vec<TokenHash>, Error> {
    let hashes = Arg::BytesList(tokens.iter().map(|token| token.0.to_vec()).collect());
    let find = Statement::new("SELECT hash FROM tokens WHERE hash IN ($1)").bind(hashes);
    let valid: HashSet<_> = db
        .read(find)
        .await?
        .iter()
        .map(token)
        .collect::<Result<_, _>>()?;
    tokens.retain(|token| !valid.contains(token));
    Ok(tokens)
}

pub(super) async fn players(db: &Db, ids: &[PlayerId]) -> Result<Vec<Player>, Error> {
    let find = Statement::new("SELECT id, name, bot, deleted FROM players WHERE id IN ($1)");
    let ids = Arg::UuidList(ids.iter().map(|id| id.0).collect());
    db.read(find.bind(ids)).await?.iter().map(player).collect()
}

fn player(row: &Row) -> Result<Player, Error> {
    Ok(Player {
        id: PlayerId(row.get("id")?),
        name: row.get("name")?,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::testing::{TestDb, statements_of};
    use crate::random;

    #[tokio::test]
    async fn a_revoked_token_is_told_from_a_good_one() {
        let (test, tokens) = (TestDb::new().await, ["good", "revoked"].map(TokenHash::of));
        let revoke_one = async |tx: &mut Tx| {
            for token in tokens {
                insert_token(tx, PlayerId(random::id()), token).await?;
            }
            delete_token(tx, tokens[1]).await
        };
        test.db.transaction(revoke_one).await.unwrap();
        assert!(revoked_among(&test.db, tokens.into()).await.unwrap() == tokens[1..]);
        test.end().await;
    }

    #[tokio::test]
    async fn every_statement_uses_an_index() {
        let test = TestDb::new().await;
        let (id, token) = (PlayerId(random::id()), TokenHash::of("token"));
        let changes = async |tx: &mut Tx| {
            lock(tx, id).await?;
            rename(tx, id, "Name").await?;
            delete_token(tx, token).await?;
            delete_player(tx, id).await
        };
        let statements = statements_of(async {
            test.db.transaction(changes).await.unwrap();
            token_holder(&test.db, token).await.unwrap();
            revoked_among(&test.db, vec![token]).await.unwrap();
            players(&test.db, &[id]).await.unwrap();
        });
        assert_eq!(test.assert_no_scans(&statements.await).await, 8);
        test.end().await;
    }
}
