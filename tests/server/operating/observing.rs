//! Health, metrics and logs.

use serde_json::{Value, json};

use super::MANUAL;
use crate::support::{Server, Table, eventually};

#[tokio::test]
async fn a_sound_server_is_healthy_and_ready() {
    let server = Server::with(&[]).await;
    assert_eq!(server.visitor().get("//healthz").await.text, "ok\n");
    let ready = async || server.visitor().get("//readyz").await.text == "ready\n";
    eventually("it is ready", ready).await;
}

#[tokio::test]
async fn metrics_count_what_happened_under_the_names_in_the_manual() {
    let server = Server::start().await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    let mut socket = table.first.socket(&table.id).await;
    socket.expect("state").await;
    table.play(2).await;
    let illegal = json!({"type": "move", "move": "a1-a1"});
    table
        .second
        .act(&table.id, illegal.clone())
        .await
        .refused(409, "not_your_turn");
    socket.send(illegal).await;
    socket.until(|message| message["type"] == "error").await;

    let answer = server.visitor().get("//metrics").await;
    assert_eq!(answer.headers["content-type"], "text/plain; version=0.0.4");
    for line in [
        "kingsboard_games 1",
        "kingsboard_sockets 1",
        "kingsboard_actions_total{result=\"ok\"} 2",
        "kingsboard_actions_total{result=\"not_your_turn\"} 1",
        "kingsboard_actions_total{result=\"illegal_move\"} 1",
        "kingsboard_errors_total{kind=\"game\"} 0",
    ] {
        assert!(
            answer.text.lines().any(|l| l == line),
            "{line} in\n{}",
            answer.text
        );
    }
    // Two players, a room, a join and two moves.
    assert!(server.metric("kingsboard_batch_size_sum").await >= 6.0);
    assert!(server.metric("kingsboard_commit_seconds_sum").await > 0.0);

    assert!(!answer.text.contains(&table.id) && !answer.text.contains(&table.first.id));
    for kind in answer
        .text
        .lines()
        .filter_map(|line| line.strip_prefix("# TYPE "))
    {
        let (name, kind) = kind.split_once(' ').unwrap();
        assert!(MANUAL.contains(&format!("| `{name}` | {kind} |")), "{name}");
    }
}

#[tokio::test]
async fn json_logs_are_one_object_a_line_with_the_request_and_the_game() {
    let server = Server::with(&["--log-format=json", "--log=debug"]).await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    let answer = table.first.act(&table.id, json!({"type": "resign"})).await;
    let request = answer.headers["x-request-id"].to_str().unwrap();

    let log = server.log();
    let lines: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).expect(line))
        .collect();
    let answered = lines
        .iter()
        .find(|line| line["span"]["request"] == request)
        .unwrap();
    assert_eq!(answered["span"]["game"], table.id);
    assert_eq!(answered["span"]["route"], "/api/v1/games/{id}/actions");
    assert_eq!(answered["fields"]["status"], 200);
    let ended = lines
        .iter()
        .find(|line| line["fields"]["message"] == "the game ended");
    assert_eq!(ended.unwrap()["span"]["game"], table.id);
}
