//! Tournaments in which everyone plays.

use super::tournament::{Tournament, request};
use super::*;

#[tokio::test]
async fn a_round_robin_of_two_game_pairings_runs_to_its_end_and_exports() {
    let server = Server::start().await;
    let players = join_all(["=1+1", "Zoë, \"Z\"", "Cas"].map(|name| server.player(name))).await;
    let t = Tournament::of(
        &server.account("organiser").await,
        players,
        json!({"games_per_pairing": 2}),
    )
    .await;
    let (mut socket, _) = t.players[0].inbox().await;
    t.ask(&t.players[0], "start")
        .await
        .refused(403, "forbidden");
    assert_has(
        &t.start().await,
        json!({"status": "running", "rounds": 3, "round": 1, "players": 3}),
    );
    t.ask(&server.player("Late").await, "join")
        .await
        .refused_for(409, "not_allowed", "too_late_to_enter");
    let game = &t.games("playing").await[0];
    let seated = t
        .players
        .iter()
        .find(|player| game["players"]["white"]["id"] == player.id)
        .unwrap();
    for action in [
        json!({"type": "abort"}),
        json!({"type": "offer", "what": "takeback"}),
    ] {
        seated
            .act(text(&game["id"]), action)
            .await
            .refused(409, "not_allowed");
    }

    let (ended, document) = (t.play_to_the_end().await, Document::of(&server).await);
    seated
        .act(
            text(&game["id"]),
            json!({"type": "offer", "what": "rematch"}),
        )
        .await
        .refused(409, "not_allowed");
    assert_eq!(
        socket.skip_to("started").await["game"]["tournament_id"],
        t.id
    );
    t.audit(2, 0.0).await;
    let games = t.games("finished").await;
    assert_eq!(
        games
            .iter()
            .filter(|game| game["players"]["white"]["id"] == t.players[0].id)
            .count(),
        2
    );
    document.checker("Tournament")(&ended).unwrap();
    document.checker("Standing")(&t.standings().await[0]).unwrap();
    document.checker("Pairing")(&t.pairings().await[0]).unwrap();

    let export = async |query: &str| {
        t.organiser
            .get(&t.path(&format!("/export?format={query}")))
            .await
            .text
    };
    let pgn = export("pgn").await;
    assert_eq!(
        (
            pgn.matches("[Event \"Club night\"]").count(),
            pgn.matches("[Round \"3\"]").count()
        ),
        (6, 2)
    );
    let sheet = "rank,name,username,points,tiebreak,withdrawn\r\n1,'=1+1,,4,4,\r\n2,\"Zoë, \"\"Z\"\"\",,2,0,\r\n3,Cas,,0,0,\r\n";
    assert_eq!(export("csv").await.trim_start_matches('\u{feff}'), sheet);
    assert_mentions(&export("csv&lang=nl").await, "1;'=1+1;;4;4;");
}

#[tokio::test]
async fn a_round_robin_by_correspondence_starts_all_its_games_at_once_and_rates_them() {
    let server = Server::start().await;
    let players = server.accounts(4).await;
    let t = Tournament::of(
        &players[0].clone(),
        players,
        with(rated(), json!({"games_per_pairing": 2})),
    )
    .await;
    t.ask(&server.player("Guest").await, "join")
        .await
        .refused(403, "account_needed");
    t.start().await;
    assert_eq!(t.games("playing").await.len(), 12);
    t.play_to_the_end().await;
    t.audit(2, 0.0).await;
    eventually("all six are counted", async || {
        ratings_of(&t.players[0]).await[0]["games"] == 6
    })
    .await;
}

#[tokio::test]
async fn a_swiss_takes_a_latecomer_and_goes_on_through_a_kill_after_every_round() {
    let mut server = Server::start().await;
    let mut t = Tournament::open(&server, 8, json!({"format": "swiss", "rounds": 4})).await;
    t.start().await;
    t.players.push(server.player("Late").await);
    t.ask(&t.players[8], "join").await.expect(200);
    for round in 1..4 {
        t.until_has(json!({"round": round})).await;
        t.decide_games().await;
        server.restart().await;
        t.go_to(&server);
    }
    t.ask(&server.player("Too late").await, "join")
        .await
        .refused(409, "not_allowed");
    assert_has(
        &t.play_to_the_end().await,
        json!({"round": 4, "ended_early": null}),
    );
    assert_eq!(t.pairings().await.len(), 4 + 3 * 5);
    t.audit(1, 1.0).await;
}

#[tokio::test]
async fn a_large_round_starts_in_steps_and_has_all_its_games_by_the_answer() {
    let server = Server::start().await;
    let t = Tournament::open(&server, 9, slow()).await;
    t.start().await;
    assert_eq!(
        (t.pairings().await.len(), t.games("playing").await.len()),
        (45, 36)
    );
}

#[tokio::test]
async fn a_swiss_with_no_pairing_left_ends_early_and_says_why() {
    let server = Server::start().await;
    let t = Tournament::open(&server, 2, json!({"format": "swiss", "rounds": 3})).await;
    t.start().await;
    assert_has(
        &t.play_to_the_end().await,
        json!({"round": 1, "ended_early": "no_pairing_left"}),
    );
}

#[tokio::test]
async fn it_starts_by_itself_though_the_server_was_down_or_is_cancelled_with_too_few() {
    let mut server = Server::start().await;
    let later = jiff::Timestamp::now() + std::time::Duration::from_secs(3600);
    let changes = json!({"starts_at": format!("{later:.0}")});
    let mut full = Tournament::open(&server, 2, changes.clone()).await;
    let mut lonely = Tournament::of(&full.organiser, full.players[..1].to_vec(), changes).await;
    lonely
        .ask(&lonely.organiser, "start")
        .await
        .refused_for(409, "not_allowed", "too_few_players");
    server.kill().await;
    // Two hours pass.
    let (due, past) = (later.as_second() * 1000, (later.as_second() - 7200) * 1000);
    let script = format!(
        "UPDATE jobs SET due_at = {past}; UPDATE tournaments SET state = replace(state, '{due}', '{past}')"
    );
    server.database.connect().await.run(&script).await;
    server.restart().await;
    full.go_to(&server);
    lonely.go_to(&server);
    full.until_has(json!({"status": "running", "round": 1}))
        .await;
    lonely
        .until_has(json!({"status": "cancelled", "ended_early": "too_few_players"}))
        .await;
}

#[tokio::test]
async fn the_organiser_corrects_a_pairing_in_plain_view_or_calls_it_all_off() {
    let server = Server::start().await;
    let t = Tournament::open(&server, 4, json!({})).await;
    t.start().await;
    let pairing = &t.pairings().await[0];
    let path = t.path(&format!("/pairings/{}", text(&pairing["id"])));
    t.players[0]
        .put(&path, json!({"points": [1, 0]}))
        .await
        .refused(403, "forbidden");
    for points in [json!([1, 1]), json!([0.3, 0.7]), json!([1]), json!([-1, 2])] {
        t.organiser
            .put(&path, json!({"points": points}))
            .await
            .refused_for(400, "bad_request", "bad_points");
    }
    t.organiser
        .put(&path, json!({"points": [0.5, 0.5]}))
        .await
        .expect(200);
    assert_has(
        &t.organiser.game(text(&pairing["games"][0])).await,
        json!({"status": "finished", "result": null}),
    );
    t.decide_games().await;
    t.until_has(json!({"round": 2})).await;
    assert_has(
        &server.visitor().all(&t.path("/pairings?round=1")).await[0],
        json!({"points": [0.5, 0.5], "corrected": true}),
    );

    t.organiser.delete(&t.path("")).await.expect(204);
    t.until_has(json!({"status": "cancelled", "ended_early": "called_off"}))
        .await;
    assert!(t.games("playing").await.is_empty());
}

#[tokio::test]
async fn many_who_watch_cost_one_computation_for_each_change() {
    let server = Server::start().await;
    let t = Tournament::open(&server, 2, json!({})).await;
    for changes in [1.0, 2.0] {
        t.ask(&server.player("Another").await, "join")
            .await
            .expect(200);
        join_all((0..50).map(|_| t.standings())).await;
        assert_eq!(
            server.metric("kingsboard_standings_computed_total").await,
            changes
        );
    }
}

#[tokio::test]
async fn a_request_is_checked_and_a_private_tournament_is_in_no_strangers_list() {
    let server = Server::start().await;
    let t = Tournament::open(&server, 24, json!({"visibility": "private"})).await;
    let stranger = server.player("Stranger").await;
    t.ask(&stranger, "join")
        .await
        .refused_for(409, "not_allowed", "tournament_full");
    stranger
        .post("/tournaments", request(json!({})))
        .await
        .refused(403, "account_needed");
    for (field, value) in [
        ("name", json!(" ")),
        ("format", json!("cup")),
        ("rounds", json!(3)),
        ("games_per_pairing", json!(3)),
        ("starts_at", json!("2020-01-01T10:00:00Z")),
        ("starts_at", json!("tomorrow")),
    ] {
        let answer = t
            .organiser
            .post("/tournaments", request(json!({field: value})))
            .await;
        assert_mentions(&answer.refused(400, "bad_request"), field);
    }
    assert!(stranger.all("/tournaments").await.is_empty());
    assert!(
        stranger
            .all(&format!("/tournaments?player={}", t.players[0].id))
            .await
            .is_empty()
    );
    assert_eq!(t.players[0].all("/tournaments?status=open").await.len(), 1);
    for (preset, games) in [("even", 1), ("classic", 2)] {
        let body =
            request(json!({"variant": "koningsbord", "preset": preset, "games_per_pairing": null}));
        assert_eq!(
            t.organiser.post("/tournaments", body).await.expect(201)["games_per_pairing"],
            games
        );
    }
}
