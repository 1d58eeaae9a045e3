//! Previewing, importing many games, deleting an import, and the reasons of refusals.

use super::*;

const ONE: &str = "[Event \"Spring cup\"]\n[Date \"2024.03.09\"]\nBrandubh\n\
    Søren (white) - Åse (black)\nA short game.\n1. d2-b2 d3-f3\nDraw\n";

async fn import(client: &Client, query: &str, record: impl Into<reqwest::Body>) -> Answer {
    send_body(
        client,
        Method::POST,
        &format!("/games/import{query}"),
        record,
    )
    .await
}

async fn my_games(me: &Client) -> Vec<Value> {
    let page = me
        .get(&format!("/games?player={}", me.id))
        .await
        .expect(200);
    page["items"].as_array().unwrap().clone()
}

#[tokio::test]
async fn a_dry_run_shows_each_game_and_what_was_passed_over_and_stores_nothing() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    let two = format!("{ONE}Fetlar\n1. e1-e4");
    let items = &import(&me, "?dry_run=true", two).await.expect(200)["items"];
    let first = json!({
        "variant": "brandubh", "moves": ["d2-b2", "d3-f3"], "result": "draw",
        "position": "3t3/3t3/3T3/ttTKTtt/5T1/1t5/3t3 b", "event": "Spring cup", "date": "2024-03-09",
        "ignored": [{"line": 5, "text": "A short game."}],
    });
    assert_has(&items[0], first);
    assert_eq!(items[0]["players"]["white"]["name"], "Søren");
    assert_has(
        &items[1],
        json!({"variant": "fetlar", "result": null, "ignored": []}),
    );
    assert!(my_games(&me).await.is_empty());
}

#[tokio::test]
async fn my_whole_export_comes_back_in_its_order_as_pgn_and_as_json_lines() {
    let server = Server::start().await;
    let Table { id, first: me, .. } = Table::new(&server, encircle()).await;
    me.act(&id, action("resign")).await.expect(200);
    for record in [ONE, "Fetlar\n1. e1-e4", "Tablut\n1. d1-c1\nWhite won"] {
        import(&me, "", record).await.expect(201);
    }
    let essentials = |games: &[Value]| -> Vec<_> {
        let fields = [
            "/variant",
            "/options",
            "/position",
            "/result",
            "/outcome/winner",
            "/event",
            "/players/white/name",
        ];
        games
            .iter()
            .map(|game| fields.map(|field| game.pointer(field).cloned()))
            .collect()
    };
    let originals = my_games(&me).await;
    for format in ["pgn", "ndjson"] {
        let export = me.get(&format!("/me/games/export?format={format}")).await;
        let other = server.player("Other").await;
        let refusal = import(&other, "", export.text.clone()).await;
        assert_mentions(&refusal.refused(422, "bad_record"), "several games");
        let stored = import(&other, "?many=true", export.text).await.expect(201);
        let copies = my_games(&other).await;
        assert_eq!(
            essentials(stored["items"].as_array().unwrap()),
            essentials(&originals)
        );
        assert_eq!(essentials(&copies), essentials(&originals));
        assert_has(
            &copies[2],
            json!({"event": "Spring cup", "date": "2024-03-09"}),
        );
    }
}

#[tokio::test]
async fn many_games_are_stored_all_or_none_up_to_the_limit() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    let query = "?many=true&variant=fetlar";
    let row = "e1-e4 d6-d4 1-0\n";
    let refusal = import(&me, query, row.repeat(3) + "e1-e4 d6-c5").await;
    assert_mentions(&refusal.refused(422, "bad_record"), "game 4, line 4");
    let refusal = import(&me, query, row.repeat(501)).await;
    assert_has(&refusal.json(), json!({"reason": "too_many_games"}));
    let refusal = import(&me, query, " ".repeat(4 * 1024 * 1024 + 1)).await;
    assert_mentions(&refusal.refused(413, "too_large"), "4 MiB");
    assert!(my_games(&me).await.is_empty());

    let stored = import(&me, query, row.repeat(500)).await.expect(201);
    assert_eq!(stored["items"].as_array().unwrap().len(), 500);
}

#[tokio::test]
async fn only_the_importer_deletes_an_import_and_then_it_is_gone_everywhere() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    let (me, other) = (&table.first, &table.second);
    let game = import(me, "", ONE).await.expect(201);
    let (id, path) = (text(&game["id"]), format!("/games/{}", text(&game["id"])));
    let mut watcher = other.socket(id).await;
    watcher.expect("state").await;

    other.delete(&path).await.refused(403, "not_the_host");
    me.delete(&format!("/games/{}", table.id))
        .await
        .refused(409, "not_allowed");
    me.delete(&path).await.expect(204);

    me.delete(&path).await.refused(404, "not_found");
    for rest in ["", "/export", "/review"] {
        me.get(&format!("{path}{rest}"))
            .await
            .refused(404, "not_found");
    }
    assert_eq!(watcher.close_code().await, 4404);
    assert_eq!(my_games(me).await.len(), 1);
    assert!(!me.get("/me/games/export").await.text.contains("Søren"));
    import(me, "", ONE).await.expect(201);
}

#[tokio::test]
async fn the_event_is_exported_with_the_date_and_goes_with_the_importer() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    let game = import(&me, "", ONE).await.expect(201);
    let export = format!("/games/{}/export", text(&game["id"]));
    let pgn = me.get(&export).await.text;
    for tag in [
        "[Event \"Spring cup\"]",
        "[Date \"2024.03.09\"]",
        "[Result \"1/2-1/2\"]",
    ] {
        assert_mentions(&pgn, tag);
    }
    me.delete("/me").await.expect(204);
    assert!(!server.visitor().get(&export).await.text.contains("Spring"));
    assert_eq!(
        server.visitor().game(text(&game["id"])).await["event"],
        Value::Null
    );
}

#[tokio::test]
async fn a_game_lists_the_formats_that_it_can_be_exported_in() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    let repeating = format!("Fetlar\n{}", "d1-d2 f8-f9 d2-d1 f9-f8 ".repeat(3));
    for (record, otg) in [("Fetlar\ne1-e4", true), (ONE, false), (&repeating, false)] {
        let game = import(&me, "", record.to_owned()).await.expect(201);
        assert_eq!(
            game["exports"],
            if otg {
                json!(["pgn", "otg"])
            } else {
                json!(["pgn"])
            }
        );
        let export = me
            .get(&format!("/games/{}/export?format=otg", text(&game["id"])))
            .await;
        assert_eq!(export.status == 200, otg);
    }
}

#[tokio::test]
async fn the_request_may_name_the_encoding() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    let greek = b"White: \xE1\nFetlar\ne1-e4".as_slice();
    let typed = me
        .request(Method::POST, "/games/import")
        .header("content-type", "text/plain; charset=ISO-8859-7");
    for answer in [
        Answer::to(typed.body(greek)).await,
        import(&me, "?charset=greek", greek).await,
    ] {
        assert_eq!(answer.expect(201)["players"]["white"]["name"], "α");
    }
    assert_mentions(
        &import(&me, "?charset=runes", greek)
            .await
            .refused(400, "bad_request"),
        "charset",
    );
}

#[tokio::test]
async fn a_refused_move_has_one_reason_over_rest_on_the_socket_and_in_a_record() {
    let server = Server::start().await;
    let table = Table::new(&server, json!({"variant": "fetlar"})).await;
    let expected = json!({"reason": "blocked", "values": {"square": "f2"}});
    let acted = table.first.act(&table.id, moving("f1-f3", 0)).await;
    assert_has(&acted.json(), expected.clone());
    let replayed = table
        .first
        .post("/replay", json!({"variant": "fetlar", "moves": ["f1-f3"]}));
    assert_has(&replayed.await.json(), expected.clone());
    let mut socket = table.first.socket(&table.id).await;
    socket.send(moving("f1-f3", 0)).await;
    assert_has(
        &socket.until(|message| message["type"] == "error").await,
        expected,
    );

    let values =
        json!({"square": "f2", "move": 1, "by": "attackers", "line": 2, "text": "1. f1-f3"});
    let imported = import(&table.first, "", "Fetlar\n1. f1-f3").await;
    assert_has(
        &imported.json(),
        json!({"reason": "blocked", "values": values}),
    );
}
