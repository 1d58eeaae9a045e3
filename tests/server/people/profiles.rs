//! Profiles, the search for them, and who is online.

use super::*;

fn record(won: u32, drawn: u32, lost: u32) -> Value {
    json!({"won": won, "drawn": drawn, "lost": lost})
}

#[tokio::test]
async fn a_profile_is_found_by_id_or_username() {
    let server = Server::start().await;
    let (ann, guest, visitor) = (
        server.account("Ann").await,
        server.player("Guest").await,
        server.visitor(),
    );
    let found = profile(&visitor, "aNN").await;
    Document::of(&server).await.checker("Profile")(&found).unwrap();
    assert_has(
        &found,
        json!({
            "player": ann.get("/me").await.json(), "online": false, "record": record(0, 0, 0),
            "record_by_variant": {}, "ratings": [], "following": false, "blocked": false,
        }),
    );
    assert!(found["created_at"].is_string());
    assert_eq!(profile(&visitor, &ann.id).await, found);
    assert_has(
        &profile(&visitor, &guest.id).await["player"],
        json!({"name": "Guest", "username": null}),
    );
    let computer = profile(&visitor, &computer_id(&ann).await).await;
    assert_eq!(computer["player"]["computer"], 1);
    assert_has(&computer, json!({"created_at": null}));
    for unknown in ["Guest", "nobody", UNKNOWN, "%00", "an%25"] {
        visitor
            .get(&format!("/players/{unknown}"))
            .await
            .refused_for(404, "not_found", "no_such_player");
    }
}

#[tokio::test]
async fn a_record_counts_public_games_that_were_played_to_a_result() {
    let mut server = Server::start().await;
    let (ann, bob) = (server.account("ann").await, server.account("bob").await);
    for (variant, first, second, loser) in [
        ("brandubh", &ann, &bob, &bob),
        ("brandubh", &bob, &ann, &bob),
        ("encircle", &ann, &bob, &ann),
    ] {
        let table = Table::of(first, second, json!({"variant": variant})).await;
        table.play(2).await;
        resign(loser, &table.id).await;
    }
    let drawn = Table::of(&ann, &bob, brandubh()).await;
    for player in [&ann, &bob] {
        player
            .act(&drawn.id, json!({"type": "offer", "what": "draw"}))
            .await
            .expect(200);
    }
    let aborted = Table::of(&ann, &bob, brandubh()).await;
    ann.act(&aborted.id, json!({"type": "abort"}))
        .await
        .expect(200);
    Table::of(&ann, &bob, brandubh()).await.play(2).await;
    let import = ann.request(Method::POST, "/games/import");
    Answer::to(import.body("Brandubh\n1. d2-b2 d3-f3\nBlack resigned"))
        .await
        .expect(201);

    for _ in 0..2 {
        assert_has(
            &profile(&server.visitor(), "ann").await,
            json!({
                "record": record(2, 1, 1),
                "record_by_variant": {"brandubh": record(2, 1, 0), "encircle": record(0, 0, 1)},
            }),
        );
        let page = server.visitor().get("/players?q=bob").await.expect(200);
        assert_eq!(page["items"][0]["record"], record(1, 1, 2));
        server.restart().await;
    }
}

#[tokio::test]
async fn a_private_game_changes_nothing_that_a_stranger_can_see() {
    let server = Server::start().await;
    let (ann, bob, eve) = (
        server.account("ann").await,
        server.account("bob").await,
        server.player("Eve").await,
    );
    add(&eve, "follows", "ann").await.expect(204);
    let between = format!("/games?player={}&opponent={}", ann.id, bob.id);
    let seen = async || {
        let paths = [
            "/players/ann",
            "/players/bob",
            "/players",
            "/me/follows",
            "/games",
            &between,
        ];
        join_all(paths.map(async |path| eve.get(path).await.expect(200))).await
    };
    let before = seen().await;
    let table = Table::of(&ann, &bob, private()).await;
    table.play(2).await;
    assert_eq!(seen().await, before);
    resign(&bob, &table.id).await;
    assert_eq!(seen().await, before);
    assert_eq!(listed(&bob, &between).await, [table.id]);
}

#[tokio::test]
async fn games_are_listed_by_opponent() {
    let server = Server::start().await;
    let [ann, bob, eve] = [
        server.player("Ann").await,
        server.player("Bob").await,
        server.player("Eve").await,
    ];
    let mut games = Vec::new();
    for (first, second) in [(&ann, &bob), (&ann, &eve), (&bob, &ann), (&eve, &bob)] {
        games.push(Table::of(first, second, brandubh()).await.id);
    }
    let between = format!("/games?player={}&opponent={}", ann.id, bob.id);
    assert_eq!(listed(&eve, &between).await, [&*games[2], &*games[0]]);
    resign(&ann, &games[0]).await;
    assert_eq!(
        listed(&eve, &format!("{between}&status=finished")).await,
        [&*games[0]]
    );
    let alone = eve.get(&format!("/games?opponent={}", bob.id)).await;
    assert_mentions(&alone.refused(400, "bad_request"), "player");
}

#[tokio::test]
async fn a_search_finds_accounts_by_how_their_username_begins() {
    let server = Server::start().await;
    let visitor = server.visitor();
    join_all(
        ["anna", "Bob", "Ann", "a_b", "a-b", "azz", "joanna"].map(|name| server.account(name)),
    )
    .await;
    server.player("Annie").await;
    for name in ["robot", "unlisted"] {
        let made = visitor
            .post("/players", json!({"name": name, "bot": true}))
            .await;
        if name == "robot" {
            visitor
                .signed_in(&made.expect(201))
                .take_account(name)
                .await;
        }
    }
    let people = ["a-b", "a_b", "Ann", "anna", "azz", "Bob", "joanna"];
    for (query, expected) in [
        ("", &[&people[..], &["robot"]].concat()[..]),
        ("?bot=false", &people),
        ("?bot=true", &["robot"]),
        ("?q=a", &people[..5]),
        ("?q=AN", &["Ann", "anna"]),
        ("?q=anna", &["anna"]),
        ("?q=a_", &["a_b"]),
        ("?q=%25", &[]),
        ("?q=%00", &[]),
        ("?q=r&bot=false", &[]),
    ] {
        assert_eq!(
            names(&visitor, &format!("/players{query}")).await,
            expected,
            "{query}"
        );
    }
    for query in ["bot=perhaps", "limit=0", "name=ann"] {
        visitor
            .get(&format!("/players?{query}"))
            .await
            .refused(400, "bad_request");
    }
}

#[tokio::test]
async fn a_player_is_online_while_they_have_any_socket() {
    let server = Server::start().await;
    let (ann, bob) = (server.account("ann").await, server.account("bob").await);
    let table = Table::of(&ann, &bob, brandubh()).await;
    let becomes = async |online: bool| {
        eventually("the profile says so", async || {
            profile(&bob, "ann").await["online"] == online
        })
        .await;
    };
    let (inbox, _) = ann.inbox().await;
    becomes(true).await;
    assert_eq!(names(&bob, "/players?online=true").await, ["ann"]);
    assert_eq!(names(&bob, "/players?online=false").await, ["bob"]);
    let mut game = ann.socket(&table.id).await;
    game.expect("state").await;
    drop(inbox);
    eventually("one socket is left", async || {
        server.metric("kingsboard_sockets").await == 1.0
    })
    .await;
    assert_eq!(profile(&bob, "ann").await["online"], true);
    drop(game);
    becomes(false).await;
    assert_eq!(names(&bob, "/players?online=true").await, NONE);
}
