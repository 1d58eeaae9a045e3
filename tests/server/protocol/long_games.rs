//! Long games: they are listed without being read, and reading them is charged by their length.

use kingsboard::rules::{Board, Variant};
use reqwest::RequestBuilder;

use super::*;

/// A game of Copenhagen with no capture and no ending.
fn quiet_moves(count: usize) -> Vec<String> {
    let (mut board, mut seed) = (Board::new(Variant::Copenhagen.into()), 1_usize);
    let mut next = |_| loop {
        let (moves, mut after) = (board.moves(), board.clone());
        seed = seed * 48_271 % 2_147_483_647;
        let candidate = moves[seed % moves.len()];
        if after.play(candidate).unwrap().iter().next().is_none() && after.outcome().is_none() {
            board = after;
            return candidate.to_string();
        }
    };
    (0..count).map(&mut next).collect()
}

async fn listed(table: &Table) -> Value {
    table.first.get("/games").await.expect(200)["items"][0].take()
}

#[tokio::test]
async fn a_list_shows_a_game_as_it_stands_without_reading_the_middle_of_its_log() {
    let mut server = Server::start().await;
    let settings =
        json!({"variant": "copenhagen", "time_control": {"initial_s": 3600, "increment_s": 2}});
    let table = Table::new(&server, settings).await;
    let check = async |table: &Table| {
        let (mut item, game) = (listed(table).await, table.first.game(&table.id).await);
        for field in ["white_ms", "black_ms"] {
            // The running clock is read twice.
            if !field.starts_with(game["clock"]["running"].as_str().unwrap_or("nobody")) {
                assert_eq!(item["clock"][field], game["clock"][field]);
            }
        }
        item.as_object_mut()
            .unwrap()
            .retain(|name, _| name != "clock" && name != "first_move_ms");
        assert_has(&game, item);
    };
    for round in 0..20 {
        table.play(2).await;
        check(&table).await;
        if round % 7 == 6 {
            table
                .first
                .act(&table.id, about("offer", "takeback"))
                .await
                .expect(200);
            check(&table).await;
            table
                .second
                .act(&table.id, about("accept", "takeback"))
                .await
                .expect(200);
            check(&table).await;
        }
    }
    let position = listed(&table).await["position"].take();
    // On SQLite a start files the journal into the log.
    server.restart().await;
    let mut sql = server.database.connect().await;
    sql.run("UPDATE log SET events = 'not JSON' WHERE seq BETWEEN 3 AND 30")
        .await;
    assert_eq!(listed(&table.at(&server)).await["position"], position);
}

#[tokio::test]
async fn a_long_game_of_the_first_release_is_listed_though_it_has_no_checkpoint() {
    let mut server = Server::start().await;
    let table = Table::new(&server, json!({"variant": "copenhagen"})).await;
    server.restart().await;
    let row = |(text, seq)| format!(r#"(1, {seq}, 0, 0, '[{{"moved":"{text}"}}]')"#);
    let rows: Vec<_> = quiet_moves(40).iter().zip(3..).map(row).collect();
    let mut sql = server.database.connect().await;
    sql.run(&format!("INSERT INTO log VALUES {}", rows.join(",")))
        .await;
    assert_has(
        &listed(&table.at(&server)).await,
        json!({"ply": 40, "seq": 42}),
    );
}

/// Sends a request again and again, and says whether it was refused for the length of its game.
async fn is_refused_within(times: usize, request: impl Fn() -> RequestBuilder) -> bool {
    for _ in 0..times {
        let answer = Answer::to(request()).await;
        if answer.status == 429 {
            assert_mentions(&answer.refused(429, "rate_limited"), "long games");
            return true;
        }
    }
    false
}

#[tokio::test]
async fn replays_are_charged_by_their_length() {
    let server = Server::with(&[]).await;
    let (visitor, moves) = (server.visitor(), quiet_moves(998));
    let replay = |moves: &[String]| {
        let body = json!({"variant": "copenhagen", "moves": moves});
        visitor.request(Method::POST, "/replay").json(&body)
    };
    assert!(!is_refused_within(250, || replay(&moves[..20])).await);
    // It is charged before it is played, so an illegal first move spares this test the work.
    assert!(is_refused_within(1000, || replay(&moves[1..])).await);
}

#[tokio::test]
async fn reads_are_charged_by_the_length_of_the_log() {
    let mut server = Server::with(&[]).await;
    let table = Table::new(&server, json!({"variant": "copenhagen"})).await;
    server.restart().await;
    let (visitor, path) = (server.visitor(), format!("/games/{}", table.id));
    let read = || visitor.request(Method::GET, &path);
    assert!(!is_refused_within(250, read).await);
    // Rows with no events are read far sooner than the allowance for them comes back, on any machine.
    let rows: Vec<_> = (3..10_000)
        .map(|seq| format!("(1, {seq}, 0, 0, '[]')"))
        .collect();
    let mut sql = server.database.connect().await;
    sql.run(&format!("INSERT INTO log VALUES {}", rows.join(",")))
        .await;
    assert!(is_refused_within(100, read).await);
}
