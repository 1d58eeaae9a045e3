//! A release's stored review still opens. It is worked out afresh, and what it proved still holds.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Recorded, open, releases};
use crate::support::{Answer, Client, PATIENCE};

async fn assert_renewed(client: &Client, old: &Recorded) -> Value {
    // A whole game takes a debug build long, and the computer gets only the time that others leave.
    let request = client.request(Method::GET, &old.path);
    let new = Answer::to(request.timeout(15 * PATIENCE)).await.expect(200);
    let game = client.get(old.path.trim_end_matches("/review")).await;
    let game = game.expect(200);
    let [olds, news] = [&old.body, &new].map(|review| review["items"].as_array().unwrap());
    assert_eq!(olds.len(), news.len());
    let (mut played, mut proved) = (Vec::new(), 0);
    for (old, new) in olds.iter().zip(news) {
        assert_eq!([&new["ply"], &new["move"]], [&old["ply"], &old["move"]]);
        if old["score"].as_f64().unwrap().abs() == 1.0 {
            assert_eq!(new["score"].as_f64(), old["score"].as_f64(), "{new}");
            proved += 1;
        }
        let moves = [&played[..], &[&new["best"]]].concat();
        let advised =
            json!({"variant": game["variant"], "options": game["options"], "moves": moves});
        client.post("/replay", advised).await.expect(200);
        played.push(&old["move"]);
    }
    assert!(proved > 0);

    // The winner made the last move.
    let turning_point = new["turning_point"].as_u64().unwrap() as usize;
    assert_eq!((news.len() - turning_point) % 2, 1);
    assert!(news[turning_point - 1]["verdict"].is_string());
    new
}

#[tokio::test]
async fn a_stored_review_is_renewed_once_and_agrees_with_what_it_proved() {
    for release in releases() {
        let (mut server, recorded) = open(&release).await;
        let (progress, reviews): (Vec<_>, Vec<_>) = recorded
            .iter()
            .filter(|old| old.is_of_a_review())
            .partition(|old| old.path.ends_with("/progress"));
        assert!(!reviews.is_empty() && progress.len() == reviews.len());
        for (progress, review) in progress.into_iter().zip(reviews) {
            let renewed = assert_renewed(&review.client(&server), review).await;
            server.restart().await;
            let client = review.client(&server);
            // Progress is complete only if the review is stored.
            assert_eq!(client.get(&progress.path).await.expect(200), progress.body);
            assert_eq!(client.get(&review.path).await.expect(200), renewed);
        }
        assert!(!server.log().contains("ERROR"), "{}", server.log());
    }
}
