//! Adding rows to the logs of many games in one statement.

use std::sync::{Arc, LazyLock};

use sqlx::{AssertSqlSafe, SqlSafeStr, SqlStr, error::ErrorKind};

use super::Error;
use super::sql::{Connection, Statement};
use crate::clock::Now;

pub(super) const LARGEST_BATCH: usize = 1024;

/// A database that has room for this much more takes moves for a good while.
const PROBE_BYTES: usize = 256 * 1024;

// In both inserts a row whose epoch is out of date gets no game, and so breaks NOT NULL.
// OR ROLLBACK spares SQLite from copying each page to a temporary file, to undo one statement alone.

/// SQLite can't bind an array, so there is a statement for 1, 2, 4… rows, and spare rows are null.
/// Each comes in two forms: one that commits, and one that stays open.
static APPEND_SQLITE: LazyLock<Vec<[SqlStr; 2]>> = LazyLock::new(|| {
    let statement = |power: u32| {
        let rows = vec!["(?,?,?,?,?,?)"; 1 << power].join(",");
        let insert = format!(
            "INSERT OR ROLLBACK INTO journal (game, seq, wall, tick, events)
             SELECT (SELECT number FROM games WHERE number = column1 AND epoch = column2),
                 column3, column4, column5, column6
             FROM (VALUES {rows}) WHERE column1 IS NOT NULL"
        );
        let staying_open = format!("BEGIN IMMEDIATE; {insert}; SAVEPOINT lent");
        [insert, staying_open].map(|sql| AssertSqlSafe(Arc::<str>::from(sql)).into_sql_str())
    };
    (0..=LARGEST_BATCH.ilog2()).map(statement).collect()
});

/// Merely reading the epoch would fence nothing: the lock makes a claim wait for this commit, and
/// this statement wait for a claim.
const APPEND_POSTGRES: &str = "
    INSERT INTO log (game, seq, wall, tick, events)
    SELECT (SELECT number FROM games WHERE number = new.game AND epoch = new.epoch FOR SHARE),
        seq, wall, tick, events
    FROM UNNEST($1::BIGINT[], $2::BIGINT[], $3::BIGINT[], $4::BIGINT[], $5::BIGINT[], $6::TEXT[])
        AS new (game, epoch, seq, wall, tick, events)";

/// The right to write one game, until its epoch rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WriteToken {
    /// The key of the game's row.
    pub(crate) number: i64,
    pub(crate) epoch: i64,
}

#[derive(Clone)]
pub(crate) struct LogRow {
    pub(crate) token: WriteToken,
    pub(crate) seq: u32,
    pub(crate) at: Now,
    pub(crate) events: String,
}

/// Stores all the rows or none. `stay_open` is for SQLite, where it leaves them in an open transaction,
/// followed by the savepoint `lent`.
pub(super) async fn insert(
    connection: &mut Connection,
    rows: &[LogRow],
    stay_open: bool,
) -> Result<(), Error> {
    if rows.is_empty() && !stay_open {
        return Ok(());
    }
    execute(connection, rows, stay_open).await.map_err(|cause| {
        match cause.as_database_error().map(|cause| cause.kind()) {
            Some(ErrorKind::NotNullViolation) => Error::Fenced,
            _ => cause.into(),
        }
    })
}

/// Finds out whether moves can be stored, by committing a large row where they go, and removing it
/// again. No game has the number 0.
pub(super) async fn probe(connection: &mut Connection) -> Result<(), Error> {
    let table = match connection {
        Connection::Sqlite(_) => "journal",
        Connection::Postgres(_) => "log",
    };
    let insert = Statement::assembled(format!(
        "INSERT INTO {table} (game, seq, wall, tick, events) VALUES (0, $1, 0, 0, $2)"
    ));
    // Nodes may probe at the same time.
    let insert = insert.bind(rand::random::<i64>());
    connection
        .fetch(&insert.bind(" ".repeat(PROBE_BYTES)))
        .await?;
    let delete = Statement::assembled(format!("DELETE FROM {table} WHERE game = 0"));
    connection.fetch(&delete).await?;
    Ok(())
}

async fn execute(
    connection: &mut Connection,
    rows: &[LogRow],
    stay_open: bool,
) -> sqlx::Result<()> {
    match connection {
        Connection::Sqlite(sqlite) => {
            let places = rows.len().next_power_of_two();
            let forms = &APPEND_SQLITE[places.ilog2() as usize];
            let mut query = sqlx::query(forms[usize::from(stay_open)].clone());
            for row in (0..places).map(|place| rows.get(place)) {
                query = query
                    .bind(row.map(|row| row.token.number))
                    .bind(row.map(|row| row.token.epoch))
                    .bind(row.map(|row| row.seq))
                    .bind(row.map(|row| row.at.wall.0))
                    .bind(row.map(|row| row.at.tick.0))
                    .bind(row.map(|row| row.events.as_str()));
            }
            query.execute(sqlite).await?;
        }
        Connection::Postgres(postgres) => {
            let column = |of: fn(&LogRow) -> i64| rows.iter().map(of).collect::<Vec<_>>();
            let events: Vec<&str> = rows.iter().map(|row| row.events.as_str()).collect();
            sqlx::query(APPEND_POSTGRES)
                .bind(column(|row| row.token.number))
                .bind(column(|row| row.token.epoch))
                .bind(column(|row| row.seq.into()))
                .bind(column(|row| row.at.wall.0))
                .bind(column(|row| row.at.tick.0))
                .bind(events)
                .execute(postgres)
                .await?;
        }
    }
    Ok(())
}
