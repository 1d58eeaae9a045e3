//! Caps on what stays open, and the classroom that must meet no limit.

use futures_util::{StreamExt, future::join_all, stream};
use serde_json::json;
use tokio_tungstenite::{connect_async, tungstenite::Error};

use crate::support::{Client, Server, Socket, eventually, legal_move};

async fn sockets(client: &Client, room: &str, count: usize) -> Vec<Socket> {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let open = async |_| {
        let mut socket = client.socket(room).await;
        socket.expect("waiting").await;
        socket
    };
    stream::iter(0..count)
        .map(open)
        .buffer_unordered(16)
        .collect()
        .await
}

async fn host_and_room(server: &Server) -> (Client, String) {
    let host = server.player("Host").await;
    let room = host.host(json!({"variant": "brandubh"})).await;
    (host, room)
}

#[tokio::test]
async fn a_player_has_twenty_waiting_rooms_at_most_even_in_a_race() {
    let server = Server::with(&[]).await;
    let host = server.player("Host").await;
    let make = || host.post("/rooms", json!({"variant": "brandubh"}));
    let answers = join_all((0..30).map(|_| make())).await;
    let (made, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|a| a.status == 201);
    assert_eq!(made.len(), 20);
    for answer in refused {
        // Waiting would not help, so it says what would.
        let detail = answer.refused(429, "rate_limited");
        assert!(
            detail.contains("20 rooms waiting") && detail.contains("cancel"),
            "{detail}"
        );
        assert!(!detail.contains("try again in") && answer.headers.contains_key("retry-after"));
    }
    let room = made[0].json();
    host.delete(&format!("/rooms/{}", room["id"].as_str().unwrap()))
        .await
        .expect(204);
    make().await.expect(201);
}

#[tokio::test]
async fn a_player_has_fifty_sockets_at_most() {
    let server = Server::with(&[]).await;
    let (host, room) = host_and_room(&server).await;
    let mut open = sockets(&host, &room, 50).await;
    assert_eq!(host.socket(&room).await.receive().await, Err(1013));
    sockets(&server.player("Other").await, &room, 1).await;
    open.pop();
    let admitted = async || host.socket(&room).await.receive().await.is_ok();
    eventually("the place is free", admitted).await;
}

#[tokio::test]
async fn an_address_has_five_hundred_sockets_at_most() {
    let server = Server::with(&[]).await;
    let (_, room) = host_and_room(&server).await;
    let mut open = sockets(&server.visitor(), &room, 500).await;
    let url = format!("ws://{}/api/v1/rooms/{room}/ws", server.address);
    let Err(Error::Http(refusal)) = connect_async(&url).await else {
        panic!("one socket too many was let in");
    };
    assert_eq!(refusal.status(), 429);
    assert!(refusal.headers().contains_key("retry-after"));
    open.pop();
    eventually("the place is free", async || {
        connect_async(&url).await.is_ok()
    })
    .await;
}

#[tokio::test]
async fn no_rate_limit_lifts_the_caps_on_sockets() {
    let server = Server::with(&["--no-rate-limit"]).await;
    let (host, room) = host_and_room(&server).await;
    let _open = sockets(&host, &room, 501).await;
    assert!(server.metric("kingsboard_sockets").await > 500.0);
}

/// Each pair mistypes a code, plays, watches the teacher's board, and asks for hints and its record.
#[tokio::test]
async fn a_classroom_of_forty_behind_one_address_meets_no_limit() {
    let server = Server::with(&[]).await;
    let (_, teachers_room) = host_and_room(&server).await;
    let pair = async || {
        let pupils = [server.player("Host").await, server.player("Guest").await];
        let settings = json!({"variant": "brandubh", "first": "host", "visibility": "private"});
        let room = pupils[0].post("/rooms", settings).await.expect(201);
        let (code, mut open) = (room["code"].as_str().unwrap(), Vec::new());
        for pupil in &pupils {
            pupil.post("/me/tokens", json!({})).await.expect(201);
            pupil.get("/rooms").await.expect(200);
            pupil.join("0000-0000").await.refused(404, "not_found");
            pupil.join("0000-0001").await.refused(404, "not_found");
            open.extend(sockets(pupil, code, 2).await);
            open.extend(sockets(pupil, &teachers_room, 1).await);
        }
        let mut game = pupils[1].join(code).await.expect(200);
        let id = room["id"].as_str().unwrap();
        for (ply, pupil) in (0..6).zip(pupils.iter().cycle()) {
            let action = json!({"type": "move", "move": legal_move(&game, &game, ply)});
            game = pupil.act(id, action).await.expect(200);
        }
        for pupil in &pupils {
            pupil
                .post("/analysis", json!({"variant": "brandubh", "level": 1}))
                .await
                .expect(200);
            pupil.get("/me/games/export").await.expect(200);
        }
        open
    };
    let open = join_all((0..20).map(|_| pair())).await;
    assert_eq!(open.iter().flatten().count(), 120);
}
