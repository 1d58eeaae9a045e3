//! What is made for a room goes away with it.

use futures_util::{StreamExt, stream};
use serde_json::json;

use super::watcher::Watcher;
use crate::support::{Client, Server, eventually, legal_move};

/// The pools open connections as they need them, each with its files.
const POOLED_FILES: usize = 16;

#[tokio::test]
async fn sixty_rooms_made_played_and_left_leave_nothing_behind() {
    rooms_leave_nothing_behind(60).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn ten_thousand_rooms_made_played_and_left_leave_nothing_behind() {
    rooms_leave_nothing_behind(10_000).await;
}

async fn rooms_leave_nothing_behind(rooms: usize) {
    let server = Server::with(&["--no-rate-limit", "--retire-after=1", "--log=warn"]).await;
    let folder = format!("/proc/{}/fd", server.pid().as_raw_nonzero());
    let files = || std::fs::read_dir(&folder).unwrap().count();
    let (tasks_before, files_before) = (server.metric("kingsboard_tasks").await, files());

    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let visits = stream::iter(0..rooms).for_each_concurrent(20, |n| visit(&host, &guest, n));
    visits.await;
    drop((host, guest));

    eventually("tasks, sockets and games are gone", async || {
        server.metric("kingsboard_games").await == 0.0
            && server.metric("kingsboard_sockets").await == 0.0
            && server.metric("kingsboard_tasks").await <= tasks_before
            && files() <= files_before + POOLED_FILES
    })
    .await;
}

/// Half of the games are finished, and the others walked away from.
async fn visit(host: &Client, guest: &Client, number: usize) {
    let id = host
        .host(json!({"variant": "brandubh", "first": "host"}))
        .await;
    let mut waiting = Watcher::arriving(host, &id).await;
    let game = guest.join(&id).await.expect(200);
    let mut joined = Watcher::seated(guest, &id).await;
    let text = legal_move(&game, &game, 0);
    waiting
        .insist(&json!({"type": "move", "move": text, "version": 0, "ref": "a"}))
        .await;
    joined.reaches(1).await;
    if number.is_multiple_of(2) {
        joined.insist(&json!({"type": "resign", "ref": "b"})).await;
        joined.socket.0.close(None).await.unwrap();
    }
}
