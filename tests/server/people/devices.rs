//! Device links, the list of tokens, and the cookie.

use super::*;

const FIREFOX_ON_ANDROID: &str =
    "Mozilla/5.0 (Android 14; Mobile; rv:133.0) Gecko/133.0 Firefox/133.0";

async fn assert_dead(visitor: &Client, link: &Value) {
    for path in ["/sessions/preview", "/sessions"] {
        visitor
            .post(path, link.clone())
            .await
            .refused_for(401, "unauthorized", "dead_link");
    }
}

#[tokio::test]
async fn a_link_works_once_and_gives_a_token_of_its_own() {
    let server = Server::start().await;
    let (laptop, visitor) = (server.player("Ann").await, server.visitor());
    let made = laptop.post("/me/links", json!({})).await;
    assert_eq!(made.headers["cache-control"], "no-store");
    let made = made.expect(201);
    let expiry: jiff::Timestamp = text(&made["expires_at"]).parse().unwrap();
    assert!((500..=600).contains(&expiry.duration_since(jiff::Timestamp::now()).as_secs()));
    assert_signed_out(&visitor.clone().with_token(text(&made["link"]))).await;
    assert_dead(&visitor, &json!({"link": laptop.token})).await;

    let link = json!({"link": made["link"]});
    for _ in 0..2 {
        let preview = visitor.post("/sessions/preview", link.clone()).await;
        assert_eq!(
            preview.expect(200),
            json!({"player": laptop.get("/me").await.json()})
        );
    }
    let phone = visitor.signed_in(&visitor.post("/sessions", link.clone()).await.expect(201));
    assert_dead(&visitor, &link).await;
    laptop.delete("/me/tokens/current").await.expect(204);
    assert_eq!(phone.get("/me").await.expect(200)["id"], laptop.id);
}

#[tokio::test]
async fn a_link_dies_with_its_token_or_with_age() {
    let server = Server::start().await;
    let (laptop, visitor) = (server.player("Ann").await, server.visitor());
    let phone = laptop.other_device().await;
    let (orphan, aging) = (new_link(&laptop).await, new_link(&phone).await);
    laptop.delete("/me/tokens/current").await.expect(204);
    assert_dead(&visitor, &orphan).await;
    visitor
        .post("/sessions/preview", aging.clone())
        .await
        .expect(200);
    let mut sql = server.database.connect().await;
    sql.run("UPDATE device_links SET expires_at = expires_at - 600001")
        .await;
    assert_dead(&visitor, &aging).await;
}

#[tokio::test]
async fn a_race_with_one_link_has_one_winner() {
    let server = Server::start().await;
    let (ann, visitor) = (server.player("Ann").await, server.visitor());
    let link = new_link(&ann).await;
    let answers = join_all((0..12).map(|_| visitor.post("/sessions", link.clone()))).await;
    for answer in one_winner(&answers).1 {
        answer.refused_for(401, "unauthorized", "dead_link");
    }
    assert_eq!(listed(&ann, "/me/tokens").await.len(), 2);
}

#[tokio::test]
async fn a_player_sees_their_devices_and_signs_any_out() {
    let server = Server::start().await;
    let Table {
        id,
        first: laptop,
        second: stranger,
    } = Table::new(&server, brandubh()).await;
    let request = server.visitor().request(Method::POST, "/sessions");
    let request = request
        .header("user-agent", FIREFOX_ON_ANDROID)
        .json(&new_link(&laptop).await);
    let phone = laptop.signed_in(&Answer::to(request).await.expect(201));
    let ((mut inbox, _), mut game) = (phone.inbox().await, phone.socket(&id).await);
    game.expect("state").await;

    let answer = laptop.get("/me/tokens").await;
    let mut items = answer.expect(200)["items"].as_array().unwrap().clone();
    items.sort_by_key(|item| item["current"] == true);
    let [other, current] = &items[..] else {
        panic!("{items:?}")
    };
    assert_has(current, json!({"label": "", "current": true}));
    assert_has(
        other,
        json!({"label": "Firefox, Android", "current": false}),
    );
    assert!(other["created_at"].is_string() && other["used_at"].is_string());
    assert!(!answer.text.contains(phone.token.as_ref().unwrap()));
    assert_signed_out(&server.visitor().with_token(text(&other["id"]))).await;

    let path = format!("/me/tokens/{}", text(&other["id"]));
    stranger.delete(&path).await.refused(404, "not_found");
    laptop
        .delete("/me/tokens/nonsense")
        .await
        .refused(404, "not_found");
    phone.get("/me").await.expect(200);
    laptop.delete(&path).await.expect(204);
    assert_signed_out(&phone).await;
    assert_eq!(
        [inbox.close_code().await, game.close_code().await],
        [4401; 2]
    );
    laptop.delete(&path).await.refused(404, "not_found");
    assert_eq!(listed(&laptop, "/me/tokens").await, [text(&current["id"])]);
}

/// The cookie as a browser sends it back, and its attributes.
async fn set_cookie(device: &Client, origin: &str) -> (String, Vec<String>) {
    let answer = Answer::to(
        device
            .request(Method::PUT, "/me/cookie")
            .header("origin", origin),
    )
    .await;
    answer.expect(204);
    let mut parts = answer.headers["set-cookie"]
        .to_str()
        .unwrap()
        .split("; ")
        .map(String::from);
    let cookie = parts.next().unwrap();
    let mut attributes: Vec<_> = parts.collect();
    attributes.sort();
    (cookie, attributes)
}

async fn restore(server: &Server, cookie: &str, site: &str) -> Answer {
    let request = server.visitor().request(Method::POST, "/sessions/restore");
    Answer::to(
        request
            .header("cookie", cookie)
            .header("sec-fetch-site", site),
    )
    .await
}

#[tokio::test]
async fn the_cookie_restores_the_token_to_our_own_pages_while_it_lives() {
    let server = Server::start().await;
    let ann = server.player("Ann").await;
    let mut expected = vec![
        "HttpOnly",
        "Max-Age=34560000",
        "Path=/api/v1/sessions/restore",
        "SameSite=Strict",
    ];
    assert_eq!(set_cookie(&ann, "http://play.example").await.1, expected);
    let (cookie, attributes) = set_cookie(&ann, "https://play.example").await;
    expected.push("Secure");
    assert_eq!(attributes, expected);

    let answer = restore(&server, &format!("theme=dark; {cookie}"), "same-origin").await;
    assert_eq!(answer.headers["cache-control"], "no-store");
    assert_eq!(
        answer.expect(200),
        json!({"player": ann.get("/me").await.json(), "token": ann.token})
    );
    for site in ["cross-site", "same-site", "none"] {
        restore(&server, &cookie, site).await.expect(204);
    }
    for other in ["theme=dark", &format!("{cookie}0")] {
        restore(&server, other, "same-origin").await.expect(204);
    }
    ann.delete("/me/tokens/current").await.expect(204);
    restore(&server, &cookie, "same-origin").await.expect(204);
}

#[tokio::test]
async fn the_cookie_authorises_nothing_and_no_other_origin_may_read_what_it_restores() {
    let server = Server::with(&["--allowed-origins=https://friend.example"]).await;
    let (cookie, _) = set_cookie(&server.player("Ann").await, "https://play.example").await;
    let ask = |method, path| {
        let request = server
            .visitor()
            .request(method, path)
            .header("cookie", &cookie);
        Answer::to(request.header("origin", "https://friend.example"))
    };
    for (method, path) in [
        (Method::GET, "/me"),
        (Method::DELETE, "/me"),
        (Method::POST, "/me/links"),
        (Method::PUT, "/me/cookie"),
    ] {
        ask(method, path).await.refused(401, "unauthorized");
    }
    let restored = ask(Method::POST, "/sessions/restore").await;
    assert!(
        !restored
            .headers
            .contains_key("access-control-allow-credentials")
    );
}
