//! Export and import over HTTP. `src/record/tests` has the formats themselves.

use kingsboard::rules::Variant;

use super::*;

const HOSTILE: [&str; 2] = ["\"] [Result \"1-0\"] {\\", "../Þór; x=\"%0d|"];

async fn import(client: &Client, query: &str, record: impl Into<reqwest::Body>) -> Answer {
    send_body(
        client,
        Method::POST,
        &format!("/games/import{query}"),
        record,
    )
    .await
}

#[tokio::test]
async fn every_game_imports_again_from_its_export_with_hostile_names_intact() {
    let server = Server::start().await;
    for variant in Variant::ALL {
        let settings = with(
            timed(json!({"initial_s": 600})),
            json!({"variant": variant}),
        );
        let table = Table::new(&server, settings).await;
        rename(&table.first, HOSTILE[0]).await.expect(200);
        rename(&table.second, HOSTILE[1]).await.expect(200);
        table.play(5).await;
        let game = table
            .first
            .act(&table.id, action("resign"))
            .await
            .expect(200);
        let export = server
            .visitor()
            .get(&format!("/games/{}/export", table.id))
            .await;
        assert_mentions(&export.text, "[%clk 0:");
        let copy = import(&table.first, "", export.text).await.expect(201);
        for field in ["variant", "options", "start", "position", "ply"] {
            assert_eq!(copy[field], game[field]);
        }
        assert_eq!(
            copy["outcome"],
            outcome(game["outcome"]["winner"].as_str(), "recorded")
        );
        for side in ["white", "black"] {
            assert_has(
                &copy["players"][side],
                json!({"id": null, "name": game["players"][side]["name"]}),
            );
        }
    }
}

#[tokio::test]
async fn a_download_has_a_harmless_file_name_and_otg_only_where_it_can_state_the_rules() {
    let server = Server::start().await;
    let table = Table::new(&server, json!({"variant": "fetlar"})).await;
    rename(&table.first, HOSTILE[0]).await.expect(200);
    rename(&table.second, HOSTILE[1]).await.expect(200);
    let game = table.play(3).await;
    let otg = async |id: &str| {
        table
            .first
            .get(&format!("/games/{id}/export?format=otg"))
            .await
    };
    let export = otg(&table.id).await;
    assert_eq!(export.headers["content-type"], "text/plain; charset=utf-8");
    assert_eq!(
        export.headers["content-disposition"],
        "attachment; filename=\"fetlar-r-x-0d-Result-1-0.otg\"; \
         filename*=UTF-8''fetlar-%C3%9E%C3%B3r-x-0d-Result-1-0.otg"
    );
    let copy = import(&table.first, "", export.text).await.expect(201);
    assert_has(
        &copy,
        json!({"position": game["position"], "outcome": outcome(None, "recorded")}),
    );
    let again = table
        .first
        .get(&format!("/games/{}/export", text(&copy["id"])))
        .await;
    assert_mentions(&again.text, "[Result \"*\"]");

    let other = Table::new(&server, encircle()).await;
    assert_mentions(&otg(&other.id).await.refused(400, "bad_request"), "as pgn");
}

#[tokio::test]
async fn an_imported_game_is_finished_private_and_listed_for_the_importer_alone() {
    let server = Server::start().await;
    let (me, other) = (server.player("Me").await, server.player("Other").await);
    let utf16 = "\u{feff}[White \"a\u{7}b\"]\r\n1. D2–B2 d3f3\r\n0-1".encode_utf16();
    let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
    let game = import(&me, "?variant=brandubh", utf16).await.expect(201);
    let expected = json!({
        "status": "finished", "visibility": "private", "imported": true, "lot": null,
        "clock": null, "steps": {}, "outcome": outcome(Some("black"), "recorded"),
    });
    assert_has(&game, expected);
    assert_eq!(
        game["moves"][0],
        json!({"move": "d2-b2", "captured": [], "at": null, "left_ms": null})
    );
    let id = text(&game["id"]);
    assert_eq!(other.game(id).await, game);
    assert_has(
        &me.socket(id).await.expect("state").await,
        json!({"you": null, "game": game}),
    );
    let mine = format!("/games?player={}", me.id);
    assert_eq!(ids(&me.get(&mine).await.expect(200)), [id]);
    assert!(ids(&other.get(&mine).await.expect(200)).is_empty());
    me.act(id, about("offer", "rematch"))
        .await
        .refused(403, "not_a_player");
    other.join(id).await.refused(409, "room_full");

    let decided = format!("[Start \"{ALMOST_WON}\"]\n1. {WINNING_MOVE}");
    let game = import(&me, "?variant=encircle", decided).await.expect(201);
    assert_eq!(game["outcome"], outcome(Some("white"), "encircled"));
}

#[tokio::test]
async fn a_refused_record_says_where_and_stores_nothing() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    let illegal = import(&me, "?variant=brandubh", "1. d2-b2 d3-e4").await;
    assert_mentions(&illegal.refused(422, "bad_record"), "d3-e4");
    assert_eq!(illegal.json()["ply"], 1);
    assert_mentions(
        &import(&me, "", "1. d2-b2").await.refused(422, "bad_record"),
        "which game",
    );
    import(&me, "", "").await.refused(422, "bad_record");
    import(&me, "?variant=chess", "1. d2-b2")
        .await
        .refused(400, "bad_request");
    assert!(ids(&me.get("/games").await.expect(200)).is_empty());
}

#[tokio::test]
async fn my_export_holds_all_my_games_past_one_page_and_nobody_elses() {
    let server = Server::start().await;
    let Table { id, second: me, .. } = Table::new(&server, encircle()).await;
    Table::new(&server, encircle()).await;
    me.host(encircle()).await;
    let imports = (0..101).map(|_| import(&me, "", OPENING[0]));
    for answer in futures_util::future::join_all(imports).await {
        answer.expect(201);
    }
    let lines = me.get("/me/games/export?format=ndjson").await;
    assert_eq!(lines.headers["content-type"], "application/x-ndjson");
    let games: Vec<Value> = lines
        .text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let distinct: std::collections::HashSet<_> =
        games.iter().map(|game| text(&game["id"])).collect();
    assert_eq!((games.len(), distinct.len()), (102, 102));
    assert_eq!(games[101], me.game(&id).await);
    let pgn = me.get("/me/games/export").await.text;
    assert_eq!(pgn.matches("[Variant \"encircle\"]").count(), 102);
}

#[tokio::test]
async fn deleting_the_importer_blanks_the_names_in_the_record() {
    let server = Server::start().await;
    let me = server.player("Importer").await;
    let record = "[White \"Importer\"]\n1. d1-d2 f4-f3";
    let game = import(&me, "?variant=fetlar", record).await.expect(201);
    assert_eq!(game["players"]["white"]["name"], "Importer");
    me.delete("/me").await.expect(204);
    let id = game["id"].as_str().unwrap();
    for path in [
        format!("/games/{id}"),
        format!("/games/{id}/export"),
        format!("//g/{id}"),
    ] {
        let answer = server.visitor().get(&path).await;
        assert!(
            answer.status == 200 && !answer.text.contains("Importer"),
            "{answer:?}"
        );
    }
}
