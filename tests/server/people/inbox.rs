//! The player's socket.

use super::*;

fn ids_in(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| text(&item["id"]))
        .collect()
}

#[tokio::test]
async fn it_needs_a_hello_with_a_token_and_survives_nonsense() {
    let server = Server::start().await;
    for (first, code) in [
        (json!({"type": "hello"}), 4401),
        (json!({"type": "hello", "token": "wrong"}), 4401),
        (json!({"type": "ping"}), 4400),
    ] {
        let mut socket = Socket::at(&server.address, "/me/ws").await;
        socket.send(first).await;
        assert_eq!(socket.receive().await, Err(code));
    }
    let ann = server.player("Ann").await;
    let (mut socket, inbox) = ann.inbox().await;
    let me = ann.get("/me").await.json();
    assert_eq!(
        inbox,
        json!({"type": "inbox", "me": me, "games": [], "invitations": [], "rooms": [], "more": false})
    );
    for nonsense in [json!({"type": "resign"}), json!({"type": "away"}), json!(7)] {
        socket.send(nonsense).await;
        assert_eq!(socket.expect("error").await["code"], "bad_request");
    }
    socket.expect_nothing().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_that_stops_says_to_connect_again() {
    let mut server = Server::start().await;
    let (mut socket, _) = server.player("Ann").await.inbox().await;
    let (status, code) = tokio::join!(
        server.stop_with(rustix::process::Signal::TERM),
        socket.close_code()
    );
    assert_eq!((status.success(), code), (true, 1012));
}

#[tokio::test]
async fn the_inbox_has_my_turns_first_and_the_most_urgent_first() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let mut games = Vec::new();
    for (settings, plies) in [
        (per_move(9000), 2),
        (per_move(1000), 3),
        (private(), 2),
        (per_move(3000), 2),
        (brandubh(), 2),
    ] {
        let table = Table::of(&ann, &bob, settings).await;
        table.play(plies).await;
        games.push(table.id);
    }
    resign(&bob, &games[4]).await;
    let (received, sent, open) = (
        bob.invite(&ann.id).await,
        ann.invite(&bob.id).await,
        ann.host(private()).await,
    );
    bob.host(brandubh()).await;

    let (_, inbox) = ann.inbox().await;
    assert_eq!(
        ids_in(&inbox["games"]),
        [3, 0, 2, 1].map(|number| &*games[number])
    );
    assert_eq!(ids_in(&inbox["invitations"]), [received]);
    assert_eq!(ids_in(&inbox["rooms"]), [open, sent]);
    assert_eq!(inbox["more"], false);
    Document::of(&server).await.checker("InboxMessage")(&inbox).unwrap();
}

#[tokio::test]
async fn past_a_hundred_games_it_says_that_there_are_more_and_keeps_my_turns() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let oldest = Table::of(&ann, &bob, brandubh()).await;
    for _ in 0..10 {
        join_all((0..10).map(|_| Table::of(&bob, &ann, brandubh()))).await;
    }
    let (_, inbox) = ann.inbox().await;
    let games = ids_in(&inbox["games"]);
    assert_eq!(
        (games.len(), games[0], &inbox["more"]),
        (100, &*oldest.id, &json!(true))
    );
}

#[tokio::test]
async fn a_flood_of_invitations_crowds_out_no_game_or_room() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let (table, open) = (
        Table::of(&ann, &bob, brandubh()).await,
        ann.host(brandubh()).await,
    );
    for _ in 0..11 {
        join_all((0..10).map(|_| bob.invite(&ann.id))).await;
    }
    let (_, inbox) = ann.inbox().await;
    assert_eq!(ids_in(&inbox["games"]), [table.id]);
    assert_eq!(ids_in(&inbox["rooms"]), [open]);
    assert_eq!(ids_in(&inbox["invitations"]).len(), 100);
    assert_eq!(inbox["more"], true);
}

#[tokio::test]
async fn both_hear_what_becomes_of_an_invitation_on_every_device_and_nobody_else_does() {
    let server = Server::start().await;
    let [ann, bob, eve] = [
        server.player("Ann").await,
        server.player("Bob").await,
        server.player("Eve").await,
    ];
    let ((mut host, _), (mut stranger, _)) = (ann.inbox().await, eve.inbox().await);
    let mut devices = [
        bob.inbox().await.0,
        bob.other_device().await.inbox().await.0,
    ];
    for declined in [true, false] {
        let id = ann.invite(&bob.id).await;
        let made = room(&ann, &id).await;
        assert_eq!(host.expect("opened").await["room"], made);
        for device in &mut devices {
            assert_eq!(device.expect("invited").await["room"], made);
        }
        if declined {
            decline(&bob, &id).await.expect(204);
        } else {
            ann.delete(&format!("/rooms/{id}")).await.expect(204);
        }
        for socket in devices.iter_mut().chain([&mut host]) {
            assert_has(
                &socket.expect("uninvited").await,
                json!({"id": id, "declined": declined}),
            );
        }
    }
    stranger.expect_nothing().await;
}

#[tokio::test]
async fn a_game_is_told_from_its_start_to_its_rematch() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let ((mut first, _), (mut second, _)) = (ann.inbox().await, bob.inbox().await);
    let settings = with(per_move(9000), json!({"first": "host"}));
    let table = Table {
        id: ann.host(settings).await,
        first: ann.clone(),
        second: bob.clone(),
    };
    let id = &table.id;
    // A room is told only if it still waits when the socket comes to it.
    first.expect("opened").await;
    bob.join(id).await.expect(200);
    for socket in [&mut first, &mut second] {
        let game = socket.expect("started").await["game"].take();
        assert_has(&game, json!({"id": id, "status": "playing", "moves": []}));
        assert_eq!(game["players"]["white"]["name"], "Bob");
    }
    assert_has(&first.expect("turn").await, json!({"id": id, "version": 0}));

    let game = table.play(1).await;
    let now =
        json!({"id": id, "version": 1, "ply": 1, "turn": "white", "position": game["position"]});
    assert_has(&first.expect("their_turn").await, now.clone());
    assert_has(&second.expect("turn").await, now);

    let about = |kind, what| json!({"type": kind, "what": what});
    ann.act(id, about("offer", "takeback")).await.expect(200);
    assert_has(
        &second.expect("offered").await,
        json!({"id": id, "what": "takeback"}),
    );
    bob.act(id, about("accept", "takeback")).await.expect(200);
    assert_has(&first.expect("turn").await, json!({"version": 2, "ply": 0}));
    let mut told = [
        second.receive().await.unwrap(),
        second.receive().await.unwrap(),
    ];
    told.sort_by_key(|message| message["type"] == "unoffered");
    assert_has(&told[0], json!({"type": "their_turn", "version": 2}));
    assert_has(
        &told[1],
        json!({"type": "unoffered", "id": id, "what": "takeback"}),
    );

    resign(&ann, id).await;
    for socket in [&mut first, &mut second] {
        let outcome = json!({"winner": "white", "reason": "resigned"});
        assert_has(
            &socket.expect("finished").await,
            json!({"id": id, "outcome": outcome}),
        );
    }
    bob.act(id, about("offer", "rematch")).await.expect(200);
    assert_eq!(first.expect("offered").await["what"], "rematch");
    let rematch = ann.act(id, about("accept", "rematch")).await.expect(200)["rematch_id"].take();
    for socket in [&mut first, &mut second] {
        assert_eq!(socket.skip_to("started").await["game"]["id"], rematch);
    }
    assert_eq!(second.expect("turn").await["id"], rematch);
}

#[tokio::test]
async fn a_game_against_the_computer_is_told_and_a_winning_move_is_no_turn() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let (mut socket, _) = ann.inbox().await;
    let id = ann
        .host(with(brandubh(), json!({"computer": 1, "first": "guest"})))
        .await;
    assert_eq!(socket.expect("started").await["game"]["id"], id);
    assert_has(
        &socket.expect("turn").await,
        json!({"id": id, "version": 1}),
    );

    let almost_won = json!({"variant": "encircle", "start": "k6/rg5/7/7/7/7/3K3 w"});
    let table = Table::of(&bob, &ann, almost_won).await;
    socket.expect("started").await;
    bob.act(&table.id, json!({"type": "move", "move": "d1-d2/y@b7"}))
        .await
        .expect(200);
    assert_eq!(
        socket.expect("finished").await["outcome"]["reason"],
        "encircled"
    );
}

#[tokio::test]
async fn a_low_clock_is_told_once_to_the_mover_though_the_game_left_memory_or_the_server_restarted()
{
    let warned = async |retire_after: &str, restarts: bool| {
        let mut server = Server::with(&["--no-rate-limit", "--retire-after", retire_after]).await;
        let mut table = Table::new(&server, per_move(10)).await;
        table.play(2).await;
        if restarts {
            server.restart().await;
            table = table.at(&server);
        }
        let ((mut mover, _), (mut other, _)) =
            (table.first.inbox().await, table.second.inbox().await);
        if retire_after == "0" {
            eventually("the game has left memory", async || {
                server.metric("kingsboard_games").await == 0.0
            })
            .await;
        }
        let warning = mover.skip_to("clock_low").await;
        assert_eq!(warning["id"], table.id);
        assert!(warning["left_ms"].as_u64().unwrap() <= 2000, "{warning}");
        // After a stall of the machine the inbox is sent again.
        let end = mover.until(|m| m["type"] != "inbox").await;
        assert_eq!(end["type"], "finished", "{end}");
        assert_eq!(end["outcome"]["reason"], "timeout");
        let next = other
            .until(|m| m["type"] == "finished" || m["type"] == "clock_low")
            .await;
        assert_eq!(next["type"], "finished");
    };
    tokio::join!(warned("600", false), warned("0", false), warned("0", true));
}

#[tokio::test]
async fn every_kind_of_message_fits_its_schema_in_both_directions() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let sent = [
        json!({"type": "hello", "token": ann.token, "away": true}),
        json!({"type": "away", "away": false}),
        json!({"type": "ping"}),
    ];
    let mut socket = Socket::at(&server.address, "/me/ws").await;
    for message in sent.iter().cloned().chain([json!({"type": "?"})]) {
        socket.send(message).await;
    }
    let mut heard = Vec::new();
    let mut hear = async |kind: &str| loop {
        let message = socket.receive().await.unwrap();
        heard.push(message.clone());
        if message["type"] == kind {
            break message;
        }
    };
    hear("error").await;
    let renamed = rename(&ann.other_device().await, "Anna").await;
    assert_eq!(hear("me").await["player"], renamed);
    ann.take_account("anna").await;
    assert_eq!(hear("me").await["player"]["username"], "anna");
    // A room is told only if it still waits when the socket comes to it.
    let invitation = bob.invite("anna").await;
    hear("invited").await;
    decline(&ann, &invitation).await.expect(204);
    let open = ann.host(brandubh()).await;
    hear("opened").await;
    ann.delete(&format!("/rooms/{open}")).await.expect(204);
    assert_eq!(hear("closed").await["id"], open);
    // The warning comes with 2 s left, which is more than a stall can take from a clock.
    let table = Table::of(&ann, &bob, per_move(10)).await;
    table.play(2).await;
    bob.act(&table.id, json!({"type": "offer", "what": "draw"}))
        .await
        .expect(200);
    ann.act(&table.id, json!({"type": "decline", "what": "draw"}))
        .await
        .expect(200);
    hear("finished").await;

    let document = Document::of(&server).await;
    document.assert_describes("InboxMessage", &heard);
    document.assert_describes("InboxClientMessage", &sent);
}
