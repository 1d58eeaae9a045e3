//! A NATS user that may not do all that a node needs.

use serde_json::json;

use super::joining::refusal;
use super::nats::Nats;
use crate::support::{Postgres, Server, Table, eventually};

const NEEDED: &str = r#"["kingsboard.>", "_INBOX.>"]"#;
const ADVICE: &str = "publish and subscribe on kingsboard.> and _INBOX.>";

fn allowing(publish: &str, subscribe: &str) -> String {
    format!(
        "authorization {{ users: [{{ user: node, password: hush,
            permissions: {{ publish: {publish}, subscribe: {subscribe} }} }}] }}"
    )
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_missing_permission_stops_the_start_and_is_named() {
    let postgres = Postgres::new().await;
    for (publish, subscribe, cause) in [
        (r#""_INBOX.>""#, NEEDED, r#"Publish to "kingsboard."#),
        (r#""kingsboard.>""#, NEEDED, r#"Publish to "_INBOX."#),
        (NEEDED, r#""_INBOX.>""#, r#"Subscription to "kingsboard."#),
        (NEEDED, r#""kingsboard.>""#, r#"Subscription to "_INBOX."#),
    ] {
        let nats = Nats::with(&allowing(publish, subscribe)).await;
        let url = format!("nats://node:hush@{}", nats.address);
        let said = refusal(&postgres.url(), &["--nats", &url]).await;
        assert!(said.contains(cause) && said.contains(ADVICE), "{said}");
        assert!(!said.contains("hush"), "{said}");
    }
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn the_manuals_permissions_are_enough_and_losing_one_is_logged_once() {
    let postgres = Postgres::new().await;
    let mut nats = Nats::with(&allowing(NEEDED, NEEDED)).await;
    let flags = ["--nats", &format!("nats://node:hush@{}", nats.address)];
    let node = || Server::on(postgres.database(), &flags);
    let nodes: [Server; 2] = tokio::join!(node(), node()).into();
    let table = Table::new(&nodes[0], json!({"variant": "brandubh"})).await;
    assert_eq!(table.at(&nodes[1]).play(2).await["version"], 2);
    assert!(!nodes[0].log().contains(ADVICE));

    nats.kill().await;
    nats.configure(&allowing(r#""_INBOX.>""#, NEEDED));
    nats.start().await;
    eventually("the log says why", async || nodes[0].log().contains(ADVICE)).await;
    // Long enough for two more probes.
    tokio::time::sleep(std::time::Duration::from_secs(4)).await;
    assert_eq!(nodes[0].log().matches(ADVICE).count(), 1);
}
