//! Requests that are too large or too deep.

use futures_util::SinkExt;
use reqwest::Method;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Answer, Server, Table};

const KIB: usize = 1024;

fn padded(json: &str, length: usize) -> String {
    json.to_owned() + &" ".repeat(length - json.len())
}

#[tokio::test]
async fn a_body_is_at_most_256_kib() {
    let server = Server::start().await;
    let player = server.player("Sender").await;
    let send = |path, length| {
        let body = padded(r#"{"variant": "brandubh"}"#, length);
        Answer::to(player.request(Method::POST, path).body(body))
    };
    send("/replay", 256 * KIB).await.expect(200);
    for path in ["/replay", "/rooms", "/players", "/games/import"] {
        assert!(
            send(path, 256 * KIB + 1)
                .await
                .refused(413, "too_large")
                .contains("256 KiB")
        );
    }
    send("/replay", 4096 * KIB).await.refused(413, "too_large");
}

#[tokio::test]
async fn a_body_that_does_not_say_its_length_has_the_same_limit() {
    let server = Server::start().await;
    let chunks = format!("400\r\n{}\r\n", " ".repeat(KIB)).repeat(257);
    let request = format!(
        "POST /api/v1/replay HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
         Transfer-Encoding: chunked\r\n\r\n{chunks}0\r\n\r\n"
    );
    let mut stream = TcpStream::connect(&server.address).await.unwrap();
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 413"), "{answer}");
}

#[tokio::test]
async fn a_socket_message_is_at_most_16_kib() {
    let server = Server::start().await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    let mut socket = table.first.socket(&table.id).await;
    let ping = |length| Message::text(padded(r#"{"type": "ping"}"#, length));
    socket.0.send(ping(16 * KIB)).await.unwrap();
    socket.until(|message| message["type"] == "pong").await;
    socket.0.send(ping(16 * KIB + 1)).await.unwrap();
    assert_eq!(socket.close_code().await, 1009);
}

#[tokio::test]
async fn a_list_of_moves_is_at_most_1000_long() {
    let server = Server::start().await;
    for path in ["/replay", "/analysis"] {
        let line = |length| json!({"variant": "brandubh", "moves": vec!["a1-a1"; length]});
        server
            .visitor()
            .post(path, line(1000))
            .await
            .refused(422, "illegal_move");
        server
            .visitor()
            .post(path, line(1001))
            .await
            .refused(400, "bad_request");
    }
}

#[tokio::test]
async fn deep_nesting_is_refused_and_overflows_no_stack() {
    let server = Server::start().await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    for depth in [120, 100_000] {
        let body = format!(
            r#"{{"variant": "brandubh", "options": {{"a": {}}}}}"#,
            nested(depth)
        );
        for path in ["/rooms", "/replay", "/analysis"] {
            let request = table.first.request(Method::POST, path).body(body.clone());
            Answer::to(request).await.refused(400, "bad_request");
        }
    }
    for opener in ["(", "[", "{"] {
        let import = table
            .first
            .request(Method::POST, "/games/import?variant=brandubh");
        let record = opener.repeat(200_000);
        Answer::to(import.body(record))
            .await
            .refused(422, "bad_record");
    }
    let mut socket = table.first.socket(&table.id).await;
    let message = format!(r#"{{"type": "move", "move": {}}}"#, nested(8000));
    socket.0.send(Message::text(message)).await.unwrap();
    assert_eq!(
        socket.until(|m| m["type"] == "error").await["code"],
        "bad_request"
    );
    table.play(1).await;
}
