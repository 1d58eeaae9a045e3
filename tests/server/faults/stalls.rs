//! Clients that stop sending, stop reading, or vanish.

use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt, future::join_all};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::tungstenite::Message;

use super::timed_table;
use super::watcher::Watcher;
use crate::support::{PATIENCE, Proxy, Server, Socket, eventually};

/// Nothing at all, half of the headers, and half of a body.
pub const UNFINISHED: [&str; 3] = [
    "",
    "GET /healthz HTTP/1.1\r\nHost: localhost\r\n",
    "POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: 20\r\n\r\n{\"na",
];

#[tokio::test]
async fn a_client_that_never_finishes_its_headers_body_or_hello_is_timed_out() {
    let server = Server::start().await;
    let table = timed_table(&server).await;
    let requests = UNFINISHED.map(async |start| {
        let mut stream = TcpStream::connect(&server.address).await.unwrap();
        stream.write_all(start.as_bytes()).await.unwrap();
        let mut answer = String::new();
        let closed = timeout(PATIENCE, stream.read_to_string(&mut answer)).await;
        closed.expect("the connection stayed open").unwrap();
        answer
    });
    let mut mute = Socket::connect(&server.address, &table.id).await;
    let (answers, code) = tokio::join!(join_all(requests), mute.close_code());
    assert!(answers[2].starts_with("HTTP/1.1 400") && answers[2].contains("within 10 s"));
    assert_eq!(code, 4400);
}

#[tokio::test]
async fn a_reader_that_never_reads_is_dropped_and_the_players_do_not_notice() {
    let server = Server::start().await;
    let table = timed_table(&server).await;
    let mut player = Watcher::seated(&table.first, &table.id).await;
    let mut deaf = server.visitor().socket(&table.id).await;
    // Each of these earns a long error, which fills the kernel's buffers sooner than moves would.
    let nonsense = Message::text(json!({"type": "x".repeat(400)}).to_string());
    let flooding = async { while deaf.0.feed(nonsense.clone()).await.is_ok() {} };
    let playing = async {
        let dropped = "kingsboard_errors_total{kind=\"slow_reader\"}";
        let mut ply = 2;
        eventually("the reader is dropped", async || {
            table.play(1).await;
            ply += 1;
            player.reaches(ply).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
            server.metric(dropped).await > 0.0
        })
        .await;
    };
    let (flooded, ()) = tokio::join!(timeout(PATIENCE, flooding), playing);
    flooded.expect("the connection stayed open");
    let one_is_left = async || server.metric("kingsboard_sockets").await < 2.0;
    eventually("only the player is left", one_is_left).await;
    player.ply().await;
}

#[tokio::test]
#[ignore = "takes a while"]
async fn a_client_that_pings_and_never_reads_its_pongs_is_dropped() {
    let server = Server::start().await;
    let table = timed_table(&server).await;
    let mut deaf = server.visitor().socket(&table.id).await;
    let ping = Message::Ping(vec![0; 125].into());
    let flooding = async { while deaf.0.feed(ping.clone()).await.is_ok() {} };
    timeout(2 * PATIENCE, flooding)
        .await
        .expect("the connection stayed open");
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "takes minutes"]
async fn a_client_that_never_reads_its_answers_is_dropped() {
    let server = Server::start().await;
    let mut stream = TcpStream::connect(&server.address).await.unwrap();
    let requests = "GET /api/openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    let flooding = async { while stream.write_all(requests.as_bytes()).await.is_ok() {} };
    let dropped = timeout(PATIENCE * 4, flooding).await;
    dropped.expect("the connection stayed open");
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn pings_find_a_dead_peer_and_spare_a_quiet_one() {
    let server = Server::start().await;
    let table = timed_table(&server).await;
    let network = Proxy::to(&server.address).await;
    let mut far_away = table.first.clone();
    far_away.address.clone_from(&network.address);
    let mut quiet = Watcher::seated(&table.second, &table.id).await;
    let _dead = Watcher::seated(&far_away, &table.id).await;
    let both = |m: &serde_json::Value| m["white"] == true && m["black"] == true;
    quiet.until(both).await;

    network.blackhole();
    let (began, mut pings) = (Instant::now(), 0);
    // Reading answers the pings.
    while let Message::Ping(_) = quiet.socket.0.next().await.unwrap().unwrap() {
        pings += 1;
        assert!(began.elapsed() < Duration::from_secs(60) + PATIENCE);
    }
    assert!(pings > 0);
    let one_is_left = async || server.metric("kingsboard_sockets").await < 2.0;
    eventually("the dead socket is closed", one_is_left).await;
    assert_eq!(quiet.ply().await, 2);
}
