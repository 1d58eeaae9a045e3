//! A game that has started, with its two players.

use kingsboard::rules::{Board, Rules};
use serde_json::{Value, json};

use super::{Client, Server};

pub struct Table {
    pub id: String,
    /// The host, who moves first.
    pub first: Client,
    pub second: Client,
}

impl Table {
    /// `settings` is the body for `POST /rooms`, without `first`.
    pub async fn new(server: &Server, settings: Value) -> Self {
        let (first, second) = (server.player("First").await, server.player("Second").await);
        Self::of(&first, &second, settings).await
    }

    pub async fn of(first: &Client, second: &Client, mut settings: Value) -> Self {
        let (first, second) = (first.clone(), second.clone());
        settings["first"] = json!("host");
        let id = first.host(settings).await;
        second.join(&id).await.expect(200);
        Self { id, first, second }
    }

    /// The same players at another node, or after a restart.
    pub fn at(&self, server: &Server) -> Self {
        Self {
            id: self.id.clone(),
            first: self.first.at(server),
            second: self.second.at(server),
        }
    }

    /// Makes legal moves over REST, and gives the game after the last.
    pub async fn play(&self, plies: u64) -> Value {
        let mut game = self.first.game(&self.id).await;
        for _ in 0..plies {
            let ply = game["ply"].as_u64().unwrap();
            let mover = if ply.is_multiple_of(2) {
                &self.first
            } else {
                &self.second
            };
            let action = json!({"type": "move", "move": legal_move(&game, &game, ply), "version": game["version"]});
            game = mover.act(&self.id, action).await.expect(200);
        }
        game
    }
}

/// A move for the `position` in `board`, under the rules of `game`. The same seed gives the same move.
pub fn legal_move(game: &Value, board: &Value, seed: u64) -> String {
    let variant = game["variant"].as_str().unwrap().parse().unwrap();
    let rules = Rules::new(variant, &game["options"]).unwrap();
    let moves = Board::from_position(rules, board["position"].as_str().unwrap())
        .unwrap()
        .moves();
    let scattered = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33;
    moves[usize::try_from(scattered).unwrap() % moves.len()].to_string()
}
