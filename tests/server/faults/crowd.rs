//! Many games played as fast as they go, with a note of every move that a client saw.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::{sync::watch, time::timeout};

use super::watcher::{Watcher, moves_of};
use crate::support::{PATIENCE, Server, Table, legal_move};

pub struct Crowd {
    tables: Vec<Table>,
    /// For each table.
    seen: watch::Sender<Vec<Vec<Value>>>,
}

impl Crowd {
    pub async fn gather(server: &Server, games: usize) -> Self {
        let tables = (0..games).map(|_| Table::new(server, json!({"variant": "copenhagen"})));
        Self {
            tables: join_all(tables).await,
            seen: watch::Sender::new(vec![Vec::new(); games]),
        }
    }

    pub fn go_to(&mut self, server: &Server) {
        self.tables = self.tables.iter().map(|table| table.at(server)).collect();
    }

    pub fn seen(&self) -> Vec<Vec<Value>> {
        self.seen.borrow().clone()
    }

    /// Waits until every game has gone on by so many moves.
    pub async fn advances(&self, plies: usize) {
        let (before, mut seen) = (self.seen(), self.seen.subscribe());
        let advanced = seen.wait_for(|now| {
            let mut games = now.iter().zip(&before);
            games.all(|(now, before)| now.len() >= before.len() + plies)
        });
        let advanced = timeout(PATIENCE, advanced).await;
        advanced.expect("the games stood still").unwrap();
    }

    /// Plays while `ending` runs, which must stop the server. Gives the sockets' close codes.
    pub async fn play_until(&self, ending: impl Future<Output = ()>) -> Vec<u16> {
        let games = (0..self.tables.len()).map(|index| self.play(index));
        tokio::join!(join_all(games), ending).0.concat()
    }

    /// Checks that the server has each game with at least these moves.
    pub async fn check(&self, seen: &[Vec<Value>]) {
        for (table, seen) in self.tables.iter().zip(seen) {
            let stored = moves_of(&table.first.game(&table.id).await);
            assert!(stored.starts_with(seen), "saw {seen:?}, has {stored:?}");
        }
    }

    pub async fn play_one_more(&self) {
        join_all(self.tables.iter().map(|table| table.play(1))).await;
    }

    async fn play(&self, index: usize) -> [u16; 2] {
        let table = &self.tables[index];
        let game = table.first.game(&table.id).await;
        let first = Watcher::arriving(&table.first, &table.id).await;
        let second = Watcher::arriving(&table.second, &table.id).await;
        let (first, second) = (
            self.sit(index, &game, first),
            self.sit(index, &game, second),
        );
        tokio::join!(first, second).into()
    }

    async fn sit(&self, index: usize, game: &Value, mut player: Watcher) -> u16 {
        let mut side = Value::Null;
        loop {
            let message = match player.receive().await {
                Ok(message) => message,
                Err(code) => return code,
            };
            let board = match message["type"].as_str() {
                Some("state") => {
                    side = message["you"].clone();
                    &message["game"]
                }
                Some("moved") => &message,
                _ => continue,
            };
            let ply = player.moves().len();
            self.seen.send_modify(|seen| {
                if ply > seen[index].len() {
                    assert!(player.moves().starts_with(&seen[index]));
                    seen[index] = player.moves().to_vec();
                }
            });
            if board["turn"] == side && board["outcome"].is_null() {
                // Every table plays the same game, which is known to be a long one.
                let text = legal_move(game, board, ply as u64);
                let action = json!({"type": "move", "move": text, "version": ply});
                player.socket.send(action).await;
            }
        }
    }
}
