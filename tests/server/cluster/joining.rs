//! Starting nodes: together, on the wrong database, with credentials, and across an upgrade.

use std::{path::Path, process::Command};

use rustix::process::Signal;
use serde_json::json;
use tokio::time::timeout;

use super::load::Load;
use super::nats::Nats;
use super::rig::Rig;
use crate::support::{Database, PATIENCE, Postgres, Server, Table, eventually, program};

/// What a server says that must refuse to start.
pub async fn refusal(database: &str, flags: &[&str]) -> String {
    let mut command = program();
    command.args([
        "serve",
        "--listen",
        "127.0.0.1:0",
        "--log",
        "trace",
        "--database",
        database,
    ]);
    let output = timeout(PATIENCE, command.args(flags).output()).await;
    let output = output.expect("the server started").unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_cluster_on_sqlite_and_a_prefix_that_is_no_word_are_refused() {
    let database = Database::sqlite();
    let said = refusal(&database.url, &["--nats", "nats://127.0.0.1:0"]).await;
    assert!(said.contains("--nats needs PostgreSQL"), "{said}");
    assert!(!database.file().exists());
    let said = refusal(&database.url, &["--nats-prefix", "a.>"]).await;
    assert!(said.contains("use letters, digits"), "{said}");
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn nodes_start_together_on_an_empty_database_and_keep_a_lone_server_out() {
    let mut rig = Rig::start().await;
    for node in 0..3 {
        rig.until_ready(node, true).await;
    }
    let table = rig.table(json!({})).await;
    table.play(2).await;
    let said = refusal(&rig.postgres.url(), &[]).await;
    assert!(said.contains("only nodes started with --nats"), "{said}");

    for node in &mut rig.nodes {
        node.stop_with(Signal::KILL).await;
    }
    let mut alone = Server::on(rig.postgres.database(), &[]).await;
    table.at(&alone).play(2).await;
    let nats = format!("nats://{}", rig.nats.address);
    let said = refusal(&rig.postgres.url(), &["--nats", &nats]).await;
    assert!(said.contains("in use by another"), "{said}");
    alone.stop_with(Signal::TERM).await;
    rig.restart(0).await;
    assert_eq!(table.at(&rig.nodes[0]).play(2).await["version"], 6);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn running_nodes_play_on_through_a_newer_releases_migration() {
    let rig = Rig::start().await;
    let load = Load::on(&rig).await;
    let migration = "
        ALTER TABLE games ADD COLUMN rating BIGINT;
        ALTER TABLE log ADD COLUMN note TEXT;
        INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        VALUES (9999, 'newer', TRUE, '', 0)";
    sqlx::raw_sql(migration)
        .execute(&mut rig.sql().await)
        .await
        .unwrap();
    load.goes_on().await;
    let nats = format!("nats://{}", rig.nats.address);
    let said = refusal(&rig.postgres.url(), &["--nats", &nats]).await;
    assert!(said.contains("newer release"), "{said}");
    load.check(&rig).await.assert_sockets_stayed_at(&[0, 1, 2]);
}

/// Makes `NAME.pem` and `NAME.key`: an authority, or with a `signer` a certificate for loopback.
fn certify(folder: &Path, name: &str, signer: Option<&str>) {
    let mut words = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
         -subj /CN={name} -keyout {name}.key -out {name}.pem"
    );
    if let Some(signer) = signer {
        words += &format!(
            " -CA {signer}.pem -CAkey {signer}.key -addext subjectAltName=IP:127.0.0.1 \
             -addext basicConstraints=CA:FALSE"
        );
    }
    let made = Command::new("openssl")
        .args(words.split(' '))
        .current_dir(folder)
        .output();
    let made = made.expect("openssl is not installed");
    assert!(made.status.success(), "{made:?}");
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn nodes_reach_nats_with_a_password_and_certificates_and_never_log_the_password() {
    let folder = tempfile::tempdir().unwrap();
    for (name, signer) in [
        ("ca", None),
        ("other", None),
        ("nats", Some("ca")),
        ("node", Some("ca")),
    ] {
        certify(folder.path(), name, signer);
    }
    let files = [
        "ca.pem",
        "other.pem",
        "node.pem",
        "node.key",
        "nats.pem",
        "nats.key",
    ];
    let [ca, other, cert, key, nats_cert, nats_key] =
        files.map(|name| folder.path().join(name).display().to_string());
    let config = format!(
        r#"authorization {{ user: node, password: "hush@hush" }}
        tls {{ cert_file: "{nats_cert}", key_file: "{nats_key}", ca_file: "{ca}", verify: true, timeout: 20 }}"#
    );
    let (postgres, mut nats) = tokio::join!(Postgres::new(), Nats::with(&config));
    let url = format!("tls://node:hush%40hush@{}", nats.address);
    let flags = |url, ca| {
        vec![
            "--nats",
            url,
            "--nats-ca",
            ca,
            "--nats-cert",
            &cert,
            "--nats-key",
            &key,
        ]
    };

    let wrong_password = url.replace("%40", "-");
    for (flags, cause) in [
        (flags(&wrong_password, &ca), "authorization"),
        (flags(&url, &other), "certificate"),
        (flags(&url, &ca)[..4].to_vec(), "can't connect to NATS"),
        (
            vec!["--nats", &url, "--nats-credentials", &ca],
            "credentials file",
        ),
        (vec!["--nats", "nats://node:hush@[oops"], "not valid"),
    ] {
        let said = refusal(&postgres.url(), &flags).await;
        assert!(said.contains(cause) && !said.contains("hush"), "{said}");
    }

    let flags = [flags(&url, &ca), vec!["--log", "trace"]].concat();
    let node = || Server::on(postgres.database(), &flags);
    let nodes: [Server; 2] = tokio::join!(node(), node()).into();
    let table = Table::new(&nodes[0], json!({"variant": "brandubh"}))
        .await
        .at(&nodes[1]);
    assert_eq!(table.play(2).await["version"], 2);
    nats.kill().await;
    for node in &nodes {
        let noticed = async || node.log().contains("NATS can't be reached");
        eventually("the node misses NATS", noticed).await;
        assert!(!node.log().contains("hush"), "{}", node.log());
    }
}
