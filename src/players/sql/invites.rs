//! The invites by which a newcomer gets into a closed server.

use crate::clock::{DAY, Timestamp};
use crate::code::Code;
use crate::db::{Arg, Db, Error, Row, Statement, Tx};

pub(crate) struct Invite {
    pub(crate) code: Code,
    pub(crate) uses_left: u32,
    pub(crate) expires_at: Timestamp,
}

/// It also clears away those that are of no more use.
pub(crate) async fn create(tx: &mut Tx, uses: u32, days: u32) -> Result<Invite, Error> {
    let now = Timestamp::now();
    let (code, expires_at) = (Code::new(rand::random()), now + DAY * days);
    let insert = Statement::new(
        "DELETE FROM invites WHERE expires_at <= $1 OR uses_left = 0;
         INSERT INTO invites (code, uses_left, expires_at) VALUES ($2, $3, $4)",
    );
    tx.execute(
        insert
            .bind(now)
            .bind(Arg::word(code))
            .bind(uses)
            .bind(expires_at),
    )
    .await?;
    Ok(Invite {
        code,
        uses_left: uses,
        expires_at,
    })
}

/// Those that still work, the longest lasting first.
pub(crate) async fn list(db: &Db) -> Result<Vec<Invite>, Error> {
    let find = Statement::new(
        "SELECT code, uses_left, expires_at FROM invites WHERE uses_left > 0 AND expires_at > $1
         ORDER BY expires_at DESC, code",
    );
    let invite = |row: &Row| {
        Ok(Invite {
            code: row.word("code")?,
            uses_left: row.count("uses_left")?,
            expires_at: row.time("expires_at")?,
        })
    };
    db.read_as(find.bind(Timestamp::now()), invite).await
}

/// False if there is none with this code.
pub(crate) async fn revoke(tx: &mut Tx, code: Code) -> Result<bool, Error> {
    let delete = Statement::new("DELETE FROM invites WHERE code = $1 RETURNING code");
    tx.finds(delete.bind(Arg::word(code))).await
}

/// Takes one use. False if the invite is unknown, spent or past its date.
pub(in crate::players) async fn spend(tx: &mut Tx, code: &str) -> Result<bool, Error> {
    let Ok(code) = code.parse::<Code>() else {
        return Ok(false);
    };
    let spend = Statement::new(
        "UPDATE invites SET uses_left = uses_left - 1
         WHERE code = $1 AND uses_left > 0 AND expires_at > $2 RETURNING code",
    );
    tx.finds(spend.bind(Arg::word(code)).bind(Timestamp::now()))
        .await
}
