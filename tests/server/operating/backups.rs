//! A backup made during play, and restored.

use std::{env, fs, path::Path, process::Output};

use rustix::process::Signal;
use serde_json::json;
use tokio::process::Command;

use super::block;
use crate::faults::crowd::Crowd;
use crate::faults::sharing::refusal_to_start;
use crate::support::{Database, Postgres, Server, Table};

async fn attempt(comment: &str, database: &Database) -> Output {
    let folder = Path::new(env!("CARGO_BIN_EXE_kingsboard"))
        .parent()
        .unwrap();
    let output = Command::new("sh")
        .env(
            "PATH",
            format!("{}:{}", folder.display(), env::var("PATH").unwrap()),
        )
        .args(["-ec", block(comment)])
        .env("DATABASE_URL", &database.url)
        .current_dir(&database.folder)
        .output();
    output.await.unwrap()
}

pub async fn run(comment: &str, database: &Database) {
    let output = attempt(comment, database).await;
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

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn a_restore_is_the_way_back_from_a_release_whose_tables_refer_to_the_old_ones() {
    const MIGRATION: &str = "
        CREATE TABLE later (player UUID REFERENCES players (id), game UUID REFERENCES games (id));
        INSERT INTO later SELECT host, id FROM games;
        INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        VALUES (9999, 'later', TRUE, '', 0)";
    let postgres = Postgres::new().await;
    let mut server = Server::on(Database::at(&postgres.ordinary_database().await), &[]).await;
    let table = Table::new(&server, json!({"variant": "copenhagen"})).await;
    table.play(2).await;
    run("# Back up PostgreSQL", &server.database).await;
    table.play(2).await;
    server.stop_with(Signal::TERM).await;
    let mut sql = server.database.connect().await;
    sql.run(MIGRATION).await;
    let refusal = refusal_to_start(&server.database.url).await;
    assert!(refusal.contains("newer release"), "{refusal}");

    // A backup that was cut short must change nothing.
    let dump = server.database.folder.path().join("kingsboard.dump");
    let whole = fs::read(&dump).unwrap();
    fs::write(&dump, &whole[..whole.len() - 100]).unwrap();
    let failed = attempt("# Restore PostgreSQL", &server.database).await;
    assert!(!failed.status.success(), "{failed:?}");
    assert_eq!(sql.number("SELECT COUNT(*) FROM later").await, 1);

    fs::write(&dump, whole).unwrap();
    run("# Restore PostgreSQL", &server.database).await;
    server.restart().await;
    assert_eq!(table.at(&server).play(1).await["ply"], 3);
    // Nothing is left over to keep the upgrade from being tried again.
    sql.run(MIGRATION).await;
}
