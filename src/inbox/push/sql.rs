//! The tables `push_subscriptions` and `push_key`.

use super::subscription::Subscription;
use super::wording::Language;
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::players::{PlayerId, SignedIn, TokenHash};

/// A browser has one endpoint, whoever signs in there. So it passes to the token that sent it last.
pub(super) async fn insert(tx: &mut Tx, me: &SignedIn, new: &Subscription) -> Result<(), Error> {
    let insert = Statement::new(
        "DELETE FROM push_subscriptions WHERE token = $1;
         DELETE FROM push_subscriptions WHERE endpoint = $2;
         INSERT INTO push_subscriptions (token, endpoint, player, public_key, auth, language, origin)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
    )
    .bind(me.token)
    .bind(new.endpoint.as_str())
    .bind(me.player.id)
    .bind(Arg::Bytes(new.public_key.clone()))
    .bind(Arg::Bytes(new.auth.into()))
    .bind(new.language.code())
    .bind(Arg::Text(new.origin.clone()));
    tx.execute(insert).await
}

pub(super) async fn delete_by_token(tx: &mut Tx, token: TokenHash) -> Result<(), Error> {
    let delete = Statement::new("DELETE FROM push_subscriptions WHERE token = $1");
    tx.execute(delete.bind(token)).await
}

pub(super) async fn delete_by_endpoint(tx: &mut Tx, endpoint: &str) -> Result<(), Error> {
    let delete = Statement::new("DELETE FROM push_subscriptions WHERE endpoint = $1");
    tx.execute(delete.bind(endpoint)).await
}

pub(super) fn erase(player: PlayerId) -> Statement {
    Statement::new("DELETE FROM push_subscriptions WHERE player = $1").bind(player)
}

pub(super) async fn subscribed_among(
    db: &Db,
    players: &[PlayerId],
) -> Result<Vec<PlayerId>, Error> {
    let find =
        Statement::new("SELECT DISTINCT player FROM push_subscriptions WHERE player IN ($1)");
    db.read_as(find.bind(players), |row| row.get("player").map(PlayerId))
        .await
}

/// Those of the 20 devices that were used last, which bounds the calls that one move can cause.
pub(super) async fn subscriptions(db: &Db, player: PlayerId) -> Result<Vec<Subscription>, Error> {
    let find = Statement::new(
        "SELECT endpoint, public_key, auth, language, origin
         FROM push_subscriptions JOIN tokens ON hash = token WHERE push_subscriptions.player = $1
         ORDER BY used_at DESC NULLS LAST LIMIT 20",
    );
    let subscription = |row: &Row| {
        let (endpoint, auth): (&str, &[u8]) = (row.get("endpoint")?, row.get("auth")?);
        Ok(Subscription {
            endpoint: endpoint.parse().map_err(Error::unreadable)?,
            public_key: row.get("public_key")?,
            auth: auth.try_into().map_err(Error::unreadable)?,
            language: Language::from_code(row.get("language")?),
            origin: row.get("origin")?,
        })
    };
    let rows = db.read(find.bind(player)).await?;
    rows.iter().map(subscription).collect()
}

/// The stored key, which is `new` if there was none.
pub(super) async fn key_or_insert(tx: &mut Tx, new: &[u8]) -> Result<Vec<u8>, Error> {
    let both = Statement::new(
        "INSERT INTO push_key (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING;
         SELECT secret FROM push_key WHERE id = 1",
    );
    let row = tx.fetch_one(both.bind(Arg::Bytes(new.into()))).await?;
    row.get("secret")
}
