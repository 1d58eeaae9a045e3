//! Stored data that this release can't read.

use rustix::process::Signal;
use serde_json::json;

use super::sharing::refusal_to_start;
use super::timed_table;
use crate::support::{Server, Table};

#[tokio::test]
async fn a_log_row_that_cannot_be_read_harms_its_own_game_alone() {
    let mut server = Server::with(&["--log=error"]).await;
    let mut tables = Vec::new();
    for _ in 0..4 {
        let table = Table::new(&server, json!({"variant": "brandubh"})).await;
        table.play(3).await;
        tables.push(table);
    }
    // On SQLite a start files the journal into the log.
    server.restart().await;
    server.stop_with(Signal::TERM).await;
    let mut sql = server.database.connect().await;
    sql.run(
        "UPDATE log SET events = 'not JSON' WHERE game = 1 AND seq = 3;
         DELETE FROM log WHERE game = 2 AND seq = 3;
         UPDATE log SET events = (SELECT events FROM log WHERE game = 3 AND seq = 3)
         WHERE game = 3 AND seq = 4",
    )
    .await;
    server.restart().await;

    let sound = tables.pop().unwrap().at(&server);
    for Table { id, first, .. } in tables.iter().map(|table| table.at(&server)) {
        let answer = first.get(&format!("/games/{id}")).await;
        assert!(!answer.refused(500, "internal").contains("JSON"));
        first
            .act(&id, json!({"type": "resign"}))
            .await
            .refused(500, "internal");
        assert_eq!(first.socket(&id).await.close_code().await, 1011);
        let log = server.log();
        let request = answer.headers["x-request-id"].to_str().unwrap();
        let logged = |with| {
            log.lines()
                .any(|line| line.contains(with) && line.contains(&id))
        };
        assert!(
            logged(request) && logged("a game stopped on a fault"),
            "{log}"
        );
    }
    let listed = server.visitor().get("/games").await.expect(200);
    assert_eq!(listed["items"].as_array().unwrap().len(), 1);
    assert_eq!(listed["items"][0]["id"], sound.id);
    assert_eq!(sound.play(1).await["ply"], 4);
    server.visitor().get("//readyz").await.expect(200);
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_and_not_touched() {
    let mut server = Server::start().await;
    timed_table(&server).await;
    // After a kill there is work that any start would do.
    server.stop_with(Signal::KILL).await;
    let mut sql = server.database.connect().await;
    sql.run(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         SELECT 9999, 'from the future', success, checksum, 0 FROM _sqlx_migrations LIMIT 1",
    )
    .await;
    let mut contents = async || {
        let mut figures = Vec::new();
        for query in [
            "SELECT max(id) FROM nodes",
            "SELECT max(epoch) FROM games",
            "SELECT count(*) FROM log",
            "SELECT count(*) FROM _sqlx_migrations",
        ] {
            figures.push(sql.number(query).await);
        }
        figures
    };
    let before = contents().await;
    let refusal = refusal_to_start(&server.database.url).await;
    assert!(
        refusal.contains("newer release") && refusal.contains("9999"),
        "{refusal}"
    );
    assert_eq!(contents().await, before);
}
