//! Committing many writes at once.

use std::sync::{Arc, LazyLock};

use sqlx::{AssertSqlSafe, SqlSafeStr, SqlStr};
use tokio::sync::oneshot;

use super::sql::{Connection, Row, Statement};
use super::{Error, Hold};
use crate::game::Now;

pub(super) const LARGEST_BATCH: usize = 1024;

// In both inserts a row whose epoch is out of date gets no game, and so breaks NOT NULL.
// OR ROLLBACK spares SQLite from copying each page to a temporary file, to undo one statement alone.

/// SQLite can't bind an array, so there is a statement for 1, 2, 4… rows, and spare rows are null.
static APPEND_SQLITE: LazyLock<Vec<SqlStr>> = LazyLock::new(|| {
    let statement = |power: u32| {
        let rows = vec!["(?,?,?,?,?,?)"; 1 << power].join(",");
        let sql = format!(
            "INSERT OR ROLLBACK INTO journal (game, seq, wall, tick, events)
             SELECT (SELECT number FROM games WHERE number = column1 AND epoch = column2),
                 column3, column4, column5, column6
             FROM (VALUES {rows}) WHERE column1 IS NOT NULL"
        );
        AssertSqlSafe(Arc::<str>::from(sql)).into_sql_str()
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

/// One caller's write, stored all or nothing.
pub(super) struct Job {
    pub(super) row: Option<LogRow>,
    pub(super) statements: Vec<Statement>,
    pub(super) reply: oneshot::Sender<Result<Vec<Row>, Error>>,
}

#[derive(Clone)]
pub(super) struct LogRow {
    pub(super) hold: Hold,
    pub(super) seq: u32,
    pub(super) at: Now,
    pub(super) events: String,
}

/// Gives the rows of each job's last statement. After an error a transaction may still be open.
pub(super) async fn commit(
    connection: &mut Connection,
    jobs: &[Job],
) -> sqlx::Result<Vec<Vec<Row>>> {
    let rows: Vec<&LogRow> = jobs.iter().filter_map(|job| job.row.as_ref()).collect();
    let others: usize = jobs.iter().map(|job| job.statements.len()).sum();
    let is_one_statement = usize::from(!rows.is_empty()) + others == 1;
    if !is_one_statement {
        connection.begin().await?;
    }
    if !rows.is_empty() {
        append(connection, &rows).await?;
    }
    let mut answers = Vec::with_capacity(jobs.len());
    for job in jobs {
        let mut last = Vec::new();
        for statement in &job.statements {
            last = connection.fetch(statement).await?;
        }
        answers.push(last);
    }
    if !is_one_statement {
        connection.fetch(&Statement::new("COMMIT")).await?;
    }
    Ok(answers)
}

/// `places` is a power of two.
pub(super) fn append_sqlite(places: usize) -> &'static SqlStr {
    &APPEND_SQLITE[places.ilog2() as usize]
}

async fn append(connection: &mut Connection, rows: &[&LogRow]) -> sqlx::Result<()> {
    match connection {
        Connection::Sqlite(sqlite) => {
            let places = rows.len().next_power_of_two();
            let mut query = sqlx::query(append_sqlite(places).clone());
            for row in (0..places).map(|place| rows.get(place)) {
                query = query
                    .bind(row.map(|row| row.hold.number))
                    .bind(row.map(|row| row.hold.epoch))
                    .bind(row.map(|row| row.seq))
                    .bind(row.map(|row| row.at.wall.0))
                    .bind(row.map(|row| row.at.tick.0))
                    .bind(row.map(|row| row.events.as_str()));
            }
            query.execute(sqlite).await?;
        }
        Connection::Postgres(postgres) => {
            let column = |of: fn(&LogRow) -> i64| rows.iter().map(|r| of(r)).collect::<Vec<_>>();
            let events: Vec<&str> = rows.iter().map(|row| row.events.as_str()).collect();
            sqlx::query(APPEND_POSTGRES)
                .bind(column(|row| row.hold.number))
                .bind(column(|row| row.hold.epoch))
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
