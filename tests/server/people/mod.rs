//! Accounts, devices, profiles, invitations, and how a player is told what happens.

mod accounts;
mod devices;
mod guessing;
mod inbox;
mod invitations;
mod lists;
mod personal_data;
mod profiles;
mod push_delivery;
mod push_notices;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{
    Answer, Client, Database, Document, PASSWORD, Server, Socket, Table, assert_has,
    assert_mentions, eventually, ids, text, with,
};

/// A valid id that nothing has.
const UNKNOWN: &str = "01234567-89ab-7def-8123-456789abcdef";

/// Black moves first, so at a `Table` the host has black.
fn brandubh() -> Value {
    json!({"variant": "brandubh"})
}

fn private() -> Value {
    with(brandubh(), json!({"visibility": "private"}))
}

fn per_move(seconds: u32) -> Value {
    with(brandubh(), json!({"time_control": {"per_move_s": seconds}}))
}

async fn resign(player: &Client, game: &str) {
    player
        .act(game, json!({"type": "resign"}))
        .await
        .expect(200);
}

async fn rename(player: &Client, name: &str) -> Value {
    let request = player.request(Method::PATCH, "/me");
    Answer::to(request.json(&json!({"name": name})))
        .await
        .expect(200)
}

async fn sign_in(server: &Server, username: &str, password: &str) -> Answer {
    let body = json!({"username": username, "password": password});
    server.visitor().post("/sessions", body).await
}

async fn new_link(device: &Client) -> Value {
    let made = device.post("/me/links", json!({})).await.expect(201);
    json!({"link": made["link"]})
}

async fn try_inviting(host: &Client, invitee: &str) -> Answer {
    host.post("/rooms", with(brandubh(), json!({"invitee": invitee})))
        .await
}

async fn decline(invitee: &Client, room: &str) -> Answer {
    Answer::to(invitee.request(Method::POST, &format!("/rooms/{room}/decline"))).await
}

async fn room(viewer: &Client, id: &str) -> Value {
    viewer.get(&format!("/rooms/{id}")).await.expect(200)
}

async fn profile(viewer: &Client, player: &str) -> Value {
    viewer.get(&format!("/players/{player}")).await.expect(200)
}

/// `list` is `follows` or `blocks`.
async fn add(owner: &Client, list: &str, player: &str) -> Answer {
    Answer::to(owner.request(Method::PUT, &format!("/me/{list}/{player}"))).await
}

async fn computer_id(player: &Client) -> String {
    let settings = with(private(), json!({"computer": 1, "first": "host"}));
    let game = player.game(&player.host(settings).await).await;
    text(&game["players"]["white"]["id"]).to_owned()
}

/// The ids in a list of rooms or games.
async fn listed(viewer: &Client, path: &str) -> Vec<String> {
    let page = viewer.get(path).await.expect(200);
    ids(&page).into_iter().map(String::from).collect()
}

/// The names in a list of profiles, over all its pages. They are short, so that there are several.
async fn names(viewer: &Client, path: &str) -> Vec<String> {
    let joiner = if path.contains('?') { '&' } else { '?' };
    let (mut names, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = viewer
            .get(&format!("{path}{joiner}limit=2{cursor}"))
            .await
            .expect(200);
        let items = page["items"].as_array().unwrap().iter();
        names.extend(items.map(|item| text(&item["player"]["name"]).to_owned()));
        match page["next"].as_str() {
            Some(next) => cursor = format!("&cursor={next}"),
            None => return names,
        }
    }
}

const NONE: [&str; 0] = [];

async fn assert_signed_out(device: &Client) {
    device.get("/me").await.refused(401, "unauthorized");
}

/// The index of the one answer that succeeded, and the others.
#[track_caller]
fn one_winner(answers: &[Answer]) -> (usize, Vec<&Answer>) {
    let won = |answer: &Answer| answer.status < 300;
    let losers: Vec<_> = answers.iter().filter(|answer| !won(answer)).collect();
    assert_eq!(losers.len(), answers.len() - 1, "{answers:?}");
    (answers.iter().position(won).unwrap(), losers)
}
