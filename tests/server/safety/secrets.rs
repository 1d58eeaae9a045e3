//! What must stay secret: tokens, lots, passwords, and private games.

use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, PASSWORD, Server, Table, lasting_port, program, text};

#[tokio::test]
async fn no_token_or_lot_secret_reaches_the_log_or_an_early_answer() {
    let mut server = Server::with(&["--log=trace"]).await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let token = host.token.clone().unwrap();
    let made = host.post("/rooms", json!({"variant": "brandubh"})).await;
    let id = made.expect(201)["id"].as_str().unwrap().to_owned();
    let mut socket = host.socket(&id).await;
    let mut early = vec![made.text, socket.expect("waiting").await.to_string()];
    for path in [
        "/rooms",
        "/rooms/ID",
        "/games/ID",
        "/games/ID/export",
        "/me/games/export",
        "//g/ID",
    ] {
        early.push(host.get(&path.replace("ID", &id)).await.text);
    }

    // A token in every place where it doesn't belong.
    host.get(&format!("/rooms/{token}?token={token}")).await;
    host.get(&format!("//{token}")).await;
    host.post("/rooms", json!({"token": token})).await;
    Answer::to(
        server
            .visitor()
            .request(Method::GET, "/me")
            .header("authorization", &token),
    )
    .await;
    socket.send(json!({"type": "hello", "token": token})).await;
    socket.expect("error").await;

    let game = guest.join(&id).await.expect(200);
    let secret = game["lot"]["secret"].as_str().unwrap();
    assert!(early.iter().all(|text| !text.contains(secret)));
    guest.act(&id, json!({"type": "resign"})).await.expect(200);
    drop(socket);
    #[cfg(unix)]
    server.stop_with(rustix::process::Signal::TERM).await;
    #[cfg(not(unix))]
    server.kill().await;
    let log = server.log();
    assert!(log.contains("DEBUG") && log.contains(&id));
    for secret in [secret, &token, &guest.token.unwrap()] {
        assert!(!log.contains(secret), "{log}");
    }
}

#[tokio::test]
async fn no_password_recovery_code_link_or_cookie_reaches_the_log() {
    let server = Server::with(&["--log=trace"]).await;
    let (ann, visitor) = (server.player("Ann").await, server.visitor());
    let code = ann.take_account("ann").await;
    let link = ann.post("/me/links", json!({})).await.expect(201)["link"].take();
    let (wrong, changed, recovered) = ("a wrong guess", "a changed one", "a recovered one");
    let mut secrets = [PASSWORD, wrong, changed, recovered, &code, text(&link)]
        .map(String::from)
        .to_vec();
    secrets.extend(ann.token.clone());

    let (mut socket, _) = ann.inbox().await;
    socket
        .send(json!({"type": "hello", "token": ann.token}))
        .await;
    socket.expect("error").await;
    let cookie = ann.put("/me/cookie", json!({})).await.headers["set-cookie"].clone();
    let cookie = cookie.to_str().unwrap().split(';').next().unwrap();
    secrets.push(cookie.split_once('=').unwrap().1.to_owned());
    let restore = visitor.request(Method::POST, "/sessions/restore");
    Answer::to(restore.header("cookie", cookie))
        .await
        .expect(200);
    let change = json!({"old": PASSWORD, "new": changed});
    for (path, body, status) in [
        (
            "/sessions",
            json!({"username": "ann", "password": wrong}),
            401,
        ),
        // People type a password into the wrong field.
        (
            "/sessions",
            json!({"username": PASSWORD, "password": wrong}),
            401,
        ),
        (
            "/sessions",
            json!({"username": "ann", "password": [PASSWORD]}),
            400,
        ),
        (
            "/sessions",
            json!({"username": "ann", "password": PASSWORD}),
            201,
        ),
        ("/sessions/preview", json!({"link": link}), 200),
        ("/sessions", json!({"link": link}), 201),
        ("/sessions", json!({"link": link}), 401),
    ] {
        let answer = visitor.post(path, body).await.expect(status);
        secrets.extend(answer["token"].as_str().map(String::from));
    }
    ann.put("/me/password", change).await.expect(204);
    let recovery = json!({"username": "ann", "recovery_code": code, "password": recovered});
    let answer = visitor
        .post("/sessions/recover", recovery)
        .await
        .expect(201);
    secrets.extend(["token", "recovery_code"].map(|name| text(&answer[name]).to_owned()));
    secrets.push(code.replace('-', ""));
    assert_eq!(socket.close_code().await, 4401);

    let log = server.log();
    assert!(log.contains("DEBUG") && log.contains("/sessions"));
    for secret in secrets {
        assert!(!log.contains(&secret), "{secret} in {log}");
    }
}

#[tokio::test]
async fn no_database_password_is_shown_when_the_start_fails_or_in_the_help() {
    let nobody = format!("127.0.0.1:{}", lasting_port());
    for url in [
        format!("postgres://kings:sesame@{nobody}/games"),
        format!("postgres://kings@{nobody}/games?password=sesame&passwort=sesame"),
        format!("postgres://kings:sesame@{nobody}/games?sslmode=perhaps"),
        format!("postgres://kings:sesame@{nobody}x/games"),
        format!("mysql://kings:sesame@{nobody}/games"),
    ] {
        for (flag, code) in [("--log=trace", 1), ("--help", 0)] {
            let mut command = program();
            command
                .env("DATABASE_URL", &url)
                .args(["--listen=127.0.0.1:0", flag]);
            let output = command.output().await.unwrap();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert_eq!(output.status.code(), Some(code), "{text}");
            assert!(
                text.contains("database") && !text.contains("sesame"),
                "{text}"
            );
        }
    }
}

#[tokio::test]
async fn nobody_acts_for_another_or_finds_their_private_games() {
    let server = Server::start().await;
    let private = json!({"variant": "brandubh", "visibility": "private"});
    let Table { id, first, second } = Table::new(&server, private.clone()).await;
    let room = first.host(private).await;
    let stranger = server.player("Stranger").await;

    let resign = json!({"type": "resign"});
    stranger
        .act(&id, resign.clone())
        .await
        .refused(403, "not_a_player");
    stranger
        .delete(&format!("/rooms/{room}"))
        .await
        .refused(403, "not_the_host");
    for outsider in [&stranger, &server.visitor()] {
        let mut socket = outsider.socket(&id).await;
        socket.expect("state").await;
        socket.send(resign.clone()).await;
        assert_eq!(socket.expect("error").await["code"], "not_a_player");
        for list in ["/rooms", "/games"] {
            for query in [
                String::new(),
                format!("?player={}", first.id),
                format!("?player={}", second.id),
            ] {
                let page = outsider.get(&format!("{list}{query}")).await.expect(200);
                assert_eq!(page["items"], json!([]), "{list}{query}");
            }
        }
    }
    assert_eq!(
        second.get("/games").await.expect(200)["items"][0]["status"],
        "playing"
    );
    assert_eq!(
        first.get("/rooms").await.expect(200)["items"][0]["id"],
        room
    );
}
