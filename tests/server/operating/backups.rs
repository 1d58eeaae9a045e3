//! A backup made during play, and restored.

use rustix::process::Signal;
use tokio::process::Command;

use super::block;
use crate::faults::crowd::Crowd;
use crate::support::{Database, Postgres, Server};

async fn run(comment: &str, database: &Database) {
    let output = Command::new("sh")
        .args(["-ec", block(comment)])
        .env("DATABASE_URL", &database.url)
        .current_dir(&database.folder)
        .output();
    let output = output.await.unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

async fn a_backup_made_during_play_can_be_restored(engine: &str, database: Database) {
    let mut server = Server::on(database, &["--no-rate-limit"]).await;
    let mut crowd = Crowd::gather(&server, 24).await;
    let (mut seen, mut latecomer) = (Vec::new(), None);
    let backing_up = async {
        crowd.advances(3).await;
        seen = crowd.seen();
        run(&format!("# Back up {engine}"), &server.database).await;
        latecomer = Some(server.player("Latecomer").await);
        server.signal(Signal::KILL);
    };
    crowd.play_until(backing_up).await;

    server.stop_with(Signal::KILL).await;
    run(&format!("# Restore {engine}"), &server.database).await;
    server.restart().await;
    crowd.go_to(&server);
    crowd.check(&seen).await;
    crowd.play_one_more().await;
    latecomer
        .unwrap()
        .at(&server)
        .get("/me")
        .await
        .refused(401, "unauthorized");
    Crowd::gather(&server, 1).await.play_one_more().await;
}

#[tokio::test]
#[ignore = "needs sqlite3"]
async fn an_sqlite_backup_made_during_play_can_be_restored() {
    let mut database = Database::sqlite();
    database.url = database.url.replace("games.db", "kingsboard.db");
    a_backup_made_during_play_can_be_restored("SQLite", database).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn a_postgresql_backup_made_during_play_can_be_restored() {
    let postgres = Postgres::new().await;
    a_backup_made_during_play_can_be_restored("PostgreSQL", postgres.database()).await;
}
