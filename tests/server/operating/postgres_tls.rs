//! TLS to PostgreSQL, with `psql` as the judge of what a URL means.

use serde_json::json;

use super::{backups::run, block};
use crate::faults::sharing::refusal_to_start;
use crate::support::{Database, Postgres, Server, Table};

const NEW_KEY: &str = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";

/// Runs a script that makes `server.crt` and `server.key`, and then takes only TLS with them.
async fn certify(postgres: &mut Postgres, script: &str) {
    let script = format!(
        "{script}
        echo 'ssl = on' >> postgresql.conf
        echo 'hostssl all kingsboard all scram-sha-256' > pg_hba.conf
        echo 'host all test all trust' >> pg_hba.conf"
    );
    let made = postgres.shell(&script).output().await.unwrap();
    assert!(made.status.success(), "{made:?}");
    postgres.stop().await;
    postgres.start().await;
}

fn authority(name: &str) -> String {
    format!("openssl req -x509 {NEW_KEY} -subj /CN={name} -keyout {name}.key -out {name}.crt")
}

/// A script for a certificate that `root.crt` signs.
fn signed(extensions: &str) -> String {
    format!(
        "openssl req -x509 {NEW_KEY} -subj /CN=localhost -CA root.crt -CAkey root.key \
         -addext basicConstraints=CA:FALSE {extensions} -keyout server.key -out server.crt"
    )
}

fn url(postgres: &Postgres, mode: &str, root: &str) -> String {
    let address = postgres.address.replace("127.0.0.1", "localhost");
    let url = format!("postgres://kingsboard:sesame@{address}/kingsboard?sslmode={mode}");
    match root {
        "" => url,
        root => format!("{url}&sslrootcert={}", postgres.data().join(root).display()),
    }
}

async fn psql_connects(postgres: &Postgres, url: &str) -> bool {
    let mut psql = postgres.shell(&format!("psql --command=SELECT '{url}'"));
    psql.output().await.unwrap().status.success()
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn the_manuals_certificate_and_url_serve_the_server_the_backup_and_the_restore() {
    let mut postgres = Postgres::new().await;
    postgres.ordinary_database().await;
    let script = block("# Make a certificate for PostgreSQL").replace("db.example", "localhost");
    certify(&mut postgres, &script).await;
    let certificate = postgres.data().join("server.crt");
    let url = block("# A URL with TLS").split('\'').nth(2).unwrap();
    let url = url
        .replace("PASSWORD", "sesame")
        .replace("db.example:5432", &postgres.address)
        .replace("127.0.0.1", "localhost")
        .replace("/etc/kingsboard/root.crt", certificate.to_str().unwrap());

    let mut server = Server::on(Database::at(&url), &[]).await;
    let table = Table::new(&server, json!({"variant": "copenhagen"})).await;
    table.play(2).await;
    run("# Back up PostgreSQL", &server.database).await;
    table.play(2).await;
    server.stop_with(rustix::process::Signal::TERM).await;
    run("# Restore PostgreSQL", &server.database).await;
    server.restart().await;
    assert_eq!(table.at(&server).play(1).await["ply"], 3);
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn each_sslmode_checks_what_psql_checks() {
    let mut postgres = Postgres::new().await;
    postgres.ordinary_database().await;
    let misnamed = signed("-addext subjectAltName=DNS:elsewhere.example");
    let script = [authority("root"), authority("other"), misnamed].join("\n");
    certify(&mut postgres, &script).await;

    for (mode, root, refusal) in [
        ("prefer", "", None),
        ("require", "", None),
        ("require", "root.crt", None),
        ("require", "other.crt", Some("sslrootcert=FILE")),
        ("verify-ca", "root.crt", None),
        ("verify-ca", "other.crt", Some("sslrootcert=FILE")),
        ("verify-full", "", Some("sslrootcert=FILE")),
        ("verify-full", "root.crt", Some("subjectAltName")),
        ("disable", "", Some("no encryption")),
    ] {
        let url = url(&postgres, mode, root);
        let connects = psql_connects(&postgres, &url).await;
        assert_eq!(connects, refusal.is_none(), "{url}");
        match refusal {
            None => drop(Server::on(Database::at(&url), &[]).await.player("A").await),
            Some(advice) => {
                let said = refusal_to_start(&url).await;
                assert!(said.contains(advice), "{url}: {said}");
            }
        }
    }

    certify(
        &mut postgres,
        &signed("-addext subjectAltName=DNS:localhost"),
    )
    .await;
    let system =
        url(&postgres, "verify-full", "").replace("sslmode=verify-full", "sslrootcert=system");
    let said = refusal_to_start(&system).await;
    assert!(said.contains("sslrootcert=FILE"), "{said}");
    let root = postgres.data().join("root.crt");
    let trusting = [("SSL_CERT_FILE", root.to_str().unwrap())];
    Server::in_environment(Database::at(&system), &[], &trusting).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn a_certificate_that_only_psql_takes_is_refused_with_what_to_do() {
    let mut postgres = Postgres::new().await;
    postgres.ordinary_database().await;
    let self_signed = authority("server").replace("CN=server", "CN=localhost");
    // With no extensions, OpenSSL before 3.2 makes version 1. Later ones have to be asked.
    let version_1 = format!(
        "{}
        openssl req -new {NEW_KEY} -subj /CN=localhost -keyout server.key -out server.csr
        sign='-in server.csr -CA root.crt -CAkey root.key -out server.crt'
        openssl req -x509v1 -config /dev/null $sign || openssl x509 -req $sign",
        authority("root")
    );
    for (script, mode, root, advice) in [
        (&self_signed, "verify-full", "server.crt", "CA:FALSE"),
        (&version_1, "verify-full", "root.crt", "X.509 version 3"),
        (&version_1, "prefer", "", "X.509 version 3"),
        (&signed(""), "verify-full", "root.crt", "common name"),
    ] {
        certify(&mut postgres, script).await;
        let url = url(&postgres, mode, root);
        assert!(psql_connects(&postgres, &url).await, "{script}");
        let said = refusal_to_start(&url).await;
        assert!(said.contains(advice), "{script}: {said}");
    }
}
