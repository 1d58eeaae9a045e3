//! Follows and blocks.

use super::*;
use crate::support::Sql;

#[tokio::test]
async fn each_list_is_its_owners_and_can_be_changed_twice_over() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.account("bob").await);
    let (cas, guest) = (server.account("cas").await, server.player("guest").await);
    let computer = computer_id(&ann).await;
    for (list, flag) in [("follows", "following"), ("blocks", "blocked")] {
        let path = format!("/me/{list}");
        for player in ["BOB", &bob.id, &cas.id, &guest.id] {
            add(&ann, list, player).await.expect(204);
        }
        let mut listed = names(&ann, &path).await;
        listed.sort();
        assert_eq!(listed, ["bob", "cas", "guest"]);
        assert_eq!(names(&bob, &path).await, NONE);
        assert_eq!(profile(&ann, "bob").await[flag], true);
        assert_eq!(profile(&cas, "bob").await[flag], false);
        assert_eq!(profile(&bob, &ann.id).await[flag], false);
        for player in ["bob", "bob", "cas", &guest.id] {
            ann.delete(&format!("{path}/{player}")).await.expect(204);
        }
        assert_eq!(names(&ann, &path).await, NONE);

        for player in [&ann.id, &computer] {
            add(&ann, list, player).await.refused(409, "not_allowed");
        }
        add(&ann, list, "nobody")
            .await
            .refused_for(404, "not_found", "no_such_player");
        add(&server.visitor(), list, "bob")
            .await
            .refused(401, "unauthorized");
        server
            .visitor()
            .get(&path)
            .await
            .refused(401, "unauthorized");
    }
}

#[tokio::test]
async fn a_list_holds_a_thousand_players() {
    let server = Server::start().await;
    let [ann, bob, cas, eve] = [
        server.player("Ann").await,
        server.player("Bob").await,
        server.player("Cas").await,
        server.player("Eve").await,
    ];
    add(&ann, "follows", &bob.id).await.expect(204);
    let mut sql = server.database.connect().await;
    let anyone = match sql {
        Sql::Sqlite(_) => "randomblob(16)",
        Sql::Postgres(_) => "gen_random_uuid()",
    };
    sql.run(&format!(
        "WITH RECURSIVE filler (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM filler WHERE n < 998)
         INSERT INTO relations (player, kind, other)
         SELECT player, kind, {anyone} FROM relations, filler"
    ))
    .await;
    for _ in 0..2 {
        add(&ann, "follows", &cas.id).await.expect(204);
    }
    add(&ann, "follows", &eve.id)
        .await
        .refused_for(409, "not_allowed", "list_full");
    add(&ann, "blocks", &eve.id).await.expect(204);
}

#[tokio::test]
async fn the_list_of_follows_says_who_is_online() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.account("bob").await);
    add(&ann, "follows", "bob").await.expect(204);
    let online = async || ann.get("/me/follows").await.expect(200)["items"][0]["online"] == true;
    assert!(!online().await);
    let _socket = bob.inbox().await;
    eventually("Bob is online", online).await;
}

#[tokio::test]
async fn a_block_parts_two_players_both_ways_until_it_is_lifted() {
    let server = Server::start().await;
    let [ann, bob, cas] = [
        server.account("ann").await,
        server.account("bob").await,
        server.account("cas").await,
    ];
    let pairs = [(&ann, &bob), (&bob, &ann)];
    let mut invitations = Vec::new();
    for (one, other) in pairs {
        add(one, "follows", &other.id).await.expect(204);
        invitations.push(one.invite(&other.id).await);
    }
    let (unrelated, running) = (
        cas.invite("bob").await,
        Table::of(&ann, &bob, brandubh()).await,
    );
    let (mut socket, _) = bob.inbox().await;

    add(&ann, "blocks", "bob").await.expect(204);
    for _ in 0..2 {
        let closed = socket.expect("uninvited").await;
        assert!(invitations.iter().any(|id| closed["id"] == *id));
    }
    for id in &invitations {
        assert_eq!(room(&cas, id).await["status"], "closed");
    }
    assert_eq!(listed(&bob, "/me/invitations").await, [unrelated]);
    for (one, other) in pairs {
        assert_eq!(names(one, "/me/follows").await, NONE);
        let open = other.host(brandubh()).await;
        for answer in [
            add(one, "follows", &other.id).await,
            try_inviting(one, &other.id).await,
            one.join(&open).await,
        ] {
            answer.refused_for(403, "not_invited", "blocked");
        }
        cas.join(&open).await.expect(200);
    }
    running.play(2).await;

    ann.delete("/me/blocks/bob").await.expect(204);
    ann.join(&bob.invite("ann").await).await.expect(200);
}

#[tokio::test]
async fn a_block_stops_a_rematch() {
    let server = Server::start().await;
    let Table { id, first, second } = Table::new(&server, brandubh()).await;
    resign(&first, &id).await;
    let offer = json!({"type": "offer", "what": "rematch"});
    first.act(&id, offer.clone()).await.expect(200);
    add(&first, "blocks", &second.id).await.expect(204);
    second
        .act(&id, offer)
        .await
        .refused_for(403, "not_invited", "blocked");
    assert_has(&first.game(&id).await, json!({"rematch_id": null}));
}
