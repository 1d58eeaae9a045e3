//! The socket: its hello, the order of its messages, and its close codes.

use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use super::*;

#[tokio::test]
async fn those_who_wait_get_the_state_and_their_seat_when_the_game_starts() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let room = host
        .post("/rooms", with(encircle(), json!({"first": "guest"})))
        .await
        .expect(201);
    let id = text(&room["id"]);
    let mut sockets = Vec::new();
    for client in [
        &guest,
        &host,
        &server.player("Stranger").await,
        &server.visitor(),
    ] {
        let mut socket = client.socket(id).await;
        assert_eq!(
            socket.receive().await,
            Ok(json!({"type": "waiting", "room": room}))
        );
        sockets.push(socket);
    }
    let game = guest.join(id).await.expect(200);
    for (socket, you) in sockets
        .iter_mut()
        .zip([Some("white"), Some("black"), None, None])
    {
        assert_eq!(
            socket.receive().await,
            Ok(json!({"type": "state", "you": you, "game": game}))
        );
        let presence = json!({"type": "presence", "white": true, "black": true, "spectators": 2});
        assert_has(&socket.receive().await.unwrap(), presence);
    }
    sockets[0].send(moving(OPENING[0], 0)).await;
    sockets[3].expect("moved").await;
}

#[tokio::test]
async fn each_ref_gets_one_answer_after_whatever_its_action_caused() {
    let server = Server::start().await;
    let table = Table::new(&server, with(encircle(), json!({"start": ALMOST_WON}))).await;
    let mut socket = seated(&table.first, &table.id).await;
    let script = [
        (about("offer", "draw"), &["offers", "ack"][..]),
        (about("offer", "draw"), &["ack"]),
        (moving("d1-d5", 0), &["error"]),
        (
            moving(WINNING_MOVE, 0),
            &["moved", "ended", "offers", "ack"],
        ),
        (moving(WINNING_MOVE, 0), &["state", "ack"]),
        (action("resign"), &["error"]),
    ];
    // All are sent before any answer is read.
    for (number, (action, _)) in script.iter().enumerate() {
        socket
            .send(with(
                action.clone(),
                json!({"ref": format!("\"{number}\"")}),
            ))
            .await;
    }
    let mut seqs = Vec::new();
    for (number, (_, kinds)) in script.iter().enumerate() {
        let mut last = Value::Null;
        for kind in *kinds {
            last = socket.expect(kind).await;
            seqs.extend(last["seq"].as_u64());
        }
        assert_eq!(last["ref"], format!("\"{number}\""));
    }
    socket.expect_nothing().await;
    let seq = table.first.game(&table.id).await["seq"].as_u64().unwrap();
    assert_eq!(seqs, [seq - 1, seq, seq, seq]);
}

#[tokio::test]
async fn any_of_a_players_sockets_may_act_and_all_hear_of_it() {
    let server = Server::start().await;
    let Table { id, first, second } = Table::new(&server, encircle()).await;
    let mut tabs = [seated(&first, &id).await, seated(&first, &id).await];
    tabs[0]
        .send(with(moving(OPENING[0], 0), json!({"ref": "a"})))
        .await;
    let moved = tabs[0].expect("moved").await;
    tabs[0].expect("ack").await;
    assert_eq!(tabs[1].expect("moved").await, moved);
    assert_has(
        &moved,
        json!({"version": 1, "by": "white", "turn": "black", "clock": null}),
    );

    second.act(&id, moving(OPENING[1], 1)).await.expect(200);
    tabs[1].send(moving(OPENING[2], 2)).await;
    for tab in &mut tabs {
        assert_eq!(tab.expect("moved").await["move"], OPENING[1]);
        assert_eq!(tab.expect("moved").await["move"], OPENING[2]);
        tab.expect_nothing().await;
    }
}

#[tokio::test]
async fn a_player_who_connects_again_in_mid_game_gets_the_whole_truth_and_plays_on() {
    let server = forgetful_server().await;
    let Table { id, first, second } = Table::new(&server, encircle()).await;
    let mut socket = seated(&first, &id).await;
    socket.send(moving(OPENING[0], 0)).await;
    socket.expect("moved").await;
    drop(socket);
    second.act(&id, moving(OPENING[1], 1)).await.expect(200);
    let game = second.act(&id, about("offer", "draw")).await.expect(200);
    all_retired(&server).await;

    let mut socket = first.socket(&id).await;
    assert_has(
        &socket.expect("state").await,
        json!({"you": "white", "game": game}),
    );
    socket.send(moving(OPENING[2], 2)).await;
    assert_eq!(socket.expect("moved").await["version"], 3);
    assert_has(&socket.expect("offers").await, json!({"draw": null}));
}

#[tokio::test]
async fn the_upgrade_succeeds_and_the_close_code_says_what_is_wrong() {
    let server = Server::start().await;
    let Table { id, first, .. } = Table::new(&server, encircle()).await;
    for (room, hello, code) in [
        (&*id, action("ping"), 4400),
        (&id, action("resign"), 4400),
        (&id, json!("hello"), 4400),
        (&id, json!({"type": "hello", "tokn": first.token}), 4400),
        (&id, json!({"type": "hello", "token": "wrong"}), 4401),
        (UNKNOWN, action("hello"), 4404),
        ("00000000", action("hello"), 4404),
        ("%FF", action("hello"), 4404),
    ] {
        let mut socket = Socket::connect(&server.address, room).await;
        socket.send(hello).await;
        assert_eq!(socket.receive().await, Err(code));
    }
}

#[tokio::test]
async fn an_unreadable_message_gets_an_error_and_only_one_over_16_kib_closes() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    let mut socket = seated(&table.first, &table.id).await;
    let numbered = json!({"type": "resign", "ref": 1}).to_string();
    for frame in [
        Message::text(""),
        Message::text("{"),
        Message::text(numbered),
        Message::binary(action("resign").to_string()),
    ] {
        socket.0.send(frame).await.unwrap();
        assert_has(
            &socket.expect("error").await,
            json!({"code": "bad_request", "ref": null}),
        );
    }
    let ping = |size| Message::text(format!("{:size$}", action("ping").to_string()));
    socket.0.send(ping(16 * 1024)).await.unwrap();
    socket.expect("pong").await;
    socket.0.send(ping(16 * 1024 + 1)).await.unwrap();
    assert_eq!(socket.close_code().await, 1009);
}
