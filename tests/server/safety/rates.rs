//! Each rate, with the figures that the manual gives.

use futures_util::{SinkExt, StreamExt, future::join_all};
use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::{exhaust, limited};
use crate::support::{Answer, Client, Server, Socket, Table, eventually};

const WRONG_CODE: &str = "/rooms/0000-0000";

/// Sends pings without waiting, as nothing slower outruns the faster rates. Counts the pongs before
/// the first refusal.
async fn flood(socket: &mut Socket, pings: usize) -> usize {
    for _ in 0..pings {
        socket
            .0
            .feed(Message::text(r#"{"type":"ping"}"#))
            .await
            .unwrap();
    }
    socket.0.flush().await.unwrap();
    let mut answers = Vec::new();
    while answers.len() < pings {
        let message = socket.receive().await.unwrap();
        if message["type"] == "pong" || message["code"] == "rate_limited" {
            answers.push(message["type"] == "pong");
        }
    }
    answers.into_iter().take_while(|&pong| pong).count()
}

/// Floods the socket until `ask` is refused too, for the two share an allowance.
async fn refused_during_flood(socket: Socket, ask: impl AsyncFn() -> Answer) -> Answer {
    let (mut sink, stream) = socket.0.split();
    let ping = Message::text(r#"{"type":"ping"}"#);
    let flooding = async {
        while sink.send(ping.clone()).await.is_ok() {
            tokio::task::yield_now().await;
        }
    };
    let mut last = None;
    let refused = async || last.insert(ask().await).status == 429;
    tokio::select! {
        _ = async { tokio::join!(flooding, stream.count()) } => panic!("the socket closed"),
        () = eventually("a request is refused", refused) => {}
    }
    last.unwrap()
}

async fn wrong_code_from(client: &Client, forwarded: &str) -> Answer {
    let request = client.request(Method::GET, WRONG_CODE);
    Answer::to(request.header("x-forwarded-for", forwarded)).await
}

#[tokio::test]
async fn an_address_that_asks_too_much_is_refused_until_it_has_waited() {
    let server = Server::with(&[]).await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    let visitor = server.visitor();
    let mut socket = visitor.socket(&table.id).await;
    assert_eq!(flood(&mut socket, 2900).await, 2900);
    let answer = refused_during_flood(socket, async || visitor.get("/variants").await).await;
    let wait = limited(&answer, "too many requests");
    visitor.get("//healthz").await.expect(200);
    let gone = async || server.metric("kingsboard_sockets").await == 0.0;
    eventually("the flood is over", gone).await;
    tokio::time::sleep(wait).await;
    visitor.get("/variants").await.expect(200);
}

#[tokio::test]
async fn a_player_who_sends_too_much_is_refused_on_the_socket_and_over_rest_but_alone() {
    let server = Server::with(&[]).await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    let mut socket = table.first.socket(&table.id).await;
    assert!((1190..4000).contains(&flood(&mut socket, 4000).await));
    let offer = json!({"type": "offer", "what": "draw"});
    let act = async || table.first.act(&table.id, offer.clone()).await;
    limited(
        &refused_during_flood(socket, act).await,
        "you are sending too much",
    );
    table
        .second
        .act(&table.id, json!({"type": "resign"}))
        .await
        .expect(200);
}

#[tokio::test]
async fn new_players_and_new_tokens_share_one_rate() {
    let server = Server::with(&[]).await;
    let player = server.player("First").await;
    let sign_up = async |_| player.post("/players", json!({"name": "Next"})).await;
    limited(&exhaust(199..2000, sign_up).await, "too many new players");
    let token = async |_| player.post("/me/tokens", json!({})).await;
    limited(&exhaust(0..199, token).await, "too many new players");
}

#[tokio::test]
async fn costly_requests_have_a_rate_of_their_own() {
    let server = Server::with(&[]).await;
    let player = server.player("Analyst").await;
    let line = json!({"variant": "brandubh", "moves": ["a1-a1"]});
    let analyse = async |_| player.post("/analysis", line.clone()).await;
    limited(&exhaust(200..2000, analyse).await, "too many analyses");
    let import = async |_| player.post("/games/import", json!("no record")).await;
    limited(&exhaust(0..199, import).await, "too many analyses");
    let path = "/games/00000000-0000-7000-8000-000000000000/review/attempts";
    let attempt = async |_| player.post(path, json!({"ply": 1, "move": "a1-a2"})).await;
    limited(&exhaust(0..199, attempt).await, "too many analyses");
    let daily = player.get("/puzzles/daily").await.expect(200);
    let attempts = format!("/puzzles/{}/attempts", daily["id"].as_str().unwrap());
    let attempt = async |_| player.post(&attempts, json!({"moves": []})).await;
    limited(&exhaust(0..199, attempt).await, "too many analyses");
    player.get("/variants").await.expect(200);
}

#[tokio::test]
async fn a_player_cannot_make_rooms_without_end_by_cancelling_them() {
    let server = Server::with(&[]).await;
    let host = server.player("Host").await;
    let make_and_cancel = async |_| {
        let made = host.post("/rooms", json!({"variant": "brandubh"})).await;
        if let Some(id) = made.json()["id"].as_str() {
            host.delete(&format!("/rooms/{id}")).await.expect(204);
        }
        made
    };
    limited(
        &exhaust(100..2000, make_and_cancel).await,
        "made too many rooms",
    );
}

#[tokio::test]
async fn whoever_guesses_codes_is_refused_even_a_right_one_but_not_an_id() {
    let server = Server::with(&[]).await;
    let host = server.player("Host").await;
    let room = host
        .post("/rooms", json!({"variant": "brandubh"}))
        .await
        .expect(201);
    let [by_id, by_code] =
        ["id", "code"].map(|key| format!("/rooms/{}", room[key].as_str().unwrap()));
    // A ban may run out between two requests, so the right code gets several chances to be refused.
    eventually("the right code is refused", async || {
        // One at a time: guesses made at once all pass, and lengthen the ban.
        let is_refused = async || host.get(WRONG_CODE).await.status == 429;
        eventually("wrong codes are refused", is_refused).await;
        let mut socket = host.socket(room["code"].as_str().unwrap()).await;
        socket.receive().await == Err(1013) && host.get(&by_code).await.status == 429
    })
    .await;
    host.get(&by_id).await.expect(200);
    eventually("the ban ends", async || {
        host.get(&by_code).await.status == 200
    })
    .await;
}

#[tokio::test]
async fn a_forwarded_address_is_ignored_unless_the_proxy_is_trusted() {
    let server = Server::with(&["--trusted-proxies=192.0.2.0/24"]).await;
    let client = server.visitor();
    let guess = async |n| wrong_code_from(&client, &format!("203.0.113.{}", n % 256)).await;
    limited(&exhaust(100..2000, guess).await, "wrong room codes");
}

#[tokio::test]
async fn behind_a_trusted_proxy_each_client_has_its_own_limits_whatever_it_claims() {
    let server = Server::with(&["--trusted-proxies=127.0.0.1"]).await;
    let proxy = server.visitor();
    let guess =
        async |n| wrong_code_from(&proxy, &format!("198.51.100.{}, 203.0.113.1", n % 256)).await;
    limited(&exhaust(100..2000, guess).await, "wrong room codes");
    wrong_code_from(&proxy, "203.0.113.2")
        .await
        .refused(404, "not_found");
}

#[tokio::test]
async fn no_rate_limit_lifts_every_rate() {
    let server = Server::with(&["--no-rate-limit"]).await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    let player = &table.first;
    for client in [player, &server.visitor()] {
        assert_eq!(flood(&mut client.socket(&table.id).await, 5000).await, 5000);
    }
    let round = async || {
        let line = json!({"variant": "brandubh", "moves": ["a1-a1"]});
        player.post("/analysis", line).await.expect(422);
        player.get(WRONG_CODE).await.expect(404);
        player.sign_up("Next").await;
        player.host(json!({"variant": "brandubh"})).await;
    };
    for _ in 0..25 {
        join_all((0..10).map(|_| round())).await;
    }
}

#[tokio::test]
async fn rematches_count_as_new_games() {
    let server = Server::with(&[]).await;
    let table = crate::support::Table::new(&server, json!({"variant": "encircle"})).await;
    table
        .first
        .act(&table.id, json!({"type": "abort"}))
        .await
        .expect(200);
    let offer = async |_| {
        table
            .second
            .act(&table.id, json!({"type": "offer", "what": "rematch"}))
            .await
    };
    exhaust(100..400, offer).await.refused(429, "rate_limited");
}
