//! What two players say to each other.

use super::*;

async fn lines(reader: &Client, game: &str) -> Vec<String> {
    let lines = reader.all(&format!("/games/{game}/chat")).await;
    lines
        .iter()
        .map(|line| text(&line["text"]).to_owned())
        .collect()
}

#[tokio::test]
async fn a_line_reaches_the_players_alone_is_kept_beside_the_game_and_goes_with_its_author() {
    let mut server = Server::start().await;
    let table = Table::new(&server, slow()).await;
    let onlooker = server.player("Onlooker").await;
    let [mut first, mut second, mut watching] = [
        seated(&table.first, &table.id).await,
        seated(&table.second, &table.id).await,
        seated(&onlooker, &table.id).await,
    ];
    let line = "<b>Hi</b> '; DROP TABLE chat; -- ♚";
    assert_eq!(say(&mut first, line).await["type"], "ack");
    assert_has(
        &second.skip_to("said").await,
        json!({"by": "black", "text": line}),
    );
    say(&mut second, &"é".repeat(300)).await;
    for bad in [" ", "a\u{0}b", &"é".repeat(301)] {
        assert_eq!(say(&mut first, bad).await["code"], "bad_request");
    }
    watching.expect_nothing().await;
    assert_eq!(say(&mut watching, "Psst").await["code"], "not_a_player");
    onlooker
        .get(&format!("/games/{}/chat", table.id))
        .await
        .refused(403, "not_a_player");
    assert_eq!(table.first.game(&table.id).await["version"], 0);

    server.restart().await;
    let table = table.at(&server);
    assert_eq!(
        lines(&table.first, &table.id).await,
        [line, &"é".repeat(300)]
    );
    assert_mentions(&table.first.get("/me/export").await.text, "DROP TABLE");
    table.first.delete("/me").await.expect(204);
    assert_eq!(lines(&table.second, &table.id).await, ["é".repeat(300)]);
}

#[tokio::test]
async fn a_mute_a_block_or_the_amount_silences_it() {
    let server = Server::start().await;
    let table = Table::new(&server, slow()).await;
    let mut socket = seated(&table.first, &table.id).await;
    for path in [
        format!("/games/{}/chat/mute", table.id),
        format!("/me/blocks/{}", table.first.id),
    ] {
        table.second.put(&path, json!({})).await.expect(204);
        assert_eq!(say(&mut socket, "Unheard").await["type"], "error");
        table.second.delete(&path).await.expect(204);
    }
    for _ in 0..100 {
        assert_eq!(say(&mut socket, "Heard").await["type"], "ack");
    }
    assert_eq!(say(&mut socket, "Unheard").await["reason"], "chat_full");
    assert_eq!(lines(&table.second, &table.id).await, ["Heard"; 100]);
}

#[tokio::test]
async fn phrases_allows_only_the_fixed_set_and_off_allows_nothing_and_the_rate_is_limited() {
    for (mode, reason, kept) in [
        ("off", "chat_off", vec![]),
        ("phrases", "only_phrases", vec!["Good game"]),
    ] {
        let server = Server::with(&["--chat", mode]).await;
        let table = Table::new(&server, slow()).await;
        let mut socket = seated(&table.first, &table.id).await;
        assert_eq!(say(&mut socket, "Good game, fool").await["reason"], reason);
        say(&mut socket, " good GAME ").await;
        assert_eq!(lines(&table.second, &table.id).await, kept);
        if mode == "phrases" {
            eventually("the rate is reached", async || {
                say(&mut socket, "Oops").await["code"] == "rate_limited"
            })
            .await;
            assert_eq!(table.play(1).await["ply"], 1);
        }
    }
}
