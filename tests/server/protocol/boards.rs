//! Variants, replay, and a game's history.

use std::collections::BTreeSet;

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
async fn a_replay_lists_every_legal_move_in_full_if_asked() {
    let server = Server::start().await;
    let me = server.visitor();
    let escape = json!({
        "options": {"size": 5, "escape": true}, "start": "4k/5/2b2/rb3/Ky3 w",
    });
    for (request, count, example) in [
        (json!({}), 5 * 5 * 47, Some("d1-d2/r@d1")),
        (
            json!({"moves": [OPENING[0]]}),
            5 * 5 * 46,
            Some("d7-c6/p@d1"),
        ),
        (escape, 19 * 5 * 19, Some("a1-b2>e1/g@a1")),
        (json!({"variant": "koningsbord"}), 84, Some("d1-c1")),
        (
            json!({"start": ALMOST_WON, "moves": [WINNING_MOVE]}),
            0,
            None,
        ),
    ] {
        let ask = async |legal| {
            let body = with(with(encircle(), request.clone()), json!({"legal": legal}));
            me.post("/replay", body).await.expect(200)
        };
        let mut answer = ask(json!(true)).await;
        let legal = answer.as_object_mut().unwrap().remove("legal").unwrap();
        let legal: Vec<_> = legal.as_array().unwrap().iter().map(text).collect();
        let distinct: BTreeSet<_> = legal.iter().copied().collect();
        assert_eq!((legal.len(), distinct.len()), (count, count), "{request}");
        assert!(example.is_none_or(|it| distinct.contains(it)), "{request}");
        assert_eq!(ask(json!(false)).await, answer);
        assert_eq!(ask(json!(null)).await, answer);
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
async fn a_start_with_the_wrong_pieces_is_refused_with_a_reason() {
    let server = Server::start().await;
    let me = server.visitor();
    for (request, reason, values) in [
        (
            json!({"start": "7/7/7/7/7/7/3K3 w"}),
            json!("king_count"),
            json!({"letter": "k", "found": 0}),
        ),
        (
            json!({"start": "k6/rrrrrrr/7/7/7/7/3K3 w"}),
            json!("too_many_pawns"),
            json!({"colour": "red", "found": 7, "most": 6}),
        ),
        (
            json!({"variant": "brandubh", "start": "t6/7/7/3K3/7/7/7 b"}),
            json!("soldier_on_kings_square"),
            json!({"square": "a7"}),
        ),
        (json!({"start": "7 w"}), Value::Null, Value::Null),
    ] {
        let problem = me
            .post("/replay", with(encircle(), request))
            .await
            .expect(400);
        assert_eq!((&problem["reason"], &problem["values"]), (&reason, &values));
    }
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
