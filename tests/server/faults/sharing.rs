//! Two single servers never share a database.

use rustix::process::Signal;
use tokio::time::timeout;

use super::watcher::Watcher;
use super::{next_move, readiness_becomes, timed_table};
use crate::support::{Database, PATIENCE, Postgres, Proxy, Server, program};

/// The one line with which the program exits, after any warnings in its log.
pub async fn refusal_to_start(url: &str) -> String {
    let mut command = program();
    command.args(["--listen=127.0.0.1:0", "--database", url]);
    let output = timeout(PATIENCE, command.output()).await;
    let output = output.expect("the server started").unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    let said = String::from_utf8(output.stderr).unwrap();
    let refusal: Vec<_> = said.lines().skip_while(|l| l.contains(" WARN ")).collect();
    assert_eq!(refusal.len(), 1, "{said}");
    refusal[0].to_owned()
}

#[tokio::test]
async fn a_second_server_on_one_database_is_refused_and_the_first_plays_on() {
    let server = Server::start().await;
    let table = timed_table(&server).await;
    let refusal = refusal_to_start(&server.database.url).await;
    assert!(refusal.contains("in use by another"), "{refusal}");
    assert_eq!(table.play(1).await["ply"], 3);
}

#[tokio::test]
async fn a_link_to_an_sqlite_file_is_the_same_database() {
    let server = Server::on(Database::sqlite(), &[]).await;
    let link = server.database.folder.path().join("link.db");
    std::os::unix::fs::symlink(server.database.file(), &link).unwrap();
    let refusal = refusal_to_start(&format!("sqlite://{}", link.display())).await;
    assert!(refusal.contains("in use by another"), "{refusal}");
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn a_server_that_was_replaced_during_an_outage_waits_and_then_takes_its_games_back() {
    let postgres = Postgres::new().await;
    let network = Proxy::to(&postgres.address).await;
    let old = Server::on(Database::at(&Postgres::url_at(&network.address)), &[]).await;
    let table = timed_table(&old).await;
    network.cut();
    readiness_becomes(&old, 503).await;

    let mut new = Server::on(postgres.database(), &[]).await;
    network.mend();
    table.at(&new).play(2).await;
    let resign = serde_json::json!({"type": "resign"});
    table
        .first
        .act(&table.id, resign)
        .await
        .refused(503, "unavailable");
    new.stop_with(Signal::KILL).await;

    readiness_becomes(&old, 200).await;
    let mut mover = Watcher::seated(&table.first, &table.id).await;
    mover.reaches(4).await;
    mover.insist(&next_move(&table).await).await;
    timed_table(&old).await;
}
