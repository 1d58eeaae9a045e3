//! What RFC 6455 and RFC 9110 ask of a server when a client's handshake, frame or cache is off.

use reqwest::Method;
use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::support::{Answer, Server, Socket, Table};

#[tokio::test]
async fn a_wrong_websocket_version_is_told_the_right_one() {
    let server = Server::start().await;
    let request = server.visitor().request(Method::GET, "/rooms/any/ws");
    let request = request
        .header("connection", "upgrade")
        .header("upgrade", "websocket")
        .header("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==")
        .header("sec-websocket-version", "8");
    let answer = Answer::to(request).await;
    answer.refused(400, "bad_request");
    assert_eq!(answer.headers["sec-websocket-version"], "13");
}

#[tokio::test]
async fn bad_utf8_closes_a_socket_with_1007_and_a_broken_frame_with_1002() {
    let server = Server::start().await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    // A mask of four zeros leaves the payload as it is.
    let frames: [(&str, &[u8], u16); 8] = [
        ("bad text", b"\x81\x82\0\0\0\0\xC3\x28", 1007),
        ("text cut in a character", b"\x81\x81\0\0\0\0\xC3", 1007),
        ("a bad close reason", b"\x88\x83\0\0\0\0\x03\xE8\xFF", 1007),
        ("no mask", b"\x81\x02{}", 1002),
        ("a reserved bit", b"\xC1\x80\0\0\0\0", 1002),
        ("an unknown opcode", b"\x83\x80\0\0\0\0", 1002),
        ("a ping in parts", b"\x09\x80\0\0\0\0", 1002),
        ("a continuation of nothing", b"\x80\x80\0\0\0\0", 1002),
    ];
    let tries = frames.map(async |(what, frame, code)| {
        let mut greeted = table.first.socket(&table.id).await;
        greeted.expect("state").await;
        for mut socket in [greeted, Socket::connect(&server.address, &table.id).await] {
            socket.0.get_mut().write_all(frame).await.unwrap();
            assert_eq!(socket.close_code().await, code, "{what}");
        }
    });
    futures_util::future::join_all(tries).await;
}

#[tokio::test]
async fn a_304_has_the_cache_headers_of_its_200() {
    for flags in [&[][..], &["--allowed-origins", "https://a.example"]] {
        let server = Server::with(flags).await;
        let ask = || {
            let request = server.visitor().request(Method::GET, "//assets/main.js");
            request.header("accept-encoding", "gzip")
        };
        let whole = Answer::to(ask()).await;
        let same = Answer::to(ask().header("if-none-match", &whole.headers["etag"])).await;
        assert_eq!((whole.status, same.status), (200, 304));
        assert_eq!(same.headers["vary"], "accept-encoding");
        for name in ["vary", "etag", "cache-control"] {
            assert_eq!(same.headers.get_all(name), whole.headers.get_all(name));
        }
    }
}
