//! Seeks, ratings, matches and tournaments.

mod absences;
mod matches;
mod ratings;
mod seeks;
pub mod tournament;
mod tournaments;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{
    Client, Document, Server, Table, assert_has, assert_mentions, eventually, ids, text, with,
};

/// Black moves first. The clock doesn't run out in a test.
pub fn live() -> Value {
    json!({"variant": "brandubh", "time_control": {"initial_s": 3600}})
}

pub fn slow() -> Value {
    json!({"variant": "brandubh", "time_control": {"per_move_s": 86400}})
}

pub fn rated() -> Value {
    with(slow(), json!({"rated": true}))
}

/// Gives the seek's path. A busy node may ask for it again.
pub async fn seek(player: &Client, settings: Value) -> String {
    let mut id = String::new();
    let is_taken = async || {
        let answer = player.post("/seeks", settings.clone()).await;
        if answer.status != 503 {
            id = text(&answer.expect(201)["id"]).to_owned();
        }
        answer.status != 503
    };
    eventually("the seek is taken", is_taken).await;
    format!("/seeks/{id}")
}

/// The game that a seek gets.
pub async fn paired(player: &Client, seek: &str) -> String {
    text(&player.until_has(seek, json!({"status": "paired"})).await["game_id"]).to_owned()
}

/// A rated game that the second player has resigned. Its result may not be counted yet.
pub async fn beat(winner: &Client, loser: &Client) -> String {
    let table = Table::of(winner, loser, rated()).await;
    table.play(2).await;
    loser.resign(&table.id).await;
    table.id
}

/// A game's `ratings`, once its result is counted.
pub async fn counted(viewer: &Client, game: &str) -> Value {
    let is_counted = async || !viewer.game(game).await["ratings"]["white"]["after"].is_null();
    eventually("the result is counted", is_counted).await;
    viewer.game(game).await["ratings"].take()
}

pub async fn ratings_of(player: &Client) -> Value {
    player
        .get(&format!("/players/{}", player.id))
        .await
        .expect(200)["ratings"]
        .take()
}

/// Rated games with wins in turn, until both are on the leaderboard.
pub async fn settle(a: &Client, b: &Client) {
    for _ in 0..20 {
        beat(a, b).await;
        counted(a, &beat(b, a).await).await;
        if ratings_of(a).await[0]["provisional"] == false
            && ratings_of(b).await[0]["provisional"] == false
        {
            return;
        }
    }
    panic!("still provisional after 40 games");
}
