//! What a result does to a rating, and that it does so once.

use super::*;

#[tokio::test]
async fn a_rated_game_needs_accounts_a_preset_and_a_clock_and_has_no_takebacks() {
    let server = Server::start().await;
    let (ann, bob, guest) = (
        server.account("ann").await,
        server.account("bob").await,
        server.player("Guest").await,
    );
    for route in ["/rooms", "/seeks"] {
        guest
            .post(route, rated())
            .await
            .refused(403, "account_needed");
        let untimed = json!({"variant": "brandubh", "rated": true});
        ann.post(route, untimed)
            .await
            .refused_for(400, "bad_request", "rated_needs_clock");
        let own_rules = with(
            rated(),
            json!({"variant": "encircle", "options": {"size": 9}}),
        );
        ann.post(route, own_rules)
            .await
            .refused_for(400, "bad_request", "rated_needs_preset");
    }
    assert!(
        ann.post("/rooms", with(rated(), json!({"computer": 1})))
            .await
            .status
            >= 400
    );
    guest
        .join(&ann.host(rated()).await)
        .await
        .refused(403, "account_needed");
    let table = Table::of(&ann, &bob, rated()).await;
    table.play(2).await;
    bob.act(&table.id, json!({"type": "offer", "what": "takeback"}))
        .await
        .refused(409, "not_allowed");
}

#[tokio::test]
async fn a_result_changes_both_ratings_by_what_was_at_stake_and_an_abort_changes_none() {
    let server = Server::start().await;
    let (ann, bob) = (server.account("ann").await, server.account("bob").await);
    let aborted = Table::of(&ann, &bob, rated()).await;
    ann.act(&aborted.id, json!({"type": "abort"}))
        .await
        .expect(200);
    let casual = Table::of(&ann, &bob, slow()).await;
    casual.play(2).await;
    ann.resign(&casual.id).await;

    let table = Table::of(&ann, &bob, rated()).await;
    let before = table.play(2).await["ratings"].take();
    assert_has(
        &before["black"],
        json!({"before": 1500, "after": null, "provisional": true}),
    );
    bob.resign(&table.id).await;
    let after = counted(&ann, &table.id).await;
    let gain = |side: &str| after[side]["after"].as_i64().unwrap() - 1500;
    assert!(gain("black") > 0 && gain("white") < 0, "{after}");
    assert_eq!(before["black"]["stakes"]["win"], gain("black"));
    assert_eq!(before["white"]["stakes"]["loss"], gain("white"));

    let rating = after["black"]["after"].clone();
    assert_has(
        &ratings_of(&ann).await[0],
        json!({"variant": "brandubh", "rating": rating, "games": 1, "provisional": true}),
    );
    let history = bob.all("/players/ann/ratings/brandubh").await;
    assert_eq!(history.len(), 1);
    assert_has(&history[0], json!({"game_id": table.id, "rating": rating}));
    assert!(ann.all("/leaderboards/brandubh").await.is_empty());
    assert_eq!(
        ids(&ann.get("/games?rated=false").await.expect(200)),
        [&casual.id]
    );
    Document::of(&server).await.checker("Game")(&ann.game(&table.id).await).unwrap();
}

#[tokio::test]
async fn people_and_programs_have_a_leaderboard_each_which_pages_by_rank() {
    let server = Server::start().await;
    let made = server
        .visitor()
        .post("/players", json!({"name": "Bot", "bot": true}))
        .await;
    let bot = server.visitor().signed_in(&made.expect(201));
    bot.take_account("bot").await;
    let people = server.accounts(3).await;
    tokio::join!(settle(&people[0], &people[1]), settle(&people[2], &bot));

    let all = bot.all("/leaderboards/brandubh").await;
    assert_eq!(
        all.iter().map(|row| &row["rank"]).collect::<Vec<_>>(),
        [1, 2, 3]
    );
    assert!(all.is_sorted_by_key(|row| -row["rating"]["rating"].as_i64().unwrap()));
    let first = bot.get("/leaderboards/brandubh?limit=2").await.expect(200);
    let rest = bot
        .get(&format!(
            "/leaderboards/brandubh?cursor={}",
            text(&first["next"])
        ))
        .await
        .expect(200);
    assert_has(
        &rest["items"][0],
        json!({"rank": 3, "player": all[2]["player"]}),
    );
    let bots = bot.all("/leaderboards/brandubh?bot=true").await;
    assert_eq!(
        bots.iter()
            .map(|row| &row["player"]["id"])
            .collect::<Vec<_>>(),
        [&bot.id]
    );
    bot.get("/leaderboards/chess")
        .await
        .refused(404, "not_found");
}

#[tokio::test]
async fn each_result_counts_once_through_kills_and_a_recount_gets_the_same_figures() {
    let mut server = Server::start().await;
    let (mut players, mut games) = (server.accounts(3).await, Vec::new());
    let mut sql = server.database.connect().await;
    for round in 0..6 {
        let table =
            async |n: usize| Table::of(&players[n % 3], &players[(n + 1) % 3], rated()).await;
        let tables = join_all((0..6).map(table)).await;
        join_all(tables.iter().map(|table| table.play(2))).await;
        // In every other round counting fails, so the kill surely falls between an end and its rating.
        let is_held = round % 2 == 0;
        if is_held {
            sql.run("ALTER TABLE rating_counts RENAME TO held").await;
        }
        join_all(tables.iter().map(|table| table.second.resign(&table.id))).await;
        server.kill().await;
        if is_held {
            assert!(sql.number("SELECT count(*) FROM jobs").await >= 6);
            sql.run("ALTER TABLE held RENAME TO rating_counts").await;
        }
        server.restart().await;
        players = players.iter().map(|player| player.at(&server)).collect();
        games.extend(tables.into_iter().map(|table| table.id));
    }
    for game in &games {
        counted(&players[0], game).await;
    }
    let figures = async || {
        join_all(
            players
                .iter()
                .map(async |player| ratings_of(player).await[0]["rating"].take()),
        )
        .await
    };
    for player in &players {
        assert_eq!(ratings_of(player).await[0]["games"], 24);
        assert_eq!(
            player
                .all(&format!("/players/{}/ratings/brandubh", player.id))
                .await
                .len(),
            24
        );
    }

    let (before, recompute) = (figures().await, ["admin", "recompute-ratings"]);
    assert_eq!(
        server.command(&recompute).await.unwrap(),
        "counted 36 games again, and corrected 0 ratings"
    );
    sql.run("UPDATE ratings SET rating = 1000").await;
    assert_mentions(
        &server.command(&recompute).await.unwrap(),
        "corrected 3 ratings",
    );
    assert_eq!(figures().await, before);
}

#[tokio::test]
async fn a_job_that_keeps_failing_is_set_aside_and_shown_and_holds_up_no_other() {
    let server = Server::start().await;
    let mut sql = server.database.connect().await;
    let (ann, bob) = (server.account("ann").await, server.account("bob").await);
    sql.run(
        "INSERT INTO jobs SELECT 'rated_game_ended', id, 0, 9 FROM players WHERE username = 'ann'",
    )
    .await;
    counted(&ann, &beat(&ann, &bob).await).await;
    eventually("it is set aside", async || {
        server.metric("kingsboard_jobs_set_aside").await == 1.0
    })
    .await;
    assert_mentions(&server.log(), "has no summary");
}
