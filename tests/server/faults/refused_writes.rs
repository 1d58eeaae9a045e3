//! A database that refuses moves is one steady outage, in which nobody loses on time.

use std::time::Duration;

use tokio::time::sleep;

use super::watcher::Watcher;
use super::{next_move, table_with_seconds};
use crate::support::{Server, Sql, Table};

/// Refuses the rows for which `condition` holds, with PostgreSQL's error `code`, until `accept_rows`.
pub async fn refuse_rows(sql: &mut Sql, condition: &str, code: &str) {
    let script = match sql {
        Sql::Sqlite(_) => format!(
            "PRAGMA busy_timeout = 40000;
             CREATE TRIGGER refuse BEFORE INSERT ON journal WHEN {condition}
             BEGIN SELECT RAISE(ABORT, 'refused'); END"
        ),
        Sql::Postgres(_) => format!(
            "CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
                 AS $$BEGIN RAISE 'refused' USING ERRCODE = '{code}'; END$$;
             CREATE TRIGGER refuse BEFORE INSERT ON log FOR EACH ROW WHEN ({condition})
                 EXECUTE FUNCTION refuse()"
        ),
    };
    sql.run(&script).await;
}

pub async fn accept_rows(sql: &mut Sql) {
    sql.run(match sql {
        Sql::Sqlite(_) => "DROP TRIGGER refuse",
        Sql::Postgres(_) => "DROP TRIGGER refuse ON log",
    })
    .await;
}

/// The answer, unless the socket is sent away. In a cluster that happens if the mover's own node takes
/// over the game, and so finds that it can't write either.
async fn attempt(
    mover: &mut Option<Watcher>,
    action: &serde_json::Value,
) -> Option<serde_json::Value> {
    let watcher = mover.as_mut()?;
    watcher.socket.send(action.clone()).await;
    loop {
        match watcher.receive().await {
            Ok(message) if message["ref"].is_string() => return Some(message),
            Ok(_) => {}
            Err(code) => {
                // Writing to a socket that is closed may break it before its code is read.
                assert!(matches!(code, 1013 | 1006), "{code}");
                *mover = None;
                return None;
            }
        }
    }
}

/// The mover has 6 s, and stays connected. They try three times in vain, 3 s apart, and then wait
/// longer than their clock would last before the try that works. Gives what `/readyz` said meanwhile.
pub async fn a_refused_move_does_not_lose_on_time(
    table: &Table,
    begin: impl Future<Output = ()>,
    end: impl Future<Output = ()>,
) -> Vec<u16> {
    let mut mover = Some(Watcher::seated(&table.first, &table.id).await);
    let (action, mut readiness) = (next_move(table).await, Vec::new());
    begin.await;
    for _ in 0..3 {
        if let Some(answer) = attempt(&mut mover, &action).await {
            assert_eq!(answer["code"], "unavailable");
        }
        for _ in 0..15 {
            sleep(Duration::from_millis(200)).await;
            readiness.push(table.first.get("//readyz").await.status);
        }
    }
    end.await;
    sleep(Duration::from_secs(7)).await;
    attempt(&mut mover, &action).await;
    let mut mover = match mover {
        Some(still_connected) => still_connected,
        None => Watcher::seated(&table.first, &table.id).await,
    };
    mover.insist(&action).await;
    assert_eq!(table.first.game(&table.id).await["ply"], 3);
    readiness.dedup();
    readiness
}

async fn while_rows_are_refused(condition: &str, code: &str) -> (Vec<u16>, String) {
    let server = Server::start().await;
    let (mut sql, mut other) = (
        server.database.connect().await,
        server.database.connect().await,
    );
    let table = table_with_seconds(&server, 6).await;
    let (begin, end) = (
        refuse_rows(&mut sql, condition, code),
        accept_rows(&mut other),
    );
    (
        a_refused_move_does_not_lose_on_time(&table, begin, end).await,
        server.log(),
    )
}

#[track_caller]
fn assert_one_outage((readiness, log): (Vec<u16>, String)) {
    assert_eq!(readiness, [503]);
    let lines = ["can't write to the database", "the database is back"];
    assert_eq!(lines.map(|line| log.matches(line).count()), [1, 1], "{log}");
}

#[tokio::test]
async fn a_database_that_takes_heartbeats_and_refuses_moves_is_one_steady_outage() {
    let (disk_full, exception) = tokio::join!(
        while_rows_are_refused("TRUE", "53100"),
        while_rows_are_refused("TRUE", "P0001")
    );
    assert_one_outage(disk_full);
    assert_one_outage(exception);
}

#[tokio::test]
async fn a_database_that_refuses_one_games_moves_pauses_that_game_alone() {
    let (readiness, log) =
        while_rows_are_refused("NEW.game = 1 AND NEW.events LIKE '%moved%'", "P0001").await;
    assert_eq!(readiness, [200]);
    assert_eq!(log.matches("a game stopped on a fault").count(), 1, "{log}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_file_at_its_size_limit_is_one_steady_outage() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    use crate::support::Database;

    let server = Server::on(Database::sqlite(), &["--no-rate-limit"]).await;
    let table = table_with_seconds(&server, 6).await;
    let set_limit = |limit| {
        prlimit(Some(server.pid()), Resource::Fsize, limit).unwrap();
    };
    let roomy = getrlimit(Resource::Fsize);
    // The write-ahead log can't grow, but once it has been emptied there is room for many heartbeats.
    let size = std::fs::metadata(server.database.file().with_extension("db-wal"))
        .unwrap()
        .len();
    let begin = async {
        set_limit(Rlimit {
            current: Some(size.min(200_000)),
            ..roomy
        })
    };
    let readiness =
        a_refused_move_does_not_lose_on_time(&table, begin, async { set_limit(roomy) }).await;
    assert_one_outage((readiness, server.log()));
}
