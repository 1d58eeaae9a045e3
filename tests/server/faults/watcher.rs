//! A client that keeps its own list of moves, and fails on a gap or a repeat.

use std::time::Duration;

use serde_json::Value;

use crate::support::{Client, PATIENCE, Socket};

/// For games without takebacks.
pub struct Watcher {
    pub socket: Socket,
    /// `None` until the first `state`.
    moves: Option<Vec<Value>>,
}

pub fn moves_of(game: &Value) -> Vec<Value> {
    let moves = game["moves"].as_array().unwrap().iter();
    moves.map(|entry| entry["move"].clone()).collect()
}

impl Watcher {
    /// Reads nothing yet.
    pub async fn arriving(client: &Client, game: &str) -> Self {
        Self {
            socket: client.socket(game).await,
            moves: None,
        }
    }

    pub async fn seated(client: &Client, game: &str) -> Self {
        let mut watcher = Self::arriving(client, game).await;
        watcher.until(|message| message["type"] == "state").await;
        watcher
    }

    pub fn moves(&self) -> &[Value] {
        self.moves.as_deref().unwrap_or_default()
    }

    /// The next message, or else the close code.
    pub async fn receive(&mut self) -> Result<Value, u16> {
        let message = self.socket.receive().await?;
        if message["type"] == "state" {
            let moves = moves_of(&message["game"]);
            assert!(moves.starts_with(self.moves()), "a told move is gone");
            self.moves = Some(moves);
        } else if message["type"] == "moved" {
            let moves = self.moves.as_mut().expect("a move came before the state");
            moves.push(message["move"].clone());
            assert_eq!(message["version"], moves.len(), "a gap or a repeat");
        }
        Ok(message)
    }

    pub async fn until(&mut self, matches: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.receive().await.expect("the socket closed");
            if matches(&message) {
                return message;
            }
        }
    }

    /// Reads whatever has been sent so far, and gives the number of moves known.
    pub async fn ply(&mut self) -> usize {
        self.socket.send(serde_json::json!({"type": "ping"})).await;
        self.until(|message| message["type"] == "pong").await;
        self.moves().len()
    }

    pub async fn reaches(&mut self, ply: usize) {
        while self.moves().len() < ply {
            self.receive().await.expect("the socket closed");
        }
    }

    /// The `ack` or `error` of the last action.
    pub async fn answer(&mut self) -> Value {
        self.until(|message| message["ref"].is_string()).await
    }

    /// Sends an action again for as long as the server is unavailable, as a client should.
    pub async fn insist(&mut self, action: &Value) {
        let insisting = async {
            loop {
                self.socket.send(action.clone()).await;
                let answer = self.answer().await;
                if answer["type"] == "ack" {
                    return;
                }
                assert_eq!(answer["code"], "unavailable", "{answer}");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        let played = tokio::time::timeout(PATIENCE, insisting).await;
        played.expect("play did not resume");
    }
}
