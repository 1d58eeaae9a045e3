//! URLs and databases that the server must refuse as it starts.

use serde_json::json;

use super::backups::run;
use crate::faults::sharing::refusal_to_start;
use crate::support::{Database, Postgres, Server, program};

/// Nothing listens here, so a URL that is not refused gives another message.
const NOWHERE: &str = "postgres://kings@127.0.0.1:0/games";

#[tokio::test]
async fn a_mistake_in_the_url_is_refused_by_name() {
    for (query, cause) in [
        ("sslmod=verify-full", "unknown parameter `sslmod`"),
        ("sslmode=require&SSLROOTCERT=a", "parameter `SSLROOTCERT`"),
        ("channel_binding=require", "parameter `channel_binding`"),
        ("options[search_path=a", "parameter `options[search_path`"),
        ("sslmode=verify_full", "verify_full"),
        ("password=open&sesame", "%26"),
        ("password=open#sesame&sslmode=verify-full", "%23"),
        ("sslmode=require&sslrootcert=gone.crt", "read gone.crt"),
        ("sslmode=require&sslrootcert=system", "needs sslmode=verify"),
    ] {
        let said = refusal_to_start(&format!("{NOWHERE}?{query}")).await;
        assert!(said.contains(cause) && !said.contains("sesame"), "{said}");
    }
    let said = refusal_to_start("postgres://kings:0?sesame=a@127.0.0.1:0/games").await;
    assert!(said.contains("%3F") && !said.contains("sesame"), "{said}");

    let mut command = program();
    command.args(["--listen=127.0.0.1:0", "--database", NOWHERE]);
    let output = command.env("PGSSLMODE", "verify_full").output().await;
    let said = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(said.contains("PGSSLMODE is `verify_full`"), "{said}");
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn a_database_that_is_not_utf8_is_refused_and_the_advice_moves_its_games() {
    let postgres = Postgres::new().await;
    let url = |name: &str| format!("postgres://test@{}/{name}", postgres.address);
    let mut server = Server::on(postgres.database(), &[]).await;
    let player = server.player("Zoë").await;
    run("# Back up PostgreSQL", &server.database).await;

    let mut advice = String::new();
    for encoding in ["SQL_ASCII", "LATIN1"] {
        let create =
            format!(r#"CREATE DATABASE "{encoding}" ENCODING {encoding} TEMPLATE template0"#);
        postgres.database().connect().await.run(&create).await;
        advice = refusal_to_start(&url(encoding)).await;
        assert!(
            advice.contains(&format!("encoding is {encoding}")),
            "{advice}"
        );
        let mut sql = Database::at(&url(encoding)).connect().await;
        let tables = "SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'";
        assert_eq!(sql.number(tables).await, 0);
    }

    server.database.url = url("LATIN1");
    run("# Restore PostgreSQL", &server.database).await;
    run("# Back up PostgreSQL", &server.database).await;
    let createdb = advice.split('`').nth(1).unwrap();
    let createdb = format!("{createdb} --maintenance-db={} unicode", postgres.url());
    assert!(postgres.shell(&createdb).status().await.unwrap().success());
    server.database.url = url("unicode");
    run("# Restore PostgreSQL", &server.database).await;
    server.restart().await;
    let me = player.at(&server).get("/me").await.expect(200);
    assert_eq!(me["name"], json!("Zoë"));
    server.player("王").await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn a_search_path_without_a_schema_is_named_and_the_advice_mends_it() {
    let postgres = Postgres::new().await;
    let database = Database::at(&postgres.ordinary_database().await);
    let mut sql = database.connect().await;
    let mut said = String::new();
    for (path, shown) in [("''", r#""""#), ("missing", "missing")] {
        let set = format!("ALTER ROLE kingsboard SET search_path = {path}");
        sql.run(&set).await;
        said = refusal_to_start(&database.url).await;
        assert!(said.contains(&format!("search_path ({shown})")), "{said}");
    }
    sql.run(said.split('`').nth(1).unwrap()).await;
    Server::on(database, &[]).await.player("Ada").await;
}
