//! The tables `tokens` and `device_links`.

use std::collections::HashSet;

use super::{PLAYER, player, token};
use crate::clock::Timestamp;
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::players::devices::NewToken;
use crate::players::{Player, PlayerId, TokenHash};

pub(in crate::players) struct Device {
    pub(in crate::players) token: TokenHash,
    pub(in crate::players) label: String,
    pub(in crate::players) created_at: Option<Timestamp>,
    pub(in crate::players) used_at: Option<Timestamp>,
}

pub(super) const INSERT_TOKEN: &str =
    "INSERT INTO tokens (hash, player, label, created_at, used_at) VALUES ($1, $2, $3, $4, $4)";

pub(super) fn bind_token(insert: Statement, player: PlayerId, token: &NewToken) -> Statement {
    let insert = insert.bind(token.hash).bind(player).bind(&*token.label.0);
    insert.bind(Timestamp::now())
}

pub(in crate::players) async fn insert_token(
    tx: &mut Tx,
    player: PlayerId,
    token: &NewToken,
) -> Result<(), Error> {
    tx.execute(bind_token(Statement::new(INSERT_TOKEN), player, token))
        .await
}

pub(in crate::players) async fn exists(tx: &mut Tx, token: TokenHash) -> Result<bool, Error> {
    let find = Statement::new("SELECT hash FROM tokens WHERE hash = $1");
    Ok(!tx.fetch(find.bind(token)).await?.is_empty())
}

pub(in crate::players) async fn note_use(
    tx: &mut Tx,
    token: TokenHash,
    at: Timestamp,
) -> Result<(), Error> {
    let note = Statement::new("UPDATE tokens SET used_at = $2 WHERE hash = $1");
    tx.execute(note.bind(token).bind(at.0)).await
}

/// False if the player has no such token.
pub(in crate::players) async fn delete_token(
    tx: &mut Tx,
    player: PlayerId,
    token: TokenHash,
) -> Result<bool, Error> {
    let delete =
        Statement::new("DELETE FROM tokens WHERE hash = $1 AND player = $2 RETURNING hash");
    Ok(!tx.fetch(delete.bind(token).bind(player)).await?.is_empty())
}

/// Returns those that it deletes. The links of `kept` go too, since each would give a token.
pub(in crate::players) async fn delete_other_tokens(
    tx: &mut Tx,
    player: PlayerId,
    kept: TokenHash,
) -> Result<Vec<TokenHash>, Error> {
    let delete = Statement::new(
        "DELETE FROM device_links WHERE token = $1;
         DELETE FROM tokens WHERE hash <> $1 AND player = $2 RETURNING hash",
    );
    let rows = tx.fetch(delete.bind(kept).bind(player)).await?;
    rows.iter().map(token).collect()
}

/// With the token's last use, as far as it is stored.
pub(in crate::players) async fn token_holder(
    db: &Db,
    token: TokenHash,
) -> Result<Option<(Player, Option<Timestamp>)>, Error> {
    let find = Statement::assembled(format!(
        "SELECT {PLAYER}, used_at FROM tokens JOIN players ON id = player
         WHERE hash = $1 AND NOT deleted"
    ));
    let rows = db.read(find.bind(token)).await?;
    let holder = |row| Ok((player(row)?, time(row, "used_at")?));
    rows.first().map(holder).transpose()
}

pub(in crate::players) async fn tokens_of(
    db: &Db,
    player: PlayerId,
) -> Result<Vec<TokenHash>, Error> {
    let find = Statement::new("SELECT hash FROM tokens WHERE player = $1");
    db.read_as(find.bind(player), token).await
}

pub(in crate::players) async fn used_since(
    db: &Db,
    player: PlayerId,
    since: Timestamp,
) -> Result<bool, Error> {
    let find =
        Statement::new("SELECT hash FROM tokens WHERE player = $1 AND used_at >= $2 LIMIT 1");
    Ok(!db.read(find.bind(player).bind(since)).await?.is_empty())
}

/// The 200 that were used last.
pub(in crate::players) async fn list(db: &Db, player: PlayerId) -> Result<Vec<Device>, Error> {
    let find = Statement::new(
        "SELECT hash, label, created_at, used_at FROM tokens WHERE player = $1
         ORDER BY used_at DESC NULLS LAST, hash LIMIT 200",
    );
    let device = |row| {
        Ok(Device {
            token: token(row)?,
            label: row.get("label")?,
            created_at: time(row, "created_at")?,
            used_at: time(row, "used_at")?,
        })
    };
    db.read(find.bind(player))
        .await?
        .iter()
        .map(device)
        .collect()
}

/// Those of banned players too.
pub(in crate::players) async fn revoked_among(
    db: &Db,
    mut tokens: Vec<TokenHash>,
) -> Result<Vec<TokenHash>, Error> {
    let hashes = Arg::BytesList(tokens.iter().map(|token| token.0.to_vec()).collect());
    let find = Statement::new(
        "SELECT hash FROM tokens JOIN players ON id = player WHERE hash IN ($1) AND NOT banned",
    )
    .bind(hashes);
    let rows = db.read(find).await?;
    let valid: HashSet<_> = rows.iter().map(token).collect::<Result<_, _>>()?;
    tokens.retain(|token| !valid.contains(token));
    Ok(tokens)
}

/// It also clears away some links that have expired, more than it adds.
pub(in crate::players) async fn insert_link(
    tx: &mut Tx,
    link: TokenHash,
    made_by: TokenHash,
    now: Timestamp,
    expires_at: Timestamp,
) -> Result<(), Error> {
    let clear = Statement::new(
        "DELETE FROM device_links WHERE hash IN (
             SELECT hash FROM device_links WHERE expires_at <= $1
             ORDER BY expires_at LIMIT 10 FOR UPDATE SKIP LOCKED)",
    );
    tx.execute(clear.bind(now.0)).await?;
    let insert =
        Statement::new("INSERT INTO device_links (hash, token, expires_at) VALUES ($1, $2, $3)");
    tx.execute(insert.bind(link).bind(made_by).bind(expires_at.0))
        .await
}

pub(in crate::players) async fn link_owner(
    db: &Db,
    link: TokenHash,
    now: Timestamp,
) -> Result<Option<Player>, Error> {
    let find = Statement::assembled(format!(
        "SELECT {PLAYER} FROM device_links JOIN tokens ON tokens.hash = token JOIN players ON id = player
         WHERE device_links.hash = $1 AND expires_at > $2"
    ));
    let rows = db.read(find.bind(link).bind(now.0)).await?;
    rows.first().map(player).transpose()
}

/// False if it is gone already.
pub(in crate::players) async fn delete_link(tx: &mut Tx, link: TokenHash) -> Result<bool, Error> {
    let delete = Statement::new("DELETE FROM device_links WHERE hash = $1 RETURNING hash");
    Ok(!tx.fetch(delete.bind(link)).await?.is_empty())
}

fn time(row: &Row, column: &str) -> Result<Option<Timestamp>, Error> {
    Ok(row.get::<Option<i64>>(column)?.map(Timestamp))
}
