//! Tournaments in which people don't come, or go.

use super::tournament::Tournament;
use super::*;

#[tokio::test]
async fn when_nobody_comes_nobody_scores_no_rating_changes_and_two_misses_pause_a_player() {
    let server = Server::with(&["--no-rate-limit", "--first-move-timeout", "1"]).await;
    let (organiser, players) = (server.account("organiser").await, server.accounts(4).await);
    let t = Tournament::of(&organiser, players, json!({"rated": true, "pause_s": 0})).await;
    // A request in the second of the start would count as being there.
    tokio::time::sleep(std::time::Duration::from_millis(1100)).await;
    t.start().await;
    t.until_has(json!({"status": "finished"})).await;
    let games = t.games("finished").await;
    assert_eq!(games.len(), 4, "the third round has no games");
    assert!(games.iter().all(|game| game["result"].is_null()));
    for (row, player) in t.standings().await.iter().zip(&t.players) {
        assert_has(
            row,
            json!({"points": 0.0, "entry": "paused", "withdrawn": true}),
        );
        assert_eq!(ratings_of(player).await, json!([]));
    }
}

#[tokio::test]
async fn a_first_move_that_never_comes_forfeits_to_the_one_who_is_there() {
    let server = Server::with(&["--no-rate-limit", "--first-move-timeout", "1"]).await;
    let players = server.accounts(2).await;
    let _sockets = join_all(players.iter().map(Client::inbox)).await;
    let t = Tournament::of(&players[0].clone(), players, json!({"rated": true})).await;
    t.start().await;
    t.until_has(json!({"status": "finished"})).await;
    let game = &t.games("finished").await[0];
    assert_eq!(
        game["outcome"],
        json!({"winner": "white", "reason": "abandoned"})
    );
    assert_has(
        &t.standings().await[0],
        json!({"player": game["players"]["white"], "points": 1.0}),
    );
    assert_eq!(
        server
            .database
            .connect()
            .await
            .number("SELECT count(*) FROM jobs")
            .await,
        0
    );
    assert_eq!(ratings_of(&t.players[0]).await, json!([]));
}

#[tokio::test]
async fn whoever_leaves_is_removed_or_deletes_themselves_forfeits_and_the_rest_goes_on() {
    let server = Server::start().await;
    let t = Tournament::open(&server, 6, json!({"pause_s": 0})).await;
    t.start().await;
    // Forfeits take no time, but the game between the first two keeps it from ending meanwhile.
    let [first, second, back, left, removed, deleted] = &t.players[..] else {
        panic!()
    };
    deleted.delete("/me").await.expect(204);
    let has_left = async || t.standings().await.iter().any(|row| row["entry"] == "left");
    eventually("the deleted player has left", has_left).await;
    for player in [back, left] {
        assert_eq!(t.ask(player, "leave").await.expect(200)["entry"], "left");
    }
    assert_eq!(t.ask(back, "join").await.expect(200)["entry"], "playing");
    let removal = t.path(&format!("/players/{}", removed.id));
    back.delete(&removal).await.refused(403, "forbidden");
    t.organiser.delete(&removal).await.expect(204);
    t.ask(removed, "join").await.refused(403, "forbidden");

    let is_over = async || {
        for game in t.games("playing").await {
            let mut seated = [first, second, back]
                .into_iter()
                .filter(|player| game["players"].to_string().contains(&player.id));
            // It may have ended by itself since it was listed.
            if let Some(loser) = seated.nth(1) {
                loser
                    .act(text(&game["id"]), json!({"type": "resign"}))
                    .await;
            }
        }
        t.until_has(json!({})).await["status"] == "finished"
    };
    eventually("the tournament is over", is_over).await;
    let standings = t.standings().await;
    assert_has(&standings[0], json!({"points": 5.0, "withdrawn": false}));
    assert_eq!(standings[0]["player"]["id"], first.id);
    assert_eq!(
        standings
            .iter()
            .filter(|row| row["withdrawn"] == true)
            .count(),
        3
    );
    assert!(
        t.pairings()
            .await
            .iter()
            .all(|pairing| pairing["points"].is_array())
    );
}

#[tokio::test]
async fn an_organiser_gains_no_rating_by_removing_their_opponent() {
    let server = Server::start().await;
    let players = server.accounts(2).await;
    let t = Tournament::of(&players[0].clone(), players, rated()).await;
    t.start().await;
    let game = &t.games("playing").await[0];
    let mut seats = t.players.clone();
    seats.sort_by_key(|player| game["players"]["black"]["id"] != player.id);
    let table = Table {
        id: text(&game["id"]).to_owned(),
        first: seats[0].clone(),
        second: seats[1].clone(),
    };
    table.play(2).await;
    t.organiser
        .delete(&t.path("/players/player1"))
        .await
        .expect(204);
    t.until_has(json!({"status": "finished"})).await;
    assert_eq!(
        t.organiser.game(&table.id).await["outcome"]["reason"],
        "abandoned"
    );
    assert_has(
        &t.standings().await[0],
        json!({"points": 1.0, "withdrawn": false}),
    );
    assert_eq!(
        server
            .database
            .connect()
            .await
            .number("SELECT count(*) FROM jobs WHERE kind = 'rated_game_ended'")
            .await,
        0
    );
    assert_eq!(ratings_of(&t.organiser).await, json!([]));
}
