//! `serve --closed`.

use super::*;

async fn enter(server: &Server, invite: &str) -> Answer {
    server
        .visitor()
        .post("/players", json!({"name": "Newcomer", "invite": invite}))
        .await
}

#[tokio::test]
async fn without_a_token_no_route_socket_or_preview_shows_anything_and_players_stay() {
    let mut open = Server::start().await;
    let (ann, bob) = (
        open.account("hildegard").await,
        open.player("Wolfram").await,
    );
    let table = Table::of(&ann, &bob, slow()).await;
    let room = ann.post("/rooms", slow()).await.expect(201);
    let t = Tournament::of(&ann, vec![bob], json!({"name": "Hildegard's"})).await;
    open.kill().await;
    let server = Server::on(
        Database::at(&open.database.url),
        &["--closed", "--no-rate-limit"],
    )
    .await;
    let stranger = server.visitor();

    for (method, path) in every_route(&server, &table.id).await {
        let is_a_way_in =
            method == Method::POST && (path == "/players" || path.starts_with("/sessions"));
        let answer = Answer::to(
            stranger
                .request(method.clone(), &path)
                .json(&json!({"name": "Eve"})),
        )
        .await;
        let is_refused = if is_a_way_in {
            (400..500).contains(&answer.status)
        } else {
            answer.json()["reason"] == "closed"
        };
        assert!(is_refused, "{method} {path}: {}", answer.text);
    }
    for id in [&table.id, text(&room["id"])] {
        let mut socket = stranger.socket(id).await;
        while let Ok(message) = socket
            .receive()
            .await
            .inspect_err(|&code| assert_eq!(code, 4401))
        {
            assert_eq!(message["type"], "error");
        }
    }
    for page in [
        format!("//g/{}", table.id),
        format!("//r/{}", text(&room["code"])),
        format!("//t/{}", t.id),
        "//players/hildegard".into(),
    ] {
        let page = stranger.get(&page).await;
        assert_eq!(page.status, 200);
        assert!(
            !["hildegard", "wolfram", "brandubh"]
                .iter()
                .any(|word| page.text.to_lowercase().contains(word))
        );
    }
    stranger.get("//metrics").await.refused(401, "unauthorized");
    stranger.get("//readyz").await.expect(200);

    assert_eq!(table.at(&server).play(1).await["ply"], 1);
    stranger
        .post(
            "/sessions",
            json!({"username": "hildegard", "password": PASSWORD}),
        )
        .await
        .expect(201);
}

#[tokio::test]
async fn an_invite_lets_in_so_many_until_its_date_or_until_it_is_revoked() {
    let server = Server::with(&["--closed", "--no-rate-limit"]).await;
    server
        .visitor()
        .post("/players", json!({"name": "Eve"}))
        .await
        .refused(403, "invite_needed");
    enter(&server, "no such code")
        .await
        .refused(403, "invite_needed");
    let code = server
        .command(&["admin", "invite", "--uses", "3", "--days", "2"])
        .await
        .unwrap();
    let as_typed = format!(" {}-{} ", &code[..4], &code[4..]).to_lowercase();
    let (entered, refused): (Vec<_>, Vec<_>) = join_all((0..8).map(|_| enter(&server, &as_typed)))
        .await
        .into_iter()
        .partition(|answer| answer.status == 201);
    assert_eq!(entered.len(), 3);
    refused[0].refused(403, "invite_needed");

    let teacher = server.visitor().signed_in(&entered[0].json());
    server
        .command(&["admin", "grant", &teacher.id])
        .await
        .unwrap();
    teacher
        .until_has("/me/flags", json!({"moderator": true}))
        .await;
    let invite = async || {
        text(
            &teacher
                .post("/admin/invites", json!({"uses": 30}))
                .await
                .expect(201)["code"],
        )
        .to_owned()
    };
    let (revoked, expired) = (invite().await, invite().await);
    enter(&server, &revoked).await.expect(201);
    assert_mentions(
        &teacher
            .get(&format!(
                "/admin/invites/{revoked}/qr?origin=https://club.example"
            ))
            .await
            .text,
        "<svg",
    );
    assert_eq!(teacher.all("/admin/invites").await.len(), 2);
    teacher
        .delete(&format!("/admin/invites/{revoked}"))
        .await
        .expect(204);
    server
        .database
        .connect()
        .await
        .run("UPDATE invites SET expires_at = 1")
        .await;
    for code in [revoked, expired] {
        enter(&server, &code).await.refused(403, "invite_needed");
    }
}
