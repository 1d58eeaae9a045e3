//! Usernames, and the table `credentials`.

use super::{PLAYER, lock, player};
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::players::credentials::{PasswordHash, RecoveryHash, Username};
use crate::players::{Player, PlayerId};

pub(in crate::players) struct Account {
    pub(in crate::players) player: Player,
    pub(in crate::players) credentials: Credentials,
}

pub(in crate::players) struct Credentials {
    pub(in crate::players) password: PasswordHash,
    pub(in crate::players) recovery: RecoveryHash,
}

pub(in crate::players) enum Among {
    All,
    Only(Vec<PlayerId>),
    AllBut(Vec<PlayerId>),
}

/// False if the player has one already, and a conflict if another has this one.
pub(in crate::players) async fn set_username(
    tx: &mut Tx,
    id: PlayerId,
    username: &Username,
) -> Result<bool, Error> {
    let set = Statement::new(
        "UPDATE players SET username = $2, username_key = $3 WHERE id = $1 AND username IS NULL
         RETURNING id",
    );
    let set = set.bind(id).bind(&*username.0).bind(username.key());
    Ok(!tx.fetch(set).await?.is_empty())
}

pub(in crate::players) async fn set_credentials(
    tx: &mut Tx,
    id: PlayerId,
    Credentials { password, recovery }: &Credentials,
) -> Result<(), Error> {
    let set = Statement::new(
        "INSERT INTO credentials (player, password, recovery) VALUES ($1, $2, $3)
         ON CONFLICT (player) DO UPDATE SET password = $2, recovery = $3",
    );
    let recovery = Arg::Bytes(recovery.0.clone());
    tx.execute(set.bind(id).bind(&*password.0).bind(recovery))
        .await
}

/// Locks the player. `None` for a guest, or if they are deleted.
pub(in crate::players) async fn lock_credentials(
    tx: &mut Tx,
    id: PlayerId,
) -> Result<Option<Credentials>, Error> {
    lock(tx, id).await?;
    let find = Statement::new("SELECT password, recovery FROM credentials WHERE player = $1");
    let rows = tx.fetch(find.bind(id)).await?;
    rows.first().map(credentials).transpose()
}

pub(in crate::players) async fn find(
    db: &Db,
    username: &Username,
) -> Result<Option<Account>, Error> {
    let find = Statement::assembled(format!(
        "SELECT {PLAYER}, password, recovery FROM players JOIN credentials ON player = id
         WHERE username_key = $1"
    ));
    let account = |row| {
        Ok(Account {
            player: player(row)?,
            credentials: credentials(row)?,
        })
    };
    let rows = db.read(find.bind(username.key())).await?;
    rows.first().map(account).transpose()
}

/// `prefix` and `after` are in lower case.
pub(in crate::players) async fn search(
    db: &Db,
    prefix: &str,
    after: &str,
    bot: Option<bool>,
    among: Among,
    rows: u32,
) -> Result<Vec<Player>, Error> {
    let bot = match bot {
        None => "",
        Some(true) => "AND bot = TRUE",
        Some(false) => "AND bot = FALSE",
    };
    let (listed, ids) = match &among {
        Among::All => ("", None),
        Among::Only(ids) => ("AND id IN ($3)", Some(&ids[..])),
        Among::AllBut(ids) => ("AND NOT (id IN ($3))", Some(&ids[..])),
    };
    // Every character of a username lies between these two.
    let (from, until) = (format!("{after}!"), format!("{prefix}~"));
    let find = Statement::assembled(format!(
        "SELECT {PLAYER} FROM players WHERE username_key >= $1 AND username_key < $2 AND NOT banned {bot} {listed}
         ORDER BY username_key LIMIT {rows}"
    ));
    let find = find.bind(prefix.max(&from)).bind(until);
    let find = ids.into_iter().fold(find, Statement::bind);
    db.read(find).await?.iter().map(player).collect()
}

fn credentials(row: &Row) -> Result<Credentials, Error> {
    Ok(Credentials {
        password: PasswordHash(row.get("password")?),
        recovery: RecoveryHash(row.get("recovery")?),
    })
}
