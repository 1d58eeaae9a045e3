//! The public interface in ordinary use, as `docs/api.md` describes it.

mod actions;
mod boards;
mod clocks;
mod command_line;
mod computer;
mod imports;
mod lists;
mod long_games;
mod offers;
mod pages;
mod players;
mod presence;
mod presets;
mod puzzles;
mod records;
mod requests;
mod results;
mod reviews;
mod rooms;
mod schemas;
mod sockets;
mod standards;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{
    Answer, Client, Server, Socket, Table, assert_has, assert_mentions, eventually, ids,
    legal_move, text, with,
};

/// A valid id that nothing has.
const UNKNOWN: &str = "01234567-89ab-7def-8123-456789abcdef";

/// Encircle, where white wins at once with `WINNING_MOVE`.
const ALMOST_WON: &str = "k6/rg5/7/7/7/7/3K3 w";
const WINNING_MOVE: &str = "d1-d2/y@b7";

/// The first three moves of a game of Encircle.
const OPENING: [&str; 3] = ["d1-d2/r@a1", "d7-d6/g@a2", "d2-d3/b@a3"];

fn encircle() -> Value {
    json!({"variant": "encircle"})
}

/// Private, so that a slow machine meets no deadline in the opening.
fn timed(control: Value) -> Value {
    json!({"variant": "encircle", "visibility": "private", "time_control": control})
}

fn action(kind: &str) -> Value {
    json!({"type": kind})
}

fn about(kind: &str, what: &str) -> Value {
    json!({"type": kind, "what": what})
}

fn moving(text: &str, version: u64) -> Value {
    json!({"type": "move", "move": text, "version": version})
}

fn outcome(winner: Option<&str>, reason: &str) -> Value {
    json!({"winner": winner, "reason": reason})
}

/// A socket that has read its first `state`.
async fn seated(client: &Client, game: &str) -> Socket {
    let mut socket = client.socket(game).await;
    socket.expect("state").await;
    socket
}

async fn send_body(
    client: &Client,
    method: Method,
    path: &str,
    body: impl Into<reqwest::Body>,
) -> Answer {
    Answer::to(client.request(method, path).body(body)).await
}

async fn rename(client: &Client, name: &str) -> Answer {
    send_body(
        client,
        Method::PATCH,
        "/me",
        json!({"name": name}).to_string(),
    )
    .await
}

/// A server whose games leave memory as soon as they can.
async fn forgetful_server() -> Server {
    Server::with(&["--no-rate-limit", "--retire-after", "0"]).await
}

async fn all_retired(server: &Server) {
    let none = async || server.metric("kingsboard_games").await == 0.0;
    eventually("every game has left memory", none).await;
}

/// Reading a game doesn't wake it, so this sees only what happens by itself.
async fn game_when(client: &Client, id: &str, holds: impl Fn(&Value) -> bool) -> Value {
    eventually("the game gets there", async || {
        holds(&client.game(id).await)
    })
    .await;
    client.game(id).await
}

async fn final_outcome(table: &Table) -> Value {
    let over = |game: &Value| game["status"] == "finished";
    game_when(&table.first, &table.id, over).await["outcome"].take()
}
