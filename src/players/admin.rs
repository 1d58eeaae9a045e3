//! What moderators and the operator can do to a player. It needs only the database, since the operator's
//! commands run beside the server.

use uuid::Uuid;

use super::credentials::{RecoveryHash, Username};
use super::sql::{self, PLAYER, accounts};
use super::{Error, Flags, PersonalData, Player, PlayerId, Refusal, TokenHash};
use crate::db::{self, Database, Db, OpenError, Statement, Tx};

pub(crate) use super::cache::LIFETIME as UNTIL_SERVERS_NOTICE;

/// A search finds this many by name and as many by username; a longer beginning finds the rest.
const MOST_FOUND: u32 = 1000;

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

/// Guests too, newest first. `text` is an id, or begins a name or a username in any letter case.
pub(crate) async fn search(
    db: &Db,
    text: &str,
    before: Uuid,
    rows: u32,
) -> Result<Vec<Player>, db::Error> {
    let from = text.trim().to_lowercase().replace(char::is_control, " ");
    // With the upper bound inside the limit, PostgreSQL would sort every match.
    let by = |key: &str| {
        format!(
            "SELECT * FROM (SELECT * FROM players WHERE {key} >= $2 ORDER BY {key} LIMIT {MOST_FOUND}) nearest
             WHERE {key} < $3"
        )
    };
    let matching = format!(
        "({} UNION {} UNION SELECT * FROM players WHERE id = $4) found",
        by("name_key"),
        by("username_key")
    );
    let among = if from.is_empty() {
        "players"
    } else {
        &matching
    };
    let find = Statement::assembled(format!(
        "SELECT {PLAYER} FROM {among} WHERE id < $1 AND id > $5 AND NOT deleted
         ORDER BY id DESC LIMIT {rows}"
    ));
    let (until, id) = (
        format!("{from}{}", char::MAX),
        from.parse().unwrap_or(Uuid::nil()),
    );
    let find = find.bind(before).bind(from).bind(until).bind(id);
    db.read_as(find.bind(PlayerId::LAST_COMPUTER), sql::player)
        .await
}

/// Keeps other transactions about this player waiting until `tx` ends.
pub(crate) async fn lock(tx: &mut Tx, id: PlayerId) -> Result<Player, Error> {
    let lock = format!("SELECT {PLAYER} FROM players WHERE id = $1 AND NOT deleted FOR UPDATE");
    let found = tx
        .fetch_as(Statement::assembled(lock).bind(id), sql::player)
        .await?;
    Ok(found.into_iter().next().ok_or(Refusal::NoSuchPlayer)?)
}

/// Stores the name, username and flags of a player who is locked.
pub(crate) async fn store(tx: &mut Tx, player: &Player) -> Result<(), db::Error> {
    let Flags {
        moderator,
        banned,
        muted,
        name_locked,
    } = player.flags;
    let update = Statement::new(
        "UPDATE players SET name = $2, name_key = $3, username = $4, username_key = lower($4),
             moderator = $5, banned = $6, muted = $7, name_locked = $8
         WHERE id = $1",
    );
    let update = update
        .bind(player.id)
        .bind(&*player.name)
        .bind(player.name.to_lowercase());
    let update = update.bind(db::Arg::Text(player.username.clone()));
    tx.execute(
        update
            .bind(moderator)
            .bind(banned)
            .bind(muted)
            .bind(name_locked),
    )
    .await
}

/// One statement, which a database of any release takes. False if there is no such player.
pub(crate) async fn blank_name(database: &Database, id: PlayerId) -> Result<bool, OpenError> {
    let blank =
        Statement::new("UPDATE players SET name = '' WHERE id = $1 AND NOT deleted RETURNING id");
    Ok(!database.run_once(blank.bind(id)).await?.is_empty())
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
    tx.execute(Statement::new("DELETE FROM players WHERE id = $1").bind(id))
        .await
}
