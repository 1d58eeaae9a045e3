//! Reports, and what moderators and the operator do.

use super::*;

#[tokio::test]
async fn every_route_under_admin_is_for_moderators_only() {
    let server = Server::start().await;
    let player = server.account("player").await;
    let mut routes = every_route(&server, &player.id).await;
    routes.retain(|(_, path)| path.starts_with("/admin/"));
    assert!(routes.len() >= 9);
    for (method, path) in routes {
        Answer::to(player.request(method.clone(), &path))
            .await
            .refused(403, "forbidden");
        Answer::to(server.visitor().request(method, &path))
            .await
            .refused(401, "unauthorized");
    }
}

#[tokio::test]
async fn a_report_carries_its_game_and_the_chat_if_a_player_of_it_reports() {
    let server = Server::start().await;
    let (moderator, table) = (moderator(&server).await, Table::new(&server, slow()).await);
    say(&mut seated(&table.first, &table.id).await, "Something rude").await;
    let (report, onlooker) = (
        json!({"player": table.first.id, "game": table.id, "text": "Rude\nto me"}),
        server.player("Onlooker").await,
    );
    table
        .first
        .post("/reports", report.clone())
        .await
        .refused(409, "not_allowed");
    let wrong = with(report.clone(), json!({"player": onlooker.id}));
    table
        .second
        .post("/reports", wrong)
        .await
        .refused_for(400, "bad_request", "not_their_game");
    let made = table
        .second
        .post("/reports", report.clone())
        .await
        .expect(201);
    onlooker.post("/reports", report).await.expect(201);

    let mut reports = moderator.all("/admin/reports").await;
    reports.sort_by_key(|report| report["id"] == made["id"]);
    assert_has(&reports[0], json!({"game": table.id, "chat": []}));
    assert_has(
        &reports[1],
        json!({"id": made["id"], "text": "Rude to me", "reported_as": "First"}),
    );
    assert_eq!(reports[1]["chat"][0]["text"], "Something rude");
    Document::of(&server).await.checker("Report")(&reports[1]).unwrap();
    for _ in 0..2 {
        moderator
            .post(
                &format!("/admin/reports/{}/close", text(&made["id"])),
                json!({}),
            )
            .await
            .expect(204);
    }
    for list in [
        "/admin/reports",
        "/admin/reports?open=false",
        &format!("/admin/acts?player={}", table.first.id),
    ] {
        assert_eq!(moderator.all(list).await.len(), 1, "{list}");
    }
}

#[tokio::test]
async fn each_act_does_what_it_says_and_is_recorded_with_who_and_why() {
    let server = Server::start().await;
    let (moderator, rude) = (moderator(&server).await, server.account("Rudename").await);
    let table = Table::of(&rude, &server.player("Élodie").await, slow()).await;
    assert_eq!(
        moderator.all("/admin/players?q=éLO").await[0]["player"]["id"],
        table.second.id
    );
    let act = async |act| act_on(&moderator, &rude.id, act).await.expect(200);
    let rename = async || {
        Answer::to(
            rude.request(Method::PATCH, "/me")
                .json(&json!({"name": "Rude again"})),
        )
        .await
    };

    assert_eq!(act("reset_name").await["member"]["player"]["name"], "");
    rename()
        .await
        .refused_for(409, "not_allowed", "name_locked");
    act("unlock_name").await;
    rename().await.expect(200);
    let mut socket = seated(&rude, &table.id).await;
    act("mute").await;
    assert_eq!(say(&mut socket, "Hello").await["reason"], "muted");
    act("unmute").await;
    assert_eq!(say(&mut socket, "Hello").await["type"], "ack");
    let username = act("reset_username").await["member"]["player"]["username"].take();
    let recover = async |code: &str| {
        let body =
            json!({"username": username, "recovery_code": code, "password": "another password"});
        server
            .visitor()
            .post("/sessions/recover", body)
            .await
            .expect(201)
    };
    recover(text(&act("new_recovery_code").await["recovery_code"])).await;
    recover(
        &server
            .command(&["admin", "reset", text(&username)])
            .await
            .unwrap(),
    )
    .await;
    act_on(&moderator, "moderator", "ban")
        .await
        .refused(403, "forbidden");

    let acts = moderator
        .all(&format!("/admin/acts?player={}", rude.id))
        .await;
    assert_eq!(acts.len(), 7);
    assert_has(&acts[0], json!({"act": "new_recovery_code", "by": null}));
    assert_has(&acts[6], json!({"act": "reset_name", "why": "A reason"}));
    assert_eq!(acts[6]["by"]["id"], moderator.id);
}

#[tokio::test]
async fn bad_input_to_a_command_names_its_cause_and_changes_nothing() {
    let server = Server::start().await;
    let guest = server.player("Guest").await;
    for (words, cause) in [
        (&["admin", "ban", "nobody"][..], "no player"),
        (&["admin", "reset", &guest.id], "is a guest"),
        (&["admin", "ban", &guest.id, "--why", " "], "why"),
        (&["admin", "invite", "--uses", "0"], "uses"),
        (&["admin", "invite", "--days", "soon"], "--days"),
        (&["admin", "prune"], "--days"),
    ] {
        assert_mentions(&server.command(words).await.unwrap_err(), cause);
    }
    assert_eq!(
        server
            .database
            .connect()
            .await
            .number("SELECT count(*) FROM acts")
            .await,
        0
    );
    let missing = Database::sqlite();
    assert_mentions(
        &run(&["admin", "players", "--database", &missing.url])
            .await
            .unwrap_err(),
        "games.db",
    );
    assert!(!missing.file().exists());
}

#[tokio::test]
async fn a_search_that_is_cut_short_says_so() {
    let server = Server::start().await;
    let crowd = (1..=1001).map(|n| {
        let id = if server.database.url.starts_with("postgres") {
            format!("'ff{n:030x}'")
        } else {
            format!("x'ff{n:030x}'")
        };
        format!("({id}, 'Guest {n}', 'guest {n}', FALSE)")
    });
    let crowd = crowd.collect::<Vec<_>>().join(", ");
    let insert = format!("INSERT INTO players (id, name, name_key, bot) VALUES {crowd}");
    server.database.connect().await.run(&insert).await;
    for (search, listed, is_cut) in [
        ("guest", 1000, true),
        ("guest 99", 11, false),
        ("", 1001, false),
    ] {
        let words = [
            "admin",
            "players",
            search,
            "--database",
            &server.database.url,
        ];
        let output = program().args(words).output().await.unwrap();
        let [out, warning] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        assert_eq!(
            (out.lines().count() - 1, warning.contains("may be more")),
            (listed, is_cut)
        );
    }
}
