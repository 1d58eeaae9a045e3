//! The example bot. It is compiled in, since Cargo builds no example for `cargo test --test server`.

#[path = "../../examples/bot.rs"]
#[expect(dead_code, reason = "the example's own main")]
mod example;

use clap::Parser;
use kingsboard::rules::Variant;
use serde_json::json;
use tokio::{sync::mpsc, time::timeout};

use crate::support::{PATIENCE, Server};
use example::{Bot, check_lot};

fn bot(server: &Server, flag: &str, value: &str) -> Bot {
    let url = format!("http://{}", server.address);
    Bot::parse_from(["bot", "--url", &url, flag, value])
}

async fn two_copies_play(variant: Variant) {
    let server = Server::with(&[]).await;
    let (host_says, mut host_lines) = mpsc::unbounded_channel();
    let (guest_says, mut guest_lines) = mpsc::unbounded_channel();
    let host = bot(&server, "--variant", variant.id()).run(|line| host_says.send(line).unwrap());
    let guest = async {
        let line = host_lines.recv().await.unwrap();
        let code = line.strip_prefix("waiting in room ").unwrap();
        bot(&server, "--join", code)
            .run(|line| guest_says.send(line).unwrap())
            .await
    };
    let both = timeout(PATIENCE * 5, async { tokio::try_join!(host, guest) });
    both.await.unwrap().unwrap();

    let games = server.visitor().get("/games").await.expect(200);
    let game = &games["items"][0];
    assert_eq!(game["variant"], variant.id());
    assert_eq!(game["lot"]["nonce"].as_str().unwrap().len(), 32);
    assert_eq!(guest_lines.try_recv().unwrap(), "the lot was fair");
    let winner = game["outcome"]["winner"].as_str().unwrap_or("nobody");
    let reason = game["outcome"]["reason"].as_str().unwrap();
    let mut endings = [host_lines, guest_lines].map(|mut lines| lines.try_recv().unwrap());
    endings.sort();
    assert_eq!(
        endings,
        ["black", "white"].map(|side| format!("played {side}; {winner} won: {reason}"))
    );
}

#[tokio::test]
async fn two_copies_play_every_variant_to_its_end_within_the_default_limits() {
    futures_util::future::join_all(Variant::ALL.iter().copied().map(two_copies_play)).await;
}

#[tokio::test]
async fn it_notices_a_changed_secret_and_swapped_seats() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let room = host
        .post("/rooms", json!({"variant": "koningsbord"}))
        .await
        .expect(201);
    let path = format!("/rooms/{}/join", room["id"].as_str().unwrap());
    let game = guest.post(&path, json!({"nonce": "n"})).await.expect(200);
    check_lot(&room, &game, "n").unwrap();

    let mut other_secret = room.clone();
    other_secret["lot"]["commitment"] = json!("0".repeat(64));
    assert!(check_lot(&other_secret, &game, "n").is_err());
    let mut swapped = game.clone();
    swapped["players"] =
        json!({"white": game["players"]["black"], "black": game["players"]["white"]});
    assert!(check_lot(&room, &swapped, "n").is_err());
}
