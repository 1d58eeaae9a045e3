//! Variants, replay, and a game's history.

use super::*;

#[tokio::test]
async fn each_variants_defaults_are_those_of_a_replay_with_no_moves() {
    let server = Server::start().await;
    let me = server.visitor();
    let variants = me.get("/variants").await.expect(200);
    assert_eq!(
        ids(&variants),
        [
            "encircle",
            "koningsbord",
            "copenhagen",
            "fetlar",
            "brandubh",
            "tablut"
        ]
    );
    for item in variants["items"].as_array().unwrap() {
        let bare = json!({"variant": item["id"]});
        let board = me.post("/replay", bare.clone()).await.expect(200);
        assert_has(
            &board,
            json!({"position": item["start"], "ply": 0, "outcome": null, "moves": []}),
        );
        assert_eq!(
            board.get("box").unwrap().is_null(),
            item["id"] != "encircle"
        );
        let full = with(
            bare,
            json!({"options": item["options"], "start": item["start"]}),
        );
        assert_eq!(me.post("/replay", full).await.expect(200), board);
    }
}

#[tokio::test]
async fn a_replay_says_which_move_breaks_which_rule() {
    let server = Server::start().await;
    let me = server.visitor();
    for (request, ply, rule) in [
        (
            json!({"variant": "koningsbord", "moves": ["d1-a1"]}),
            0,
            "line",
        ),
        (
            json!({"options": {"pawns_per_colour": 1}, "moves": [OPENING[0], "d7-d6/r@a2"]}),
            1,
            "red",
        ),
        (
            json!({"moves": [OPENING[0], OPENING[1], "\u{0}"]}),
            2,
            "move",
        ),
        (
            json!({"start": ALMOST_WON, "moves": [WINNING_MOVE, "a7-a6/r@g1"]}),
            1,
            "over",
        ),
    ] {
        let answer = me.post("/replay", with(encircle(), request)).await;
        assert_mentions(&answer.refused(422, "illegal_move"), rule);
        assert_eq!(answer.json()["ply"], ply);
    }
    let too_many = with(encircle(), json!({"moves": vec!["d1-d2"; 1001]}));
    assert_mentions(
        &me.post("/replay", too_many)
            .await
            .refused(400, "bad_request"),
        "1000",
    );
}

#[tokio::test]
async fn captures_show_in_a_replay_a_message_and_the_history_a_king_too() {
    let server = Server::start().await;
    let settings = json!({"variant": "brandubh", "start": "7/7/7/7/tK1Tt2/2t4/7 b"});
    let Table { id, first, .. } = Table::new(&server, settings.clone()).await;
    let mut socket = seated(&first, &id).await;
    socket.send(moving("C2 - C3", 0)).await;
    let moved = socket.expect("moved").await;
    let made = json!({"move": "c2-c3", "captured": ["b3", "d3"]});
    let board = json!({
        "position": "7/7/7/7/t1t1t2/7/7 w", "ply": 1, "turn": "white", "steps": {}, "box": null,
        "outcome": outcome(Some("black"), "king_captured"),
    });
    assert_has(&moved, with(board.clone(), made.clone()));
    assert_has(
        &socket.expect("ended").await,
        json!({"seq": moved["seq"], "outcome": board["outcome"], "clock": null}),
    );
    let game = first.game(&id).await;
    assert_has(
        &game["moves"][0],
        with(
            made.clone(),
            json!({"left_ms": null, "at": game["finished_at"]}),
        ),
    );
    let replayed = first
        .post("/replay", with(settings, json!({"moves": ["c2-c3"]})))
        .await;
    assert_eq!(replayed.expect(200), with(board, json!({"moves": [made]})));
}

#[tokio::test]
async fn only_the_last_position_has_an_outcome_that_the_board_did_not_decide() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    let before = table.play(1).await;
    table.play(1).await;
    table
        .second
        .act(&table.id, action("resign"))
        .await
        .expect(200);
    let at = async |ply: &str| {
        table
            .first
            .get(&format!("/games/{}/positions/{ply}", table.id))
            .await
    };
    assert_has(&before, at("1").await.expect(200));
    let last = json!({"ply": 2, "turn": "white", "steps": {}, "outcome": outcome(Some("white"), "resigned")});
    assert_has(&at("2").await.expect(200), last);
    at("3").await.refused(404, "not_found");
    at(&"9".repeat(30)).await.refused(404, "not_found");
    at("-1").await.refused(400, "bad_request");
    at("last").await.refused(400, "bad_request");
}
