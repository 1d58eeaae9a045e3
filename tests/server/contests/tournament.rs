//! A tournament, as a test drives it.

use std::collections::HashMap;

use super::*;
use crate::support::Answer;

pub struct Tournament {
    pub id: String,
    pub organiser: Client,
    /// Of two who meet, the earlier one wins.
    pub players: Vec<Client>,
}

/// A round robin with one game for a pairing and no pause, unless `changes` says otherwise.
pub fn request(changes: Value) -> Value {
    let usual = json!({"name": "Club night", "format": "round_robin", "games_per_pairing": 1, "pause_s": 0});
    with(with(live(), usual), changes)
}

impl Tournament {
    /// With so many guests in it, and not started.
    pub async fn open(server: &Server, guests: usize, changes: Value) -> Self {
        let players =
            join_all((0..guests).map(async |n| server.player(&format!("Guest {n}")).await)).await;
        Self::of(&server.account("organiser").await, players, changes).await
    }

    pub async fn of(organiser: &Client, players: Vec<Client>, changes: Value) -> Self {
        let made = organiser
            .post("/tournaments", request(changes))
            .await
            .expect(201);
        for player in &players {
            player
                .post(
                    &format!("/tournaments/{}/join", text(&made["code"])),
                    json!({}),
                )
                .await
                .expect(200);
        }
        Self {
            id: text(&made["id"]).to_owned(),
            organiser: organiser.clone(),
            players,
        }
    }

    pub fn go_to(&mut self, server: &Server) {
        for client in self.players.iter_mut().chain([&mut self.organiser]) {
            *client = client.at(server);
        }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/tournaments/{}{rest}", self.id)
    }

    pub async fn ask(&self, who: &Client, verb: &str) -> Answer {
        who.post(&self.path(&format!("/{verb}")), json!({})).await
    }

    pub async fn start(&self) -> Value {
        self.ask(&self.organiser, "start").await.expect(200)
    }

    pub async fn until_has(&self, fields: Value) -> Value {
        self.organiser.until_has(&self.path(""), fields).await
    }

    pub async fn standings(&self) -> Vec<Value> {
        self.organiser.all(&self.path("/standings")).await
    }

    pub async fn pairings(&self) -> Vec<Value> {
        self.organiser.all(&self.path("/pairings")).await
    }

    pub async fn games(&self, status: &str) -> Vec<Value> {
        self.organiser
            .all(&format!("/games?tournament={}&status={status}", self.id))
            .await
    }

    /// Ends the games that are running now.
    pub async fn decide_games(&self) {
        for game in self.games("playing").await {
            let is_seated = |player: &&Client| {
                ["white", "black"]
                    .iter()
                    .any(|&side| game["players"][side]["id"] == player.id)
            };
            self.players
                .iter()
                .rfind(is_seated)
                .unwrap()
                .resign(text(&game["id"]))
                .await;
        }
    }

    pub async fn play_to_the_end(&self) -> Value {
        let is_over = async || {
            self.decide_games().await;
            self.organiser.get(&self.path("")).await.expect(200)["status"] == "finished"
        };
        eventually("the tournament is over", is_over).await;
        self.until_has(json!({})).await
    }

    /// Works out the standings again from the games alone, for a tournament whose games were all played.
    pub async fn audit(&self, games_per_pairing: usize, bye: f64) {
        let (games, pairings) = (self.games("finished").await, self.pairings().await);
        let mut made = HashMap::<(&str, &str), Vec<f64>>::new();
        for game in &games {
            for [own, other] in [["white", "black"], ["black", "white"]] {
                let points = if game["result"] == "draw" {
                    0.5
                } else {
                    f64::from(game["result"] == own)
                };
                let [own, other] = [own, other].map(|side| text(&game["players"][side]["id"]));
                made.entry((own, other)).or_default().push(points);
            }
        }
        assert!(
            made.values()
                .all(|points| points.len() == games_per_pairing),
            "a game is doubled or missing"
        );
        let (byes, met): (Vec<_>, Vec<_>) = pairings
            .iter()
            .partition(|pairing| pairing["players"][1].is_null());
        assert_eq!(games.len(), met.len() * games_per_pairing);
        let of = |id: &str| -> Vec<(&str, f64)> {
            let own = made.iter().filter(|((own, _), _)| *own == id);
            own.map(|((_, other), points)| (*other, points.iter().sum()))
                .collect()
        };
        let total = |id: &str| {
            let byes = byes
                .iter()
                .filter(|pairing| pairing["players"][0] == id)
                .map(|_| bye);
            of(id)
                .iter()
                .map(|(_, points)| *points)
                .chain(byes)
                .sum::<f64>()
        };
        let standings = self.standings().await;
        assert_eq!(standings.len(), self.players.len());
        for row in &standings {
            let id = text(&row["player"]["id"]);
            let tiebreak: f64 = of(id)
                .iter()
                .map(|(other, points)| points * total(other))
                .sum();
            assert_has(row, json!({"points": total(id), "tiebreak": tiebreak}));
        }
        assert!(
            standings
                .iter()
                .rev()
                .is_sorted_by_key(|row| (row["points"].as_f64(), row["tiebreak"].as_f64()))
        );
    }
}
