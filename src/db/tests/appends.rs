//! The batch of log rows, and SQLite's journal.

use crate::clock::{Now, Tick, Timestamp};
use crate::db::append::{self, LARGEST_BATCH};
use crate::db::testing::TestDb;
use crate::db::{Error, LogRow, Row, Statement, Tx, WriteToken, journal};
use crate::random;

/// So many rows for the log of a new game.
pub(super) async fn rows(test: &TestDb, count: usize) -> Vec<LogRow> {
    let insert = Statement::new(
        "INSERT INTO games (id, code, variant, is_public, host, status, listed_at, epoch)
         VALUES ($1, $2, '', TRUE, $1, 'playing', 0, 1) RETURNING number",
    );
    let id = random::id();
    let insert = insert
        .bind(crate::db::Arg::Uuid(Some(id)))
        .bind(id.to_string());
    let game = test
        .db
        .transaction(async |tx: &mut Tx| tx.fetch_one(insert).await)
        .await
        .unwrap();
    let number = game.get("number").unwrap();
    let row = |seq: u32| LogRow {
        token: WriteToken { number, epoch: 1 },
        seq,
        at: Now {
            wall: Timestamp(seq.into()),
            tick: Tick(7 * i64::from(seq)),
        },
        events: "move ".repeat(1 + seq as usize % 3),
    };
    (1..).take(count).map(row).collect()
}

/// Whether the game's log is just these rows.
async fn is_stored(test: &TestDb, token: WriteToken, rows: &[LogRow]) -> bool {
    let select = Statement::new("SELECT * FROM decisions WHERE game = $1 ORDER BY seq");
    let stored = test.db.read(select.bind(token.number)).await.unwrap();
    let columns = |row: &Row| {
        let [seq, wall, tick] = ["seq", "wall", "tick"].map(|name| row.get::<i64>(name).unwrap());
        (seq, wall, tick, row.get::<String>("events").unwrap())
    };
    let given = |row: &LogRow| {
        (
            row.seq.into(),
            row.at.wall.0,
            row.at.tick.0,
            row.events.clone(),
        )
    };
    stored.iter().map(columns).eq(rows.iter().map(given))
}

#[tokio::test]
async fn one_bad_row_fails_nobody_else_in_its_batch() {
    let test = TestDb::new().await;
    let (a, b) = (rows(&test, 1).await, rows(&test, 1).await);
    let mut stale = b[0].clone();
    stale.token.epoch = 0;
    // On this one thread all are queued before the writer runs.
    let results = tokio::join!(
        test.db.append(a[0].clone()),
        test.db.append(stale),
        test.db.append(b[0].clone()),
        test.db.transaction(async |tx| tx
            .execute(Statement::new("UPDATE uptime SET tick = 5"))
            .await),
    );
    assert_eq!(results, (Ok(()), Err(Error::Fenced), Ok(()), Ok(())));
    for rows in [a, b] {
        assert!(is_stored(&test, rows[0].token, &rows).await);
    }
    test.end().await;
}

#[tokio::test]
async fn a_batch_of_any_size_is_stored_whole_or_not_at_all() {
    let test = TestDb::new().await;
    let mut connection = test.database.connect().await.unwrap();
    for size in [1, 2, 3, 4, 5, 63, 513, LARGEST_BATCH] {
        let mut rows = rows(&test, size).await;
        let token = rows[0].token;

        rows[size - 1].token.epoch -= 1;
        assert_eq!(
            append::insert(&mut connection, &rows, false).await,
            Err(Error::Fenced)
        );
        assert!(is_stored(&test, token, &[]).await);

        rows[size - 1].token = token;
        append::insert(&mut connection, &rows, false).await.unwrap();
        assert!(is_stored(&test, token, &rows).await);
    }
    connection.close().await.unwrap();
    test.end().await;
}

#[tokio::test]
async fn a_filing_that_fails_leaves_the_journal_whole() {
    let test = TestDb::on(None).await;
    let mut connection = test.database.connect().await.unwrap();
    let clashing = "
        INSERT INTO log VALUES (2, 1, 0, 0, '[]');
        INSERT INTO journal VALUES (1, 1, 0, 0, '[]'), (2, 1, 0, 0, '[]'), (3, 1, 0, 0, '[]')";
    connection.run(clashing).await.unwrap();

    connection.run(journal::FILE).await.unwrap_err();

    let count = "SELECT (SELECT count(*) FROM log) AS filed, count(*) AS unfiled FROM journal";
    let rows = connection.fetch(&Statement::new(count)).await.unwrap();
    assert_eq!(
        (rows[0].get("filed"), rows[0].get("unfiled")),
        (Ok(1_i64), Ok(3_i64))
    );
}

#[tokio::test]
async fn logs_stay_whole_while_the_journal_is_filed() {
    let test = TestDb::new().await;
    let games = 200;
    let play = async |_| {
        let rows = rows(&test, journal::MOST_ROWS / games + 4).await;
        for row in &rows {
            test.db.append(row.clone()).await.unwrap();
        }
        rows
    };
    for rows in futures_util::future::join_all((0..games).map(play)).await {
        assert!(is_stored(&test, rows[0].token, &rows).await);
    }
    let unfiled = "SELECT (SELECT count(*) FROM decisions) - (SELECT count(*) FROM log) AS unfiled";
    let unfiled = test.db.read(Statement::new(unfiled)).await.unwrap();
    assert!(unfiled[0].get::<i64>("unfiled").unwrap() < (journal::MOST_ROWS + games) as i64);
    test.end().await;
}
