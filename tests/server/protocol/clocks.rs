//! Clocks and deadlines in the running server. `src/game/tests` has the arithmetic.

use std::time::Duration;

use tokio::time::sleep;

use super::*;

#[tokio::test]
async fn clocks_run_from_ply_two_and_a_timed_move_earns_its_increment() {
    let server = Server::start().await;
    let table = Table::new(
        &server,
        timed(json!({"initial_s": 600, "increment_s": 180})),
    )
    .await;
    let mut socket = seated(&table.second, &table.id).await;
    table.play(2).await;
    let stopped = json!({"white_ms": 600_000, "black_ms": 600_000, "running": null});
    assert_eq!(socket.expect("moved").await["clock"], stopped);
    assert_has(
        &socket.expect("moved").await["clock"],
        json!({"black_ms": 600_000, "running": "white"}),
    );
    game_when(&table.first, &table.id, |game| {
        game["clock"]["white_ms"] != 600_000
    })
    .await;

    let game = table.play(1).await;
    let left = &game["moves"][2]["left_ms"];
    assert!(
        (600_001..780_000).contains(&left.as_u64().unwrap()),
        "{left}"
    );
    assert_has(
        &socket.expect("moved").await["clock"],
        json!({"white_ms": left, "running": "black"}),
    );
}

#[tokio::test]
async fn a_flag_falls_by_itself_and_the_move_just_after_it_is_refused() {
    let server = Server::start().await;
    let table = Table::new(&server, timed(json!({"initial_s": 1, "increment_s": 5}))).await;
    let mut socket = seated(&table.first, &table.id).await;
    let game = table.play(2).await;
    let ended = socket.until(|message| message["type"] == "ended").await;
    assert_eq!(ended["outcome"], outcome(Some("black"), "timeout"));
    assert_eq!(
        ended["clock"],
        json!({"white_ms": 0, "black_ms": 1000, "running": null})
    );
    socket.send(moving(&legal_move(&game, &game, 0), 2)).await;
    assert_eq!(socket.expect("error").await["code"], "game_over");
}

#[tokio::test]
async fn a_flag_falls_with_nobody_connected_and_the_actor_retired() {
    let server = forgetful_server().await;
    let table = Table::new(&server, timed(json!({"initial_s": 4}))).await;
    table.play(2).await;
    all_retired(&server).await;
    assert_eq!(
        final_outcome(&table).await,
        outcome(Some("black"), "timeout")
    );
}

#[tokio::test]
async fn a_first_move_that_never_comes_aborts_a_public_or_correspondence_game_only() {
    let server = Server::with(&["--first-move-timeout", "3", "--retire-after", "0"]).await;
    let live = timed(json!({"initial_s": 1}));
    let spared = [
        Table::new(&server, live.clone()).await,
        Table::new(&server, encircle()).await,
    ];
    let public = Table::new(&server, with(live, json!({"visibility": "public"}))).await;
    let correspondence = Table::new(&server, timed(json!({"per_move_s": 3}))).await;
    for table in [public, correspondence] {
        assert_eq!(final_outcome(&table).await, outcome(None, "aborted"));
    }
    for table in spared {
        assert_eq!(table.play(1).await["status"], "playing");
    }
}

#[tokio::test]
async fn a_resignation_a_move_and_a_flag_that_race_give_one_outcome() {
    let server = Server::start().await;
    let race = async |delay_ms| {
        let table = Table::new(&server, timed(json!({"initial_s": 1}))).await;
        let mut spectator = seated(&server.visitor(), &table.id).await;
        let game = table.play(2).await;
        let r#move = moving(&legal_move(&game, &game, 0), 2);
        // This only aims at the flag: whichever comes first, the checks below hold.
        sleep(Duration::from_millis(delay_ms)).await;
        let (moved, resigned) = tokio::join!(
            table.first.act(&table.id, r#move),
            table.second.act(&table.id, action("resign")),
        );
        let game = table.first.game(&table.id).await;
        assert_eq!(
            spectator.until(|m| m["type"] == "ended").await["outcome"],
            game["outcome"]
        );
        spectator.expect_nothing().await;
        assert_eq!(moved.status == 200, game["ply"] == 3);
        assert_eq!(
            resigned.status == 200,
            game["outcome"]["reason"] == "resigned"
        );
        for late in [moved, resigned]
            .iter()
            .filter(|answer| answer.status != 200)
        {
            late.refused(409, "game_over");
        }
    };
    futures_util::future::join_all((940..1020).step_by(10).map(race)).await;
}

#[tokio::test]
async fn a_bank_of_time_grows_with_each_move_outlives_a_restart_and_allows_no_claim() {
    let mut server = Server::start().await;
    let control = json!({"bank_s": 561_600, "increment_s": 36_000});
    let table = Table::new(&server, timed(control)).await;
    table.play(3).await;
    server.restart().await;
    let Table { id, first, .. } = table.at(&server);
    let white_ms = first.game(&id).await["clock"]["white_ms"].as_u64().unwrap();
    assert!(
        (597_000_000..=597_600_000).contains(&white_ms),
        "{white_ms}"
    );
    let refusal = first.act(&id, action("claim")).await;
    assert_mentions(&refusal.refused(409, "not_allowed"), "initial_s");
    let pgn = first.get(&format!("/games/{id}/export")).await.text;
    assert_mentions(&pgn, "[TimeControl \"561600+36000\"]");
}
