//! A game's result, and why it has none.

use super::*;

#[tokio::test]
async fn result_tells_a_draw_from_a_game_with_no_result() {
    let server = Server::start().await;
    for (actions, result) in [
        (
            [about("offer", "draw"), about("accept", "draw")],
            json!("draw"),
        ),
        ([about("offer", "draw"), action("resign")], json!("white")),
        ([about("offer", "draw"), action("abort")], Value::Null),
    ] {
        let table = Table::new(&server, encircle()).await;
        let [first, second] = actions;
        assert_has(
            &table.first.act(&table.id, first).await.expect(200),
            json!({"result": null}),
        );
        let expected = json!({"result": result, "abort_cause": null, "first_move_ms": null});
        assert_has(
            &table.second.act(&table.id, second).await.expect(200),
            expected.clone(),
        );
        assert_has(
            &table.first.get("/games").await.expect(200)["items"][0],
            expected,
        );
    }
}

#[tokio::test]
async fn a_first_move_is_counted_down_and_the_ending_says_that_it_never_came() {
    let server = Server::with(&["--no-rate-limit", "--first-move-timeout", "5"]).await;
    let table = Table::new(
        &server,
        json!({"variant": "encircle", "time_control": {"initial_s": 60}}),
    )
    .await;
    let mut socket = table.first.socket(&table.id).await;
    let left = socket.expect("state").await["game"]["first_move_ms"]
        .as_u64()
        .unwrap();
    assert!((1..=5000).contains(&left));
    socket.send(moving(OPENING[0], 0)).await;
    assert_has(
        &socket.expect("moved").await,
        json!({"first_move_ms": 5000}),
    );
    let expected = json!({"outcome": outcome(None, "aborted"), "abort_cause": "first_move"});
    assert_has(&socket.expect("ended").await, expected.clone());
    assert_has(&table.first.game(&table.id).await, expected);
    let export = table
        .first
        .get(&format!("/games/{}/export", table.id))
        .await;
    assert_mentions(&export.text, "[Result \"*\"]");
}

#[tokio::test]
async fn a_claim_against_a_host_who_never_came_aborts() {
    let server = Server::with(&["--no-rate-limit", "--absence-timeout", "1"]).await;
    let table = Table::new(&server, timed(json!({"initial_s": 60}))).await;
    let claimed = async || table.second.act(&table.id, action("claim")).await.status == 200;
    eventually("the claim is taken", claimed).await;
    let expected =
        json!({"outcome": outcome(None, "aborted"), "result": null, "abort_cause": "absence"});
    assert_has(&table.first.game(&table.id).await, expected);
}
