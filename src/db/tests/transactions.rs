//! All or nothing, and the kinds of error.

use std::{future::pending, time::Duration};

use futures_util::future::join_all;
use tokio::sync::oneshot;

use crate::db::testing::TestDb;
use crate::db::{Arg, Error, Statement, Tx};

async fn add_node(tx: &mut Tx, id: i64) -> Result<(), Error> {
    tx.execute(Statement::new("INSERT INTO nodes (id, generation) VALUES ($1, 99)").bind(id))
        .await
}

async fn nodes(test: &TestDb) -> Vec<i64> {
    let rows = test
        .db
        .read(Statement::new("SELECT id FROM nodes ORDER BY id"))
        .await;
    rows.unwrap()
        .iter()
        .map(|row| row.get("id").unwrap())
        .collect()
}

#[tokio::test]
async fn commits_are_synced_to_disk() {
    let test = TestDb::new().await;
    let setting = async |sql| {
        let reading = async |tx: &mut Tx| tx.fetch_one(Statement::new(sql)).await;
        test.db.transaction(reading).await.unwrap()
    };
    if test.db.is_sqlite() {
        assert_eq!(
            setting("PRAGMA synchronous").await.get("synchronous"),
            Ok(2_i64),
            "FULL"
        );
        assert_eq!(
            setting("PRAGMA journal_mode").await.get("journal_mode"),
            Ok("wal")
        );
    } else {
        assert_eq!(
            setting("SHOW synchronous_commit")
                .await
                .get("synchronous_commit"),
            Ok("on")
        );
    }
    test.end().await;
}

#[tokio::test]
async fn transactions_that_read_compute_and_write_at_once_lose_no_update() {
    let test = TestDb::new().await;
    let add_one = async |tx: &mut Tx| {
        let row = tx
            .fetch_one(Statement::new("SELECT tick FROM uptime FOR UPDATE"))
            .await?;
        let more = row.get::<i64>("tick")? + 1;
        tx.execute(Statement::new("UPDATE uptime SET tick = $1").bind(more))
            .await
            .map(|()| more)
    };
    let counts = join_all((0..20).map(|_| test.db.transaction(add_one))).await;
    let mut counts: Vec<_> = counts.into_iter().map(Result::unwrap).collect();
    counts.sort_unstable();
    assert_eq!(counts, Vec::from_iter(1..=20));
    test.end().await;
}

#[tokio::test]
async fn one_that_fails_stores_nothing_and_harms_no_other() {
    let test = TestDb::new().await;
    let own_error = Error::unreadable("on purpose");
    let gives_up = async |tx: &mut Tx| add_node(tx, 2).await.and(Err(own_error.clone()));
    let ignores_an_error = async |tx: &mut Tx| {
        add_node(tx, 3).await?;
        let _ = add_node(tx, 3).await;
        let _ = add_node(tx, 4).await;
        Ok::<_, Error>(())
    };
    let results = tokio::join!(
        test.db.transaction(async |tx| add_node(tx, 1).await),
        test.db.transaction(gives_up),
        test.db.transaction(ignores_an_error),
        test.db.transaction(async |tx| add_node(tx, 5).await),
    );
    assert_eq!(
        (results.0, results.1, results.3),
        (Ok(()), Err::<(), _>(own_error), Ok(()))
    );
    assert!(matches!(results.2, Err(Error::Conflict(_))));
    assert_eq!(nodes(&test).await, [1, 5]);
    test.end().await;
}

#[tokio::test]
async fn one_whose_caller_leaves_is_undone() {
    let test = TestDb::new().await;
    let (wrote, has_written) = oneshot::channel();
    let hangs = async |tx: &mut Tx| {
        add_node(tx, 1).await?;
        wrote.send(()).unwrap();
        pending::<Result<(), Error>>().await
    };
    tokio::select! {
        _ = test.db.transaction(hangs) => panic!("it ended"),
        _ = has_written => {}
    }
    test.db
        .transaction(async |tx| add_node(tx, 1).await)
        .await
        .unwrap();
    assert_eq!(nodes(&test).await, [1]);
    test.end().await;
}

#[tokio::test]
async fn a_mistake_in_sql_is_a_fault_of_that_call_and_no_outage() {
    let test = TestDb::new().await;
    for sql in [
        "SELECT nothing FROM nowhere",
        "INSERT INTO uptime (tick) VALUES (NULL)",
    ] {
        let result = test
            .db
            .transaction(async |tx| tx.execute(Statement::new(sql)).await)
            .await;
        assert!(matches!(result, Err(Error::Fault(_))), "{result:?}");
    }
    let read = test
        .db
        .read(Statement::new("SELECT nothing FROM nowhere"))
        .await;
    assert!(matches!(read, Err(Error::Fault(_))));
    assert_eq!(test.db.writer.probe().await, Ok(()));
    assert!(!test.db.health.is_down());
    test.end().await;
}

#[tokio::test]
async fn a_list_is_bound_in_one_way_for_both_engines() {
    let test = TestDb::new().await;
    for id in 1..=3 {
        test.db
            .transaction(async |tx| add_node(tx, id).await)
            .await
            .unwrap();
    }
    for (list, found) in [(vec![], 0), (vec![1, 3, 9], 2)] {
        let select = Statement::new("SELECT id FROM nodes WHERE id > $1 AND id IN ($2)");
        let rows = test
            .db
            .read(select.bind(0_i64).bind(Arg::IntList(list)))
            .await;
        assert_eq!(rows.unwrap().len(), found);
    }
    test.end().await;
}

#[tokio::test]
async fn the_heartbeat_and_moves_go_ahead_of_a_long_queue_of_transactions() {
    const QUEUED: usize = 60;
    let test = TestDb::new().await;
    let row = super::appends::rows(&test, 1).await.remove(0);
    let done = std::cell::Cell::new(0);
    let slow = async |_: &mut Tx| {
        tokio::time::sleep(Duration::from_millis(20)).await;
        done.set(done.get() + 1);
        Ok::<_, Error>(())
    };
    let urgent = async {
        tokio::task::yield_now().await;
        let beat = test.db.heartbeat(async |tx| add_node(tx, 1).await);
        assert_eq!(tokio::join!(beat, test.db.append(row)), (Ok(()), Ok(())));
        done.get()
    };
    let (_, done_before) = tokio::join!(
        join_all((0..QUEUED).map(|_| test.db.transaction(slow))),
        urgent
    );
    assert!(done_before < QUEUED);
    test.end().await;
}

#[tokio::test]
async fn statements_in_one_call_share_their_parameters_however_many_the_others_have() {
    let test = TestDb::new().await;
    let add_and = |then: &str, id: i64| {
        let add = "INSERT INTO nodes (id, generation) VALUES ($1, 99)";
        Statement::assembled(format!("{add}; {then}")).bind(id)
    };
    let both = async |tx: &mut Tx| {
        let renumber = add_and("UPDATE nodes SET id = $2 WHERE id = $1", 1);
        tx.execute(renumber.bind(7_i64)).await?;
        let find = add_and("SELECT id FROM nodes WHERE id > $1", 2);
        tx.fetch_one(find).await?.get::<i64>("id")
    };
    assert_eq!(test.db.transaction(both).await, Ok(7));
    assert_eq!(nodes(&test).await, [2, 7]);
    test.end().await;
}
