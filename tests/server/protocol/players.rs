//! Players, their names and their tokens.

use super::*;
use crate::support::program;

#[tokio::test]
async fn a_name_is_trimmed_in_any_script_and_need_not_be_unique() {
    let server = Server::start().await;
    let longest = "👑".repeat(32);
    for (sent, kept) in [
        ("  Þór\u{a0}", "Þór"),
        ("Þór", "Þór"),
        ("王", "王"),
        ("'; DROP TABLE players --", "'; DROP TABLE players --"),
        (&longest, &longest),
    ] {
        let made = server
            .visitor()
            .post("/players", json!({"name": sent, "bot": true}))
            .await
            .expect(201);
        assert_has(
            &made["player"],
            json!({"name": kept, "bot": true, "computer": null}),
        );
        let me = server.visitor().with_token(text(&made["token"]));
        assert_eq!(me.get("/me").await.expect(200), made["player"]);
    }
    let me = server.player("Plain").await;
    for name in ["", "   ", "a\0b", "a\nb", "a\u{85}b", &"x".repeat(33)] {
        let made = me.post("/players", json!({"name": name})).await;
        assert_mentions(&made.refused(400, "bad_request"), "name");
        rename(&me, name).await.refused(400, "bad_request");
    }
    assert_has(
        &me.get("/me").await.expect(200),
        json!({"name": "Plain", "bot": false}),
    );
}

#[tokio::test]
async fn a_token_is_needed_to_act_and_a_wrong_one_is_refused_even_where_none_is_needed() {
    let server = Server::start().await;
    let (room, game) = (format!("/rooms/{UNKNOWN}"), format!("/games/{UNKNOWN}"));
    for (method, path) in [
        (Method::GET, "/me"),
        (Method::PATCH, "/me"),
        (Method::DELETE, "/me"),
        (Method::POST, "/me/tokens"),
        (Method::DELETE, "/me/tokens/current"),
        (Method::GET, "/me/games/export"),
        (Method::POST, "/rooms"),
        (Method::DELETE, &room),
        (Method::POST, &format!("{room}/join")),
        (Method::POST, &format!("{game}/actions")),
        (Method::POST, "/games/import"),
    ] {
        let answer = send_body(&server.visitor(), method, path, "").await;
        answer.refused(401, "unauthorized");
        assert_eq!(answer.headers["www-authenticate"], "Bearer");
    }
    for path in ["/variants", "/rooms", "/games", &room, &game] {
        server
            .visitor()
            .with_token("wrong")
            .get(path)
            .await
            .refused(401, "unauthorized");
    }
    let basic = server
        .visitor()
        .request(Method::GET, "/variants")
        .basic_auth("a", Some("b"));
    assert_mentions(
        &Answer::to(basic).await.refused(401, "unauthorized"),
        "Bearer",
    );
}

#[tokio::test]
async fn a_new_name_must_show_and_not_mislead_but_a_stored_one_stays() {
    let server = Server::start().await;
    let me = server.player("علی\u{200C}رضا 👩\u{200D}🚀").await;
    let mut sql = server.database.connect().await;
    for (name, cause) in [
        ("\u{200B}\u{AD} \u{3164}\u{2800}", "invisible"),
        ("Ada\u{202E}", "direction"),
        ("Computer 3", "computer"),
        ("\u{421}omputer l", "computer"),
    ] {
        let made = me.post("/players", json!({"name": name})).await;
        assert_mentions(&made.refused(400, "bad_request"), cause);
        assert_mentions(&rename(&me, name).await.refused(400, "bad_request"), cause);

        sql.run(&format!("UPDATE players SET name = '{name}' WHERE NOT bot"))
            .await;
        let shown = async || me.get("/me").await.expect(200)["name"] == name;
        crate::support::eventually("the stored name is shown", shown).await;
    }
}

#[tokio::test]
async fn a_new_name_shows_in_old_games_and_rooms() {
    let server = Server::start().await;
    let Table { id, first, second } = Table::new(&server, encircle()).await;
    first.act(&id, action("resign")).await.expect(200);
    let renamed = rename(&first, " Raven ").await.expect(200);
    assert_has(&renamed, json!({"id": first.id, "name": "Raven"}));
    assert_eq!(second.game(&id).await["players"]["white"], renamed);
    assert_eq!(
        second.get("/games").await.expect(200)["items"][0]["players"]["white"],
        renamed
    );
    assert_eq!(
        second.get(&format!("/rooms/{id}")).await.expect(200)["host"],
        renamed
    );
}

#[tokio::test]
async fn signing_out_closes_that_tokens_sockets_and_leaves_the_other_device() {
    let server = Server::start().await;
    let Table { id, first, .. } = Table::new(&server, encircle()).await;
    let phone = first.other_device().await;
    let (mut old, mut kept) = (seated(&first, &id).await, seated(&phone, &id).await);
    first.delete("/me/tokens/current").await.expect(204);
    assert_eq!(old.close_code().await, 4401);
    first.get("/me").await.refused(401, "unauthorized");
    assert_eq!(phone.get("/me").await.expect(200)["id"], first.id);
    kept.send(moving(OPENING[0], 0)).await;
    kept.expect("moved").await;
}

#[tokio::test]
async fn deleting_oneself_resigns_closes_revokes_and_blanks() {
    let server = Server::start().await;
    let Table { id, first, second } = Table::new(&server, encircle()).await;
    let as_guest = second
        .host(with(
            encircle(),
            json!({"first": "host", "visibility": "private"}),
        ))
        .await;
    first.join(&as_guest).await.expect(200);
    let waiting = first.host(encircle()).await;
    let phone = first.other_device().await;
    let (mut own, mut other) = (seated(&phone, &id).await, seated(&second, &id).await);

    first.delete("/me").await.expect(204);
    assert_eq!(
        other.expect("ended").await["outcome"],
        outcome(Some("black"), "resigned")
    );
    assert_eq!(own.close_code().await, 4401);
    assert_eq!(
        second.game(&as_guest).await["outcome"],
        outcome(Some("white"), "resigned")
    );
    second.join(&waiting).await.refused(409, "room_closed");
    for device in [&first, &phone] {
        device.get("/me").await.refused(401, "unauthorized");
    }
    assert_has(
        &second.game(&id).await["players"]["white"],
        json!({"id": first.id, "name": ""}),
    );
    for path in [
        "/games".into(),
        format!("/rooms/{waiting}"),
        format!("/games/{id}/export"),
        format!("//g/{id}"),
    ] {
        let answer = second.get(&path).await;
        answer.expect(200);
        assert!(!answer.text.contains("First"), "{path}");
    }
}

#[tokio::test]
async fn a_rematch_that_a_deleted_player_offered_cannot_be_accepted() {
    let server = Server::start().await;
    let Table { id, first, second } = Table::new(&server, encircle()).await;
    first.act(&id, action("resign")).await.expect(200);
    first.act(&id, about("offer", "rematch")).await.expect(200);
    first.delete("/me").await.expect(204);
    second
        .act(&id, about("accept", "rematch"))
        .await
        .refused(409, "not_allowed");
}

#[tokio::test]
async fn a_deleted_player_is_marked_and_cannot_be_offered_a_rematch() {
    let server = Server::start().await;
    let Table { id, first, second } = Table::new(&server, encircle()).await;
    first.delete("/me").await.expect(204);
    let players = second.game(&id).await["players"].take();
    assert_has(&players["white"], json!({"deleted": true}));
    assert_has(&players["black"], json!({"deleted": false}));
    let refusal = second.act(&id, about("offer", "rematch")).await;
    assert_mentions(&refusal.refused(409, "not_allowed"), "left for good");
}

#[tokio::test]
async fn an_operator_blanks_a_name_while_the_server_runs() {
    let server = Server::start().await;
    let table = Table::new(&server, encircle()).await;
    let blank = async |id| {
        let mut command = program();
        command
            .args(["blank-name", id])
            .env("DATABASE_URL", &server.database.url);
        command.output().await.unwrap()
    };
    assert!(blank(table.first.id.as_str()).await.status.success());
    let state = table.first.socket(&table.id).await.expect("state").await;
    assert_eq!(state["game"]["players"]["white"]["name"], "");
    assert_eq!(state["game"]["players"]["black"]["name"], "Second");
    table.play(1).await;

    let failed = blank(UNKNOWN).await;
    assert!(!failed.status.success());
    assert_mentions(&String::from_utf8_lossy(&failed.stderr), "has no player");
}
