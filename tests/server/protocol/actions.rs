//! Moves and endings: their refusals, their copies and their races.

use futures_util::future::join_all;

use super::*;

/// Checks one refusal over both REST and a socket.
async fn refused(client: &Client, id: &str, action: Value, status: u16, code: &str) {
    let detail = client.act(id, action.clone()).await.refused(status, code);
    let mut socket = client.socket(id).await;
    socket.receive().await.unwrap();
    socket.send(action).await;
    assert_has(
        &socket.expect("error").await,
        json!({"code": code, "detail": detail, "ref": null}),
    );
    socket.expect_nothing().await;
}

#[tokio::test]
async fn each_refusal_has_its_code_reaches_the_sender_alone_and_changes_nothing() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    let (id, white, black) = (&table.id, &table.first, &table.second);
    let waiting = white.host(encircle()).await;
    refused(white, &waiting, action("resign"), 409, "not_started").await;
    refused(black, &waiting, action("resign"), 403, "not_a_player").await;
    white
        .act(UNKNOWN, action("resign"))
        .await
        .refused(404, "not_found");

    let before = table.play(2).await;
    let mut spectator = seated(&server.visitor(), id).await;
    refused(
        &server.player("Stranger").await,
        id,
        action("resign"),
        403,
        "not_a_player",
    )
    .await;
    refused(black, id, moving("?", 1), 409, "stale").await;
    refused(
        white,
        id,
        json!({"type": "resign", "version": 3}),
        409,
        "stale",
    )
    .await;
    refused(black, id, moving("?", 2), 409, "not_your_turn").await;
    refused(white, id, moving("?", 2), 422, "illegal_move").await;
    refused(white, id, moving("a1-g7/r@b2", 2), 422, "illegal_move").await;
    refused(white, id, about("accept", "draw"), 409, "no_offer").await;
    for untimely in [action("abort"), action("claim"), about("offer", "rematch")] {
        refused(black, id, untimely, 409, "not_allowed").await;
    }
    spectator.send(action("resign")).await;
    assert_eq!(spectator.expect("error").await["code"], "not_a_player");
    assert_eq!(white.game(id).await, before);

    white.act(id, action("resign")).await.expect(200);
    refused(white, id, moving("?", 1), 409, "game_over").await;
}

#[tokio::test]
async fn an_abort_ends_the_game_with_no_winner() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    table.play(1).await;
    let mut socket = seated(&table.first, &table.id).await;
    let game = table
        .second
        .act(&table.id, action("abort"))
        .await
        .expect(200);
    let ended = json!({"outcome": outcome(None, "aborted"), "seq": game["seq"]});
    assert_has(&socket.expect("ended").await, ended.clone());
    assert_has(
        &game,
        with(
            ended,
            json!({"status": "finished", "steps": {}, "version": 1}),
        ),
    );
}

#[tokio::test]
async fn of_moves_that_race_for_one_turn_exactly_one_is_played() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    for (ply, mover, step) in [(0, &table.first, "d1-d2"), (1, &table.second, "d7-d6")] {
        let moves: Vec<_> = (1..=7)
            .map(|rank| format!("{step}/r@{}{rank}", ["a", "b"][ply]))
            .collect();
        // The first race is between versioned moves, the second between plain ones.
        let (version, code) = [(Some(0), "stale"), (None, "not_your_turn")][ply];
        let send = |text| {
            mover.act(
                &table.id,
                json!({"type": "move", "move": text, "version": version}),
            )
        };
        let answers = join_all(moves.iter().map(send)).await;
        let game = mover.game(&table.id).await;
        assert_eq!(game["ply"], ply + 1);
        for (text, answer) in moves.iter().zip(answers) {
            if game["moves"][ply]["move"] == *text {
                answer.expect(200);
            } else {
                answer.refused(409, code);
            }
        }
    }
}

#[tokio::test]
async fn a_move_sent_again_changes_nothing_even_after_a_takeback_a_restart_or_the_end() {
    let mut server = Server::start().await;
    let mut table = Table::new(&server, encircle()).await;
    let copy = with(moving(OPENING[0], 0), json!({"ref": "copy"}));
    let is_harmless = async |table: &Table, game: Value| {
        let mut other = seated(&table.second, &table.id).await;
        let mut socket = seated(&table.first, &table.id).await;
        assert_eq!(
            table.first.act(&table.id, copy.clone()).await.expect(200),
            game
        );
        socket.send(copy.clone()).await;
        assert_eq!(socket.expect("state").await["game"], game);
        assert_eq!(socket.expect("ack").await["ref"], "copy");
        other.expect_nothing().await;
    };
    is_harmless(
        &table,
        table.first.act(&table.id, copy.clone()).await.expect(200),
    )
    .await;

    table
        .first
        .act(&table.id, about("offer", "takeback"))
        .await
        .expect(200);
    let undone = table
        .second
        .act(&table.id, about("accept", "takeback"))
        .await
        .expect(200);
    assert_has(&undone, json!({"ply": 0, "version": 2, "moves": []}));
    is_harmless(&table, undone.clone()).await;

    server.restart().await;
    table = table.at(&server);
    is_harmless(&table, undone).await;
    is_harmless(
        &table,
        table
            .second
            .act(&table.id, action("resign"))
            .await
            .expect(200),
    )
    .await;
}

/// With no time to linger, the actor is retiring as nearly each of these arrives.
#[tokio::test]
async fn an_action_or_a_socket_that_arrives_as_the_actor_retires_is_served() {
    let server = forgetful_server().await;
    let table = Table::new(&server, json!({"variant": "copenhagen"})).await;
    for ply in (0..40).step_by(2) {
        table.play(1).await;
        let mut socket = table.second.socket(&table.id).await;
        let game = &socket.expect("state").await["game"];
        socket
            .send(moving(&legal_move(game, game, ply + 1), ply + 1))
            .await;
        assert_eq!(socket.expect("moved").await["ply"], ply + 2);
    }
    all_retired(&server).await;
    assert_eq!(table.play(1).await["ply"], 41);
}
