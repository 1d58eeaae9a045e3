//! What moderators and the operator can do to a player. It needs only the database, since the operator's
//! commands run beside the server.

use super::credentials::{RecoveryHash, Username};
use super::sql::{self, accounts};
use super::{Error, PersonalData, Player, PlayerId, Refusal, TokenHash};
use crate::db::{self, Db, Tx};

pub(crate) use super::cache::LIFETIME as UNTIL_SERVERS_NOTICE;
pub(crate) use super::sql::admin::{MOST_FOUND, blank_name, search, store};

/// By id or username. The two can't be confused, since an id is longer.
pub(crate) async fn find(db: &Db, text: &str) -> Result<Player, Error> {
    let found = match (text.trim().parse().map(PlayerId), Username::typed(text)) {
        (Ok(id), _) => sql::players(db, &[id]).await?.pop(),
        (_, Some(username)) => accounts::find(db, &username)
            .await?
            .map(|account| account.player),
        _ => None,
    };
    Ok(found
        .filter(|player| !player.deleted)
        .ok_or(Refusal::NoSuchPlayer)?)
}

/// Keeps other transactions about this player waiting until `tx` ends.
pub(crate) async fn lock(tx: &mut Tx, id: PlayerId) -> Result<Player, Error> {
    Ok(sql::admin::lock(tx, id)
        .await?
        .ok_or(Refusal::NoSuchPlayer)?)
}

/// The old code ends, and the password stays. `None` for a guest.
pub(crate) async fn new_recovery_code(tx: &mut Tx, id: PlayerId) -> Result<Option<String>, Error> {
    let Some(mut credentials) = accounts::lock_credentials(tx, id).await? else {
        return Ok(None);
    };
    let code;
    (code, credentials.recovery) = RecoveryHash::new_code()?;
    accounts::set_credentials(tx, id, &credentials).await?;
    Ok(Some(code))
}

/// Erases all that is kept of the player but their row, which their games need. Gives their tokens.
pub(crate) async fn erase(
    tx: &mut Tx,
    id: PlayerId,
    kept: &[PersonalData],
) -> Result<Vec<TokenHash>, db::Error> {
    // This locks the player's row, so it goes first.
    let tokens = sql::delete_player(tx, id).await?;
    let statements: Vec<_> = kept
        .iter()
        .filter_map(|data| Some(data.erase?(id)))
        .collect();
    for statement in statements {
        tx.execute(statement).await?;
    }
    Ok(tokens)
}

/// For a player who has no games.
pub(crate) async fn remove(
    tx: &mut Tx,
    id: PlayerId,
    kept: &[PersonalData],
) -> Result<(), db::Error> {
    erase(tx, id, kept).await?;
    tx.execute(sql::admin::removal(id)).await
}
