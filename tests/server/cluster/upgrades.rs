//! An upgrade from a release that can't run beside this one.

use std::path::Path;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, PgConnection, migrate::Migrator};

use super::joining::refusal;
use super::nats::Nats;
use crate::support::{Postgres, Server, Table};

/// What a running node of the first release has in the database: its schema, a lock and a lease.
async fn first_releases_node(postgres: &Postgres) -> PgConnection {
    let mut node = PgConnection::connect(&postgres.url()).await.unwrap();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations/postgres");
    let migrations = Migrator::new(folder).await.unwrap();
    migrations.run_to(1, &mut node).await.unwrap();
    let join = "
        SELECT pg_advisory_lock_shared(1265200743, hashtext(current_schema()));
        INSERT INTO nodes (id, tick) VALUES (1, 0)";
    sqlx::raw_sql(join).execute(&mut node).await.unwrap();
    node
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn nodes_refuse_to_migrate_beside_an_old_node_and_start_together_once_it_is_gone() {
    let (postgres, nats) = tokio::join!(Postgres::new(), Nats::with(""));
    let flags = ["--nats", &format!("nats://{}", nats.address)];
    let old = first_releases_node(&postgres).await;
    let url = postgres.url();
    for said in join_all((0..2).map(|_| refusal(&url, &flags))).await {
        assert!(said.contains("stop all nodes first"), "{said}");
    }
    let mut sql = postgres.database().connect().await;
    assert_eq!(
        sql.number("SELECT MAX(version) FROM _sqlx_migrations")
            .await,
        1
    );
    assert_eq!(sql.number("SELECT COUNT(*) FROM nodes").await, 1);

    // As after `kill -9`, its lease stays behind.
    drop(old);
    let nodes = join_all((0..3).map(|_| Server::on(postgres.database(), &flags))).await;
    let table = Table::new(&nodes[0], json!({"variant": "brandubh"})).await;
    assert_eq!(table.at(&nodes[2]).play(2).await["version"], 2);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn an_old_node_that_was_cut_off_during_the_upgrade_gets_no_lease() {
    let (postgres, nats) = tokio::join!(Postgres::new(), Nats::with(""));
    let flags = ["--nats", &format!("nats://{}", nats.address)];
    drop(first_releases_node(&postgres).await);
    let mut node = Server::on(postgres.database(), &flags).await;
    node.kill().await;

    let mut old = PgConnection::connect(&postgres.url()).await.unwrap();
    // Its row is gone if the new node ran for as long as a lease.
    let renew = "UPDATE nodes SET tick = tick + 1 WHERE id = 1";
    let renewed = sqlx::query(renew).execute(&mut old).await;
    assert_eq!(renewed.map_or(0, |done| done.rows_affected()), 0);
    let join = sqlx::query("INSERT INTO nodes (id, tick) VALUES (2, 0)");
    let refusal = join.execute(&mut old).await.unwrap_err().to_string();
    assert!(refusal.contains("this_node_must_be_upgraded"), "{refusal}");
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn an_old_node_in_another_schema_or_database_is_not_in_the_way() {
    let (postgres, nats) = tokio::join!(Postgres::new(), Nats::with(""));
    let flags = ["--nats", &format!("nats://{}", nats.address)];
    let _old = first_releases_node(&postgres).await;
    let mut beside = postgres.database();
    beside.connect().await.run("CREATE SCHEMA beside").await;
    beside.url += "?options=-csearch_path%3Dbeside";
    Server::on(beside, &flags).await.player("Ada").await;
    let mut elsewhere = postgres.database();
    elsewhere.url = postgres.ordinary_database().await;
    Server::on(elsewhere, &flags).await.player("Ada").await;
}
