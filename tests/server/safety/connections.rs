//! More connections than the server has files for: a returning player still gets in.

use std::net::{Ipv4Addr, SocketAddr};

use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
};
use tokio_tungstenite::{MaybeTlsStream, client_async};

use crate::support::{Client, Server, Socket, Table, eventually, legal_move};

const FILES: usize = 256;
/// What the manual says is left of them for connections, in all and for one address.
const MOST: usize = FILES - 80;
const MOST_FOR_AN_ADDRESS: usize = MOST / 2;
const CROWD: usize = 350;
const SHED: &str = "kingsboard_errors_total{kind=\"no_room\"}";

/// A game in which the second player is connected, and the first is to move.
async fn game(flags: &[&str]) -> (Server, Table, Socket) {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = Server::with_file_limit(FILES, flags).await;
    let table = Table::new(&server, json!({"variant": "copenhagen"})).await;
    let mut opponent = table.second.socket(&table.id).await;
    opponent.expect("state").await;
    (server, table, opponent)
}

/// Connects from 127.0.0.`host`. The players are at 127.0.0.1.
async fn connect(server: &Server, host: u8) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    let from = SocketAddr::from((Ipv4Addr::new(127, 0, 0, host), 0));
    socket.bind(from).unwrap();
    let to = server.address.parse().unwrap();
    socket.connect(to).await.unwrap()
}

/// `None` if the server hangs up on it.
async fn upgrade(server: &Server, host: u8, room: &str) -> Option<Socket> {
    let url = format!("ws://{}/api/v1/rooms/{room}/ws", server.address);
    let stream = MaybeTlsStream::Plain(connect(server, host).await);
    Some(Socket(client_async(url, stream).await.ok()?.0))
}

async fn hello(mut socket: Socket, client: &Client) -> Socket {
    let hello = json!({"type": "hello", "token": client.token});
    socket.send(hello).await;
    socket.expect("state").await;
    socket
}

async fn spectator(server: &Server, host: u8, table: &Table) -> Socket {
    let socket = upgrade(server, host, &table.id).await.unwrap();
    hello(socket, &server.visitor()).await
}

async fn crowd<T>(count: usize, open: impl AsyncFn(usize) -> T) -> Vec<T> {
    stream::iter(0..count).then(|n| open(n)).collect().await
}

/// Skips other messages: a crowd can hold up a server on a busy machine, which then sends everyone the state.
async fn wait_for(socket: &mut Socket, kind: &str) {
    socket.until(|message| message["type"] == kind).await;
}

async fn expect_open(socket: &mut Socket) {
    socket.send(json!({"type": "ping"})).await;
    wait_for(socket, "pong").await;
}

/// The first player comes back and moves, and the opponent's old socket hears of it. That the crowd
/// was shed shows that this did not wait for its timeouts.
async fn the_player_gets_in(server: &Server, table: &Table, opponent: &mut Socket) {
    let mut socket = table.first.socket(&table.id).await;
    let game = &socket.expect("state").await["game"];
    let action = json!({"type": "move", "move": legal_move(game, game, 0)});
    socket.send(action).await;
    wait_for(opponent, "moved").await;
    assert!(server.metric(SHED).await > 0.0);
    assert!(!server.log().contains("can't accept"), "{}", server.log());
}

/// The crowd comes from the player's own address, from many, and through a proxy.
async fn in_every_setting<T>(open: impl AsyncFn(&Server, u8, &Table) -> T) {
    for (flags, hosts) in [
        (&[][..], 1),
        (&[], 200),
        (&["--no-rate-limit"], 1),
        (&["--trusted-proxies", "127.0.0.1"], 1),
    ] {
        let (server, table, mut opponent) = game(flags).await;
        let host = |n: usize| u8::try_from(1 + n % hosts).unwrap();
        let _crowd = crowd(CROWD, async |n| open(&server, host(n), &table).await).await;
        the_player_gets_in(&server, &table, &mut opponent).await;
    }
}

#[tokio::test]
async fn idle_connections_and_unfinished_requests_make_room_for_a_player() {
    for sent in [
        "",
        "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n",
        "GET /healthz HTTP/1.1\r\nHo",
        "POST /api/v1/players HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n\
         Content-Length: 99\r\n\r\n{",
    ] {
        in_every_setting(async |server, host, _| {
            let mut stream = connect(server, host).await;
            let _ = stream.write_all(sent.as_bytes()).await;
            stream
        })
        .await;
    }
}

#[tokio::test]
async fn sockets_that_never_say_hello_make_room_for_a_player() {
    in_every_setting(async |server, host, table| upgrade(server, host, &table.id).await).await;
}

#[tokio::test]
async fn spectators_make_room_for_a_player() {
    in_every_setting(spectator).await;
}

#[tokio::test]
async fn idle_connections_go_before_a_spectator_who_is_told_why_when_their_turn_comes() {
    let (server, table, _opponent) = game(&["--no-rate-limit"]).await;
    let mut first = spectator(&server, 1, &table).await;
    let mut idle = crowd(CROWD, async |_| connect(&server, 1).await).await;
    assert_eq!(idle[0].read(&mut [0]).await.unwrap(), 0);
    expect_open(&mut first).await;

    let _others = crowd(MOST, async |_| spectator(&server, 1, &table).await).await;
    assert_eq!(first.close_code().await, 1013);
}

#[tokio::test]
async fn an_address_at_its_cap_pushes_out_only_its_own_but_a_proxy_has_no_cap() {
    for (flags, kept) in [
        (&[][..], MOST_FOR_AN_ADDRESS),
        (&["--trusted-proxies", "127.0.0.2"], 150),
        (&["--no-rate-limit"], 150),
    ] {
        let (server, table, _opponent) = game(flags).await;
        let mut other = spectator(&server, 3, &table).await;
        let _crowd = crowd(150, async |_| spectator(&server, 2, &table).await).await;
        let settled = async || server.metric("kingsboard_sockets").await == (kept + 2) as f64;
        eventually("the sockets past the cap are closed", settled).await;
        assert_eq!(server.metric(SHED).await, (150 - kept) as f64);
        expect_open(&mut other).await;
    }
}

#[tokio::test]
async fn a_server_full_of_players_keeps_them_and_turns_a_newcomer_away_at_once() {
    let (server, table, mut opponent) = game(&["--no-rate-limit"]).await;
    let player = async |_| {
        let socket = upgrade(&server, 1, &table.id).await.unwrap();
        hello(socket, &table.first).await
    };
    let mut players = crowd(MOST - 1, player).await;
    assert!(upgrade(&server, 2, &table.id).await.is_none());
    assert!(server.log().contains("open-file limit"), "{}", server.log());
    expect_open(&mut players[0]).await;

    players.truncate(MOST - 10);
    let has_room = async || upgrade(&server, 2, &table.id).await.is_some();
    eventually("there is room again", has_room).await;
    the_player_gets_in(&server, &table, &mut opponent).await;
}

#[tokio::test]
async fn the_sockets_of_a_game_that_has_ended_make_room_too() {
    let (server, table, mut opponent) = game(&["--no-rate-limit"]).await;
    let old = Table::new(&server, json!({"variant": "brandubh"})).await;
    let seat = async |_| hello(upgrade(&server, 2, &old.id).await.unwrap(), &old.first).await;
    // The test's own requests keep a few places, which these take as well.
    let mut left_open = crowd(MOST - 2, seat).await;
    left_open[0].send(json!({"type": "resign"})).await;
    for socket in &mut left_open {
        wait_for(socket, "ended").await;
    }
    let _last_place = spectator(&server, 3, &old).await;
    the_player_gets_in(&server, &table, &mut opponent).await;
    let _also_seated = crowd(5, async |_| {
        hello(upgrade(&server, 2, &table.id).await.unwrap(), &table.first).await
    })
    .await;
}
