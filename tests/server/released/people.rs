//! The players of a release have records and devices, and can take accounts.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{open, releases};
use crate::support::{PASSWORD, assert_has, ids, text};

#[tokio::test]
async fn a_record_counts_the_games_from_before_there_were_records() {
    for release in releases() {
        let (server, recorded) = open(&release).await;
        let games = recorded
            .iter()
            .filter(|old| old.path.strip_prefix("/games/") == old.body["id"].as_str());
        let games: BTreeMap<_, _> = games
            .filter_map(|old| Some((old.body["id"].as_str()?, &old.body)))
            .collect();
        let mut records = BTreeMap::<&str, Value>::new();
        for game in games.values().filter(|game| game["visibility"] == "public") {
            let (winner, reason) = (&game["outcome"]["winner"], &game["outcome"]["reason"]);
            let has_no_result = winner.is_null() && (reason == "aborted" || reason == "abandoned");
            if reason.is_null() || has_no_result {
                continue;
            }
            for side in ["white", "black"] {
                let player = &game["players"][side];
                if player["name"] == "" {
                    continue;
                }
                let result = match winner.as_str() {
                    None => "drawn",
                    Some(winner) if winner == side => "won",
                    Some(_) => "lost",
                };
                let record = records.entry(text(&player["id"]));
                let count = &mut record.or_insert(json!({"won": 0, "drawn": 0, "lost": 0}))[result];
                *count = json!(count.as_u64().unwrap() + 1);
            }
        }
        assert!(records.len() >= 2);
        for (id, record) in records {
            let profile = server.visitor().get(&format!("/players/{id}")).await;
            assert_eq!(profile.expect(200)["record"], record, "{}", profile.text);
        }
    }
}

#[tokio::test]
async fn old_tokens_are_listed_and_signed_out_and_their_player_takes_an_account() {
    for release in releases() {
        let (server, recorded) = open(&release).await;
        let anns = recorded
            .iter()
            .filter(|old| old.path == "/me" && old.body["name"] == "Ann");
        let devices: Vec<_> = anns.map(|old| old.client(&server)).collect();
        let [laptop, phone] = &devices[..] else {
            panic!("Ann had two tokens")
        };
        let tokens = laptop.get("/me/tokens").await.expect(200);
        assert_eq!(ids(&tokens).len(), 2);
        let mut items = tokens["items"].as_array().unwrap().iter();
        let other = items.find(|item| item["current"] == false).unwrap();
        assert_has(other, json!({"label": ""}));
        laptop
            .delete(&format!("/me/tokens/{}", text(&other["id"])))
            .await
            .expect(204);
        phone.get("/me").await.expect(401);

        laptop.take_account("ann").await;
        let body = json!({"username": "ann", "password": PASSWORD});
        let session = server.visitor().post("/sessions", body).await.expect(201);
        let (_, inbox) = server.visitor().signed_in(&session).inbox().await;
        let playing = format!(
            "/games?status=playing&limit=100&player={}",
            text(&inbox["me"]["id"])
        );
        let playing = laptop.get(&playing).await.expect(200);
        assert!(!ids(&playing).is_empty());
        assert_eq!(
            inbox["games"].as_array().unwrap().len(),
            ids(&playing).len()
        );
        assert!(!server.log().contains("ERROR"), "{}", server.log());
    }
}
