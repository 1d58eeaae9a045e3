//! Draws, takebacks and rematches.

use super::*;

#[tokio::test]
async fn a_draw_is_offered_declined_and_agreed_before_everyone() {
    let server = Server::start().await;
    let Table { id, first, second } = Table::new(&server, encircle()).await;
    let mut spectator = seated(&server.visitor(), &id).await;
    for (player, verb, standing) in [
        (&first, "offer", Some("white")),
        (&second, "decline", None),
        (&second, "offer", Some("black")),
    ] {
        let game = player.act(&id, about(verb, "draw")).await.expect(200);
        let by = (verb == "decline").then_some("black");
        let offers = json!({"draw": standing, "takeback": null, "rematch": null});
        assert_has(&game, json!({"offers": offers, "version": 0}));
        assert_has(
            &spectator.expect("offers").await,
            with(offers, json!({"seq": game["seq"], "by": by})),
        );
    }
    first.act(&id, about("accept", "draw")).await.expect(200);
    assert_eq!(
        spectator.expect("ended").await["outcome"],
        outcome(None, "agreed")
    );
    assert_has(
        &spectator.expect("offers").await,
        json!({"draw": null, "by": null}),
    );
}

#[tokio::test]
async fn a_takeback_sends_everyone_the_earlier_state_at_a_later_version() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    let earlier = table.play(2).await;
    table.play(2).await;
    table
        .first
        .act(&table.id, about("offer", "takeback"))
        .await
        .expect(200);
    let mut spectator = seated(&server.visitor(), &table.id).await;
    let game = table
        .second
        .act(&table.id, about("accept", "takeback"))
        .await
        .expect(200);
    assert_eq!(
        game,
        with(earlier, json!({"version": 5, "seq": game["seq"]}))
    );
    assert_eq!(spectator.expect("state").await["game"], game);
    assert_eq!(table.play(1).await["version"], 6);
}

#[tokio::test]
async fn a_takeback_that_is_accepted_after_another_move_undoes_nothing() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    table.play(2).await;
    table
        .first
        .act(&table.id, about("offer", "takeback"))
        .await
        .expect(200);
    let game = table.play(1).await;
    let accept = about("accept", "takeback");
    table
        .second
        .act(&table.id, accept.clone())
        .await
        .refused(409, "no_offer");
    // Nor may the late answer land on a newer offer.
    table
        .first
        .act(&table.id, about("offer", "takeback"))
        .await
        .expect(200);
    table
        .second
        .act(&table.id, with(accept, json!({"version": 2})))
        .await
        .refused(409, "stale");
    assert_eq!(table.first.game(&table.id).await["moves"], game["moves"]);
}

#[tokio::test]
async fn both_sides_offering_a_rematch_at_once_make_one_game_with_the_sides_swapped() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let settings = json!({"options": {"escape": true}, "start": "3k3/7/7/3r3/7/7/3K3 b"});
    let id = host
        .host(with(timed(json!({"per_move_s": 9000})), settings))
        .await;
    guest.join(&id).await.expect(200);
    let old = guest.act(&id, action("resign")).await.expect(200);
    let mut socket = seated(&host, &id).await;
    let offer = about("offer", "rematch");
    let answers = tokio::join!(host.act(&id, offer.clone()), guest.act(&id, offer.clone()));
    assert_eq!((answers.0.status, answers.1.status), (200, 200));
    assert!(socket.expect("offers").await["rematch"].is_string());
    assert_has(&socket.expect("offers").await, json!({"rematch": null}));
    let new_id = socket.expect("rematch").await["id"].take();

    let new = host.game(text(&new_id)).await;
    for field in ["variant", "options", "start", "time_control", "visibility"] {
        assert_eq!(new[field], old[field]);
    }
    let swapped = json!({"white": old["players"]["black"], "black": old["players"]["white"]});
    assert_has(
        &new,
        json!({"players": swapped, "lot": null, "rematch_of": id, "status": "playing"}),
    );
    host.act(&id, offer).await.refused(409, "not_allowed");
    let games = guest.get("/games").await.expect(200);
    assert_eq!(ids(&games), [text(&new_id), &id]);
    assert_eq!(games["items"][1]["rematch_id"], new_id);
}

#[tokio::test]
async fn every_kind_of_offer_survives_a_kill_and_can_be_accepted_from_the_database() {
    let mut server = Server::start().await;
    let mut table = Table::new(&server, encircle()).await;
    table.play(1).await;
    let mut game = Value::Null;
    for what in ["takeback", "draw", "rematch"] {
        let offered = table
            .first
            .act(&table.id, about("offer", what))
            .await
            .expect(200);
        server.restart().await;
        table = table.at(&server);
        assert_eq!(table.second.game(&table.id).await, offered);
        game = table
            .second
            .act(&table.id, about("accept", what))
            .await
            .expect(200);
    }
    assert_has(&game, json!({"ply": 0, "outcome": outcome(None, "agreed")}));
    let rematch = text(&game["rematch_id"]);
    table
        .second
        .act(rematch, moving(OPENING[0], 0))
        .await
        .expect(200);
}

#[tokio::test]
async fn an_offer_can_be_withdrawn_but_not_made_a_fourth_time_without_a_move() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    let mut other = seated(&table.second, &table.id).await;
    let act = async |kind| table.first.act(&table.id, about(kind, "draw")).await;
    for _ in 0..3 {
        act("withdraw").await.refused(409, "no_offer");
        act("offer").await.expect(200);
        act("withdraw").await.expect(200);
        assert_has(&other.expect("offers").await, json!({"draw": "white"}));
        assert_has(
            &other.expect("offers").await,
            json!({"draw": null, "by": "white"}),
        );
    }
    let refusal = act("offer").await;
    assert_eq!(refusal.json()["reason"], "offered_too_often");
    assert_mentions(&refusal.refused(409, "not_allowed"), "three times");
    table.play(1).await;
    act("offer").await.expect(200);
}
