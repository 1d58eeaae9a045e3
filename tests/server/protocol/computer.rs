//! The computer as an opponent and an analyst. The build is slow, so searches are small.

use kingsboard::rules::Variant;

use super::*;

/// A game against level 1, where the person moves first unless `settings` says otherwise.
async fn against_computer(server: &Server, settings: Value) -> (Client, String) {
    let me = server.player("Me").await;
    let defaults = with(encircle(), json!({"computer": 1, "first": "host"}));
    let room = me
        .post("/rooms", with(defaults, settings))
        .await
        .expect(201);
    assert_eq!(room["status"], "started");
    (me, text(&room["id"]).to_owned())
}

async fn at_ply(me: &Client, id: &str, ply: u64) -> Value {
    game_when(me, id, |game| game["ply"] == ply).await
}

#[tokio::test]
async fn the_computer_opens_and_replies_in_every_game_with_nobody_connected() {
    let server = forgetful_server().await;
    for variant in Variant::ALL {
        let (me, id) =
            against_computer(&server, json!({"variant": variant, "first": "guest"})).await;
        let game = at_ply(&me, &id, 1).await;
        let side = if *variant == Variant::Encircle {
            "white"
        } else {
            "black"
        };
        assert_has(&game["players"][side], json!({"computer": 1, "bot": true}));
        let answer = me
            .act(&id, moving(&legal_move(&game, &game, 0), 1))
            .await
            .expect(200);
        assert_eq!(answer["ply"], 2, "REST doesn't wait for the reply");
        at_ply(&me, &id, 3).await;
    }
}

#[tokio::test]
async fn the_computer_is_present_holds_its_seat_and_takes_back_and_plays_again() {
    let server = Server::start().await;
    let (me, id) = against_computer(&server, json!({})).await;
    server
        .player("Late")
        .await
        .join(&id)
        .await
        .refused(409, "room_full");
    let mut socket = seated(&me, &id).await;
    assert_has(
        &socket.expect("presence").await,
        json!({"black": true, "spectators": 0}),
    );
    socket.send(moving(OPENING[0], 0)).await;
    socket.expect("moved").await;
    assert_eq!(socket.expect("moved").await["by"], "black");

    socket.send(about("offer", "takeback")).await;
    socket.expect("offers").await;
    assert_has(
        &socket.expect("state").await["game"],
        json!({"ply": 0, "version": 3}),
    );
    socket.send(action("resign")).await;
    socket.send(about("offer", "rematch")).await;
    let rematch = socket.until(|message| message["type"] == "rematch").await;
    let game = at_ply(&me, text(&rematch["id"]), 1).await;
    assert_eq!(game["players"]["white"]["computer"], 1);
}

#[tokio::test]
async fn the_computer_makes_the_move_that_it_owed_when_the_server_was_killed() {
    let mut server = Server::start().await;
    let (me, id) = against_computer(&server, json!({})).await;
    me.act(&id, moving(OPENING[0], 0)).await.expect(200);
    at_ply(&me, &id, 2).await;
    server.kill().await;
    // The reply comes too quickly to be interrupted, so it is struck from the log instead.
    let strike = "DELETE FROM log WHERE seq = 3";
    server.database.connect().await.run(strike).await;
    server.restart().await;
    at_ply(&me.at(&server), &id, 2).await;
}

#[tokio::test]
async fn the_computer_takes_a_draw_when_it_is_lost_and_declines_when_it_has_won() {
    let server = Server::start().await;
    let (me, id) = against_computer(&server, json!({"start": ALMOST_WON})).await;
    me.act(&id, about("offer", "draw")).await.expect(200);
    let game = game_when(&me, &id, |game| game["offers"]["draw"].is_null()).await;
    assert_eq!(game["outcome"], outcome(None, "agreed"));

    // White's only step leads into a dead end.
    let (me, id) = against_computer(&server, json!({"start": "6k/7/7/7/7/rgb4/K1y4 w"})).await;
    me.act(&id, about("offer", "draw")).await.expect(200);
    let game = game_when(&me, &id, |game| game["offers"]["draw"].is_null()).await;
    assert_eq!(game["status"], "playing");
}

/// In a debug build level 5 would need far longer for these moves than its clock holds.
#[tokio::test]
#[ignore = "needs a core to spare, since the computer thinks at the lowest priority"]
async fn a_short_clock_cuts_the_computers_thought() {
    let server = Server::start().await;
    let settings = json!({"variant": "copenhagen", "computer": 5, "first": "guest"});
    let (me, id) = against_computer(&server, with(timed(json!({"initial_s": 10})), settings)).await;
    let mut socket = me.socket(&id).await;
    let game = socket.expect("state").await["game"].take();
    for ply in [1, 3, 5, 7] {
        let board = if game["ply"] == ply {
            game.clone()
        } else {
            socket.expect("moved").await
        };
        socket
            .send(moving(&legal_move(&game, &board, ply), ply))
            .await;
        assert_eq!(socket.expect("moved").await["ply"], ply + 1);
    }
}

#[tokio::test]
async fn analysis_gives_a_legal_line_finds_a_win_and_refuses_a_finished_game() {
    let server = Server::start().await;
    let me = server.visitor();
    for variant in Variant::ALL {
        let found = me
            .post("/analysis", json!({"variant": variant, "level": 1}))
            .await
            .expect(200);
        assert_eq!(found["line"][0], found["move"]);
        assert!(found["score"].as_f64().unwrap().abs() < 1.0);
        me.post(
            "/replay",
            json!({"variant": variant, "moves": found["line"]}),
        )
        .await
        .expect(200);
    }
    for (start, score) in [(ALMOST_WON, 1.0), ("K6/rg5/7/7/7/7/3k3 b", -1.0)] {
        let request = with(encircle(), json!({"start": start}));
        let found = me.post("/analysis", request.clone()).await.expect(200);
        assert_eq!(found["score"], score);
        let won = with(request, json!({"moves": [found["move"]]}));
        me.post("/analysis", won).await.refused(409, "game_over");
    }
    me.post("/analysis", with(encircle(), json!({"level": 6})))
        .await
        .refused(400, "bad_request");
    me.post("/analysis", with(encircle(), json!({"moves": ["x"]})))
        .await
        .refused(422, "illegal_move");
}
