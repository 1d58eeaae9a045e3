//! A bot for any variant. It takes a win when it sees one, and otherwise moves at random.
//!
//! With a server running, one copy opens a room and prints its code, and another joins it:
//!
//! ```text
//! cargo run --example bot -- --variant koningsbord
//! cargo run --example bot -- --join CODE
//! ```
//!
//! It takes the rules from this crate. A bot in another language gets its moves from
//! `POST /replay` with `"legal": true`.

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use kingsboard::rules::{Board, Move, Rules};
use rand::seq::IndexedRandom;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio_tungstenite::{connect_async_with_config, tungstenite::Message};

#[cfg(test)]
mod tests;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
struct Bot {
    /// The server
    #[arg(long, default_value = "http://127.0.0.1:8080")]
    url: String,
    /// The game to open a room for
    #[arg(long, default_value = "encircle")]
    variant: String,
    /// The code of a room to join instead
    #[arg(long, value_name = "CODE", conflicts_with = "variant")]
    join: Option<String>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    Bot::parse().run(|line| println!("{line}")).await
}

impl Bot {
    async fn run(self, say: impl Fn(String)) -> Result<()> {
        let http = http_client()?;
        let api = format!("{}/api/v1", self.url.trim_end_matches('/'));
        let post = |path: &str, body: Value| http.post(format!("{api}{path}")).json(&body);

        let me = call(post(
            "/players",
            json!({"name": "Example bot", "bot": true}),
        ))
        .await?;
        let token = text(&me["token"])?;
        let room = if let Some(code) = &self.join {
            // The server must be bound to its secret before it sees our nonce.
            let room = call(http.get(format!("{api}/rooms/{code}"))).await?;
            let nonce = hex::encode(rand::random::<[u8; 16]>());
            let join = post(&format!("/rooms/{code}/join"), json!({"nonce": nonce}));
            let game = call(join.bearer_auth(token)).await?;
            if !room["lot"].is_null() {
                check_lot(&room, &game, &nonce)?;
                say("the lot was fair".into());
            }
            room
        } else {
            let open = post("/rooms", json!({"variant": self.variant}));
            let room = call(open.bearer_auth(token)).await?;
            say(format!("waiting in room {}", text(&room["code"])?));
            room
        };
        say(play(&api, &room, token).await?);
        Ok(())
    }
}

/// Plays the room's game to its end, and says how it went.
async fn play(api: &str, room: &Value, token: &str) -> Result<String> {
    let rules = Rules::new(text(&room["variant"])?.parse()?, &room["options"])?;
    let url = format!(
        "{}/rooms/{}/ws",
        api.replacen("http", "ws", 1),
        text(&room["id"])?
    );
    let (mut socket, _) = connect_async_with_config(url, None, true).await?;
    let hello = json!({"type": "hello", "token": token});
    socket.send(Message::text(hello.to_string())).await?;

    let mut side = Value::Null;
    while let Some(frame) = socket.next().await {
        let Message::Text(frame) = frame? else {
            continue;
        };
        let message: Value = serde_json::from_str(&frame)?;
        let now = match text(&message["type"])? {
            "state" => {
                side = message["you"].clone();
                &message["game"]
            }
            "moved" | "ended" => &message,
            // The game moved on while our move was on its way, and we are about to hear how.
            "error" if message["code"] == "stale" || message["code"] == "game_over" => continue,
            "error" => return Err(text(&message["detail"])?.into()),
            _ => continue,
        };
        if let Some(reason) = now["outcome"]["reason"].as_str() {
            let winner = now["outcome"]["winner"].as_str().unwrap_or("nobody");
            return Ok(format!("played {}; {winner} won: {reason}", text(&side)?));
        }
        if now["turn"] == side {
            let board = Board::from_position(rules, text(&now["position"])?)?;
            let action = json!({"type": "move", "move": choose(&board), "version": now["version"]});
            socket.send(Message::text(action.to_string())).await?;
        }
    }
    Err("the server closed the socket".into())
}

/// Put your own ideas here.
fn choose(board: &Board) -> Option<Move> {
    let moves = board.moves();
    let wins = |candidate: &&Move| matches!(board.preview(**candidate), Ok(Some(end)) if end.winner == Some(board.turn()));
    let chosen = moves.iter().find(wins).or(moves.choose(&mut rand::rng()));
    chosen.copied()
}

/// `room` is as it stood before the server knew `nonce`.
fn check_lot(room: &Value, game: &Value, nonce: &str) -> Result<()> {
    let secret = text(&game["lot"]["secret"])?;
    let committed = room["lot"]["commitment"] == hex::encode(Sha256::digest(secret));
    let host_drawn = Sha256::digest(format!("{secret}:{nonce}"))[0].is_multiple_of(2);
    let opener = if text(&game["start"])?.ends_with('w') {
        "white"
    } else {
        "black"
    };
    let host_opens = game["players"][opener]["id"] == room["host"]["id"];
    if !committed || host_opens != host_drawn {
        return Err("the server cheated at the lot".into());
    }
    Ok(())
}

fn http_client() -> Result<Client> {
    #[expect(deprecated, reason = "reqwest finds its TLS provider in no other way")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    Ok(Client::builder().no_proxy().build()?)
}

async fn call(request: RequestBuilder) -> Result<Value> {
    let answer = request.send().await?;
    let succeeded = answer.status().is_success();
    let body: Value = answer.json().await?;
    if succeeded {
        Ok(body)
    } else {
        Err(text(&body["detail"])?.into())
    }
}

fn text(value: &Value) -> Result<&str> {
    Ok(value
        .as_str()
        .ok_or_else(|| format!("expected text, not {value}"))?)
}
