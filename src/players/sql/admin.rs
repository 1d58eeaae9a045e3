//! What moderators and the operator find and change in the table `players`.

use uuid::Uuid;

use super::{PLAYER, player};
use crate::db::{Arg, Database, Db, Error, OpenError, Statement, Tx};
use crate::players::{Flags, Player, PlayerId};

/// A search finds this many by name and as many by username; a longer beginning finds the rest.
pub(crate) const MOST_FOUND: usize = 1000;

/// Guests too, newest first. `text` is an id, or begins a name or a username in any letter case.
pub(crate) async fn search(
    db: &Db,
    text: &str,
    before: Uuid,
    rows: u32,
) -> Result<Vec<Player>, Error> {
    let from = text.trim().to_lowercase().replace(char::is_control, " ");
    let by = |key: &str| {
        // With the upper bound inside the limit, PostgreSQL would sort every match.
        let inside = if db.is_postgres() {
            String::new()
        } else {
            format!("AND {key} < $3")
        };
        format!(
            "SELECT id FROM (SELECT id, {key} FROM players WHERE {key} >= $2 {inside} ORDER BY {key} LIMIT {MOST_FOUND}) nearest
             WHERE {key} < $3"
        )
    };
    let among = match from.as_str() {
        "" => "SELECT id FROM players WHERE NOT deleted".to_owned(),
        _ => format!(
            "{} UNION {} UNION SELECT id FROM players WHERE id = $4",
            by("name_key"),
            by("username_key")
        ),
    };
    let find = Statement::assembled(format!(
        "SELECT {PLAYER} FROM players WHERE NOT deleted AND id IN (
             SELECT id FROM ({among}) found WHERE id < $1 AND id > $5 ORDER BY id DESC LIMIT {rows})
         ORDER BY id DESC"
    ));
    let (until, id) = (
        format!("{from}{}", char::MAX),
        from.parse().unwrap_or(Uuid::nil()),
    );
    let find = find.bind(before).bind(from).bind(until).bind(id);
    db.read_as(find.bind(PlayerId::LAST_COMPUTER), player).await
}

pub(in crate::players) async fn lock(tx: &mut Tx, id: PlayerId) -> Result<Option<Player>, Error> {
    let lock = format!("SELECT {PLAYER} FROM players WHERE id = $1 AND NOT deleted FOR UPDATE");
    Ok(tx
        .fetch_as(Statement::assembled(lock).bind(id), player)
        .await?
        .pop())
}

/// Stores the name, username and flags of a player who is locked.
pub(crate) async fn store(tx: &mut Tx, player: &Player) -> Result<(), Error> {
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
    let update = update.bind(Arg::Text(player.username.clone()));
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

pub(in crate::players) fn removal(id: PlayerId) -> Statement {
    Statement::new("DELETE FROM players WHERE id = $1").bind(id)
}
