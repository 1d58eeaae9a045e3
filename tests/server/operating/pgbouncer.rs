//! The server behind PgBouncer, set up as the manual has it.

use std::{fs, process::Stdio};

use serde_json::json;
use tokio::{net::TcpStream, process::Child};

use super::{backups::run, block};
use crate::faults::sharing::refusal_to_start;
use crate::support::{Database, Postgres, Server, Table, eventually, lasting_port};

/// Gives the process, and the URL that leads through it.
async fn pgbouncer(postgres: &Postgres) -> (Child, String) {
    let address = format!("127.0.0.1:{}", lasting_port());
    let port = |address: &str| address.split_once(':').unwrap().1.to_owned();
    let config = block("; /etc/pgbouncer/pgbouncer.ini")
        .replace("port=5432", &format!("port={}", port(&postgres.address)))
        .replace("= 6432", &format!("= {}", port(&address)))
        .replace("/etc/pgbouncer/", "");
    let write = |name, text: &str| fs::write(postgres.data().join(name), text).unwrap();
    write("pgbouncer.ini", &format!("{config}unix_socket_dir =\n"));
    write("userlist.txt", "\"kingsboard\" \"sesame\"\n");
    // Debian puts it where only root's PATH looks.
    let mut command = postgres.shell("PATH=$PATH:/usr/sbin; exec pgbouncer pgbouncer.ini");
    let child = command.stderr(Stdio::null()).spawn().unwrap();
    let listens = async || TcpStream::connect(&address).await.is_ok();
    eventually("PgBouncer is installed and takes connections", listens).await;
    let url = format!("postgres://kingsboard:sesame@{address}/kingsboard");
    (child, url)
}

#[tokio::test]
#[ignore = "starts PostgreSQL and PgBouncer"]
async fn games_the_lock_and_backups_work_through_pgbouncer_in_session_mode() {
    let postgres = Postgres::new().await;
    let direct = postgres.ordinary_database().await;
    let (_pgbouncer, url) = pgbouncer(&postgres).await;
    let mut server = Server::on(Database::at(&url), &[]).await;
    let table = Table::new(&server, json!({"variant": "copenhagen"})).await;
    table.play(2).await;
    for url in [&url, &direct] {
        let said = refusal_to_start(url).await;
        assert!(said.contains("in use by another"), "{said}");
    }
    run("# Back up PostgreSQL", &server.database).await;

    // PgBouncer keeps the sessions of a killed server, and hands them to the next.
    server.restart().await;
    assert_eq!(table.at(&server).play(2).await["ply"], 4);
    server.stop_with(rustix::process::Signal::KILL).await;
    run("# Restore PostgreSQL", &server.database).await;
    server.restart().await;
    assert_eq!(table.at(&server).play(1).await["ply"], 3);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and PgBouncer"]
async fn the_servers_settings_hold_for_reads_and_writes_through_pgbouncer() {
    let postgres = Postgres::new().await;
    let direct = Database::at(&postgres.ordinary_database().await);
    let mut sql = direct.connect().await;
    sql.run("ALTER ROLE kingsboard SET synchronous_commit = off")
        .await;
    let (_pgbouncer, url) = pgbouncer(&postgres).await;
    let mut server = Server::on(Database::at(&url), &[]).await;

    // From here on, a session with other settings can neither read nor write these tables.
    for table in ["tokens", "games", "log", "uptime"] {
        sql.run(&format!(
            "ALTER TABLE {table} ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
            CREATE POLICY settings ON {table} USING (
                current_setting('enable_seqscan') = 'off' AND current_setting('jit') = 'off'
                AND current_setting('synchronous_commit') = 'on')"
        ))
        .await;
    }
    let table = Table::new(&server, json!({"variant": "copenhagen"})).await;
    table.play(2).await;
    assert_eq!(sql.number("SELECT COUNT(*) FROM log").await, 0);
    server.restart().await;
    assert_eq!(table.at(&server).play(1).await["ply"], 3);
}
