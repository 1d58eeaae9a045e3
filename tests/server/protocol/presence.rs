//! Who is there, and claiming the win from someone who is not.

use super::*;

async fn told(socket: &mut Socket, white: bool, black: bool, spectators: u64) -> Value {
    let crowd =
        |m: &Value| m["white"] == white && m["black"] == black && m["spectators"] == spectators;
    socket.until(crowd).await
}

async fn sockets_open(server: &Server, count: u8) {
    let closed = async || server.metric("kingsboard_sockets").await == f64::from(count);
    eventually("the server has seen the close", closed).await;
}

#[tokio::test]
async fn presence_follows_players_and_spectators_as_they_come_and_go() {
    let server = Server::start().await;
    let Table { id, first, second } = Table::new(&server, encircle()).await;
    let mut white = seated(&first, &id).await;
    let alone = json!({"type": "presence", "white": true, "black": false, "spectators": 0, "claim_in_ms": null, "clock_paused_ms": 0});
    assert_eq!(white.receive().await, Ok(alone));
    let black = seated(&second, &id).await;
    told(&mut white, true, true, 0).await;
    let spectator = seated(&server.visitor(), &id).await;
    told(&mut white, true, true, 1).await;
    drop(black);
    told(&mut white, true, false, 1).await;
    drop(spectator);
    told(&mut white, true, false, 0).await;
}

/// Two tabs and a reconnect look the same to the server: a close that comes after another's hello.
#[tokio::test]
async fn a_player_stays_present_when_an_older_socket_closes_cleanly_or_not() {
    let server = Server::start().await;
    let Table { id, first, .. } = Table::new(&server, encircle()).await;
    let (mut polite, broken) = (seated(&first, &id).await, seated(&first, &id).await);
    let mut newest = seated(&first, &id).await;
    polite.0.close(None).await.unwrap();
    drop(broken);
    sockets_open(&server, 1).await;
    let mut spectator = seated(&server.visitor(), &id).await;
    assert_eq!(spectator.expect("presence").await["white"], true);
    newest.send(moving(OPENING[0], 0)).await;
    newest.expect("moved").await;
    drop(newest);
    told(&mut spectator, false, false, 1).await;
}

#[tokio::test]
async fn a_win_can_be_claimed_only_after_the_opponent_has_left() {
    let server = Server::with(&["--absence-timeout", "1"]).await;
    let table = Table::new(&server, timed(json!({"initial_s": 600}))).await;
    let white = seated(&table.first, &table.id).await;
    let mut black = seated(&table.second, &table.id).await;
    table.play(2).await;
    let claim = async || table.second.act(&table.id, action("claim")).await;
    let thought = |game: &Value| game["clock"]["white_ms"].as_u64().unwrap() < 598_800;
    game_when(&table.first, &table.id, thought).await;
    assert_mentions(&claim().await.refused(409, "not_allowed"), "present");

    drop(white);
    let presence = told(&mut black, false, true, 0).await;
    assert!(presence["claim_in_ms"].as_u64().unwrap() <= 1000);
    eventually("the claim is granted", async || claim().await.status == 200).await;
    assert_eq!(
        black.expect("ended").await["outcome"],
        outcome(Some("black"), "abandoned")
    );
}

#[tokio::test]
async fn an_early_claim_is_refused_and_an_action_over_rest_counts_as_being_there() {
    let server = Server::with(&["--absence-timeout", "1000"]).await;
    let table = Table::new(&server, timed(json!({"initial_s": 6000}))).await;
    table.play(2).await;
    let claim_in = async || {
        let presence = seated(&table.second, &table.id)
            .await
            .expect("presence")
            .await;
        presence["claim_in_ms"].as_u64().unwrap()
    };
    eventually("absence is counted", async || claim_in().await < 999_000).await;
    let early = table.second.act(&table.id, action("claim")).await;
    assert_mentions(&early.refused(409, "not_allowed"), "long enough");

    let acted = std::time::Instant::now();
    table
        .first
        .act(&table.id, about("offer", "draw"))
        .await
        .expect(200);
    assert!(u128::from(claim_in().await) + acted.elapsed().as_millis() + 10 >= 1_000_000);
}

#[tokio::test]
async fn absence_goes_on_counting_while_the_game_is_out_of_memory() {
    let server = Server::with(&["--absence-timeout", "1", "--retire-after", "0"]).await;
    let table = Table::new(&server, timed(json!({"initial_s": 600}))).await;
    table.play(2).await;
    let claim = async || {
        all_retired(&server).await;
        table.second.act(&table.id, action("claim")).await.status == 200
    };
    eventually("the claim is granted", claim).await;
}

#[tokio::test]
async fn a_waiting_room_says_whether_its_host_is_there_to_those_who_ask() {
    let server = Server::start().await;
    let host = server.player("Host").await;
    let room = host.host(encircle()).await;
    let (mut asking, mut other) = (
        Socket::connect(&server.address, &room).await,
        server.visitor().socket(&room).await,
    );
    asking
        .send(json!({"type": "hello", "watch_host": true}))
        .await;
    asking.expect("waiting").await;
    assert_eq!(asking.expect("host").await["present"], false);
    let _host = host.socket(&room).await;
    asking.until(|message| message["present"] == true).await;
    other.expect("waiting").await;
    other.expect_nothing().await;
}
