//! Accounts, invitations and the player's socket, with each person at another node.

use futures_util::future::join_all;
use serde_json::json;

use super::nats::Nats;
use super::rig::Rig;
use crate::support::{Client, PASSWORD, Postgres, PushService, Table, assert_has, eventually};

async fn until_online(viewer: &Client, username: &str, online: bool) {
    let path = format!("/players/{username}");
    let holds = async || viewer.get(&path).await.expect(200)["online"] == online;
    eventually(&format!("{username} has online: {online}"), holds).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn what_happens_at_one_node_is_told_at_the_others() {
    let rig = Rig::start().await;
    let (ann, bob) = (
        rig.nodes[0].account("ann").await,
        rig.nodes[1].player("Bob").await,
    );
    let (mut host, _) = ann.at(&rig.nodes[1]).inbox().await;
    let (mut guest, _) = bob.at(&rig.nodes[2]).inbox().await;
    bob.take_account("bob").await;
    assert_eq!(guest.skip_to("me").await["player"]["username"], "bob");

    let id = ann.invite("bob").await;
    assert_eq!(guest.skip_to("invited").await["room"]["id"], id);
    rig.nodes[2]
        .player("Eve")
        .await
        .join(&id)
        .await
        .refused(403, "not_invited");
    bob.post(&format!("/rooms/{id}/decline"), json!({}))
        .await
        .expect(204);
    assert_has(
        &host.skip_to("uninvited").await,
        json!({"id": id, "declined": true}),
    );

    let id = ann.invite("bob").await;
    bob.join(&id).await.expect(200);
    assert_eq!(host.skip_to("started").await["game"]["id"], id);
    let table = Table {
        id,
        first: bob,
        second: ann,
    };
    table.play(1).await;
    assert_has(
        &host.skip_to("turn").await,
        json!({"id": table.id, "version": 1}),
    );
    table
        .second
        .act(&table.id, json!({"type": "resign"}))
        .await
        .expect(200);
    assert_eq!(guest.skip_to("finished").await["id"], table.id);

    let id = table.second.invite("bob").await;
    table
        .first
        .put("/me/blocks/ann", json!({}))
        .await
        .expect(204);
    assert_eq!(host.skip_to("uninvited").await["id"], id);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn every_node_knows_who_is_online_also_after_a_node_starts_or_dies() {
    let mut rig = Rig::start().await;
    let (ann, bob) = (
        rig.nodes[0].account("ann").await,
        rig.nodes[1].account("bob").await,
    );
    let (_anns, bobs) = (ann.inbox().await, bob.inbox().await);
    rig.restart(2).await;
    for node in &rig.nodes {
        until_online(&node.visitor(), "ann", true).await;
        until_online(&node.visitor(), "bob", true).await;
    }
    drop(bobs);
    let viewer = rig.nodes[2].visitor();
    until_online(&viewer, "bob", false).await;
    let page = viewer.get("/players?online=true").await.expect(200);
    assert_eq!(page["items"].as_array().unwrap().len(), 1);
    rig.nodes[0].kill().await;
    until_online(&viewer, "ann", false).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_username_and_a_link_have_one_winner_and_a_new_password_signs_out_everywhere() {
    let rig = Rig::start().await;
    let guests = join_all(rig.nodes.iter().map(|node| node.player("Guest"))).await;
    let account = json!({"username": "raven", "password": PASSWORD});
    let answers = join_all(
        guests
            .iter()
            .map(|guest| guest.post("/me/account", account.clone())),
    )
    .await;
    assert_eq!(
        answers.iter().filter(|answer| answer.status == 409).count(),
        2
    );
    let owner = &guests[answers
        .iter()
        .position(|answer| answer.status == 201)
        .unwrap()];

    let link = json!({"link": owner.post("/me/links", json!({})).await.expect(201)["link"]});
    let visitors: Vec<_> = rig.nodes.iter().map(|node| node.visitor()).collect();
    let answers = join_all(
        visitors
            .iter()
            .map(|visitor| visitor.post("/sessions", link.clone())),
    )
    .await;
    assert_eq!(
        answers.iter().filter(|answer| answer.status == 401).count(),
        2
    );
    let phone = owner.signed_in(
        &answers
            .iter()
            .find(|answer| answer.status == 201)
            .unwrap()
            .json(),
    );

    let sockets = join_all(
        rig.nodes
            .iter()
            .map(async |node| phone.at(node).inbox().await.0),
    )
    .await;
    owner
        .put(
            "/me/password",
            json!({"old": PASSWORD, "new": "a new password"}),
        )
        .await
        .expect(204);
    for (mut socket, node) in sockets.into_iter().zip(&rig.nodes) {
        assert_eq!(socket.close_code().await, 4401);
        phone.at(node).get("/me").await.expect(401);
    }
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn the_next_inbox_makes_good_a_lost_message() {
    let rig = Rig::start().await;
    let (ann, bob) = (
        rig.nodes[0].player("Ann").await,
        rig.nodes[1].player("Bob").await,
    );
    let (mut socket, _) = bob.inbox().await;
    rig.to_nats[1]
        .tap
        .lose(|payload| payload.contains("invited"));
    let id = ann.invite(&bob.id).await;
    eventually("the message was lost", async || {
        rig.to_nats[1].tap.lost() > 0
    })
    .await;
    assert_eq!(socket.expect("inbox").await["invitations"][0]["id"], id);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn nodes_share_one_key_push_once_and_not_to_someone_who_looks_at_another_node() {
    let (postgres, nats, service) =
        tokio::join!(Postgres::new(), Nats::with(""), PushService::start());
    let flags = ["--nats", &format!("nats://{}", nats.address)];
    let node = || service.server(postgres.database(), &flags);
    let (one, other) = tokio::join!(node(), node());
    let (ann, bob, host) = (
        one.account("ann").await,
        one.account("bob").await,
        other.player("Host").await,
    );
    let keys = tokio::join!(ann.get("/push/key"), host.get("/push/key"));
    assert_eq!(keys.0.expect(200), keys.1.expect(200));
    let (looking, mut absent) = (
        service.subscribed(&ann).await,
        service.subscribed(&bob).await,
    );
    let (mut socket, _) = ann.inbox().await;
    until_online(&host, "ann", true).await;

    host.invite("ann").await;
    socket.skip_to("invited").await;
    for _ in 0..2 {
        let id = host.invite("bob").await;
        assert_eq!(absent.next().await.notice["id"], id);
    }
    assert!(looking.has_nothing() && absent.has_nothing());
}
