//! Limits on wrong passwords, which must slow a stranger and never lock the owner out.

use super::*;

const WRONG: &str = "a wrong guess";

async fn behind_a_proxy() -> Server {
    let server = Server::with(&["--trusted-proxies", "127.0.0.1"]).await;
    server.account("ann").await;
    server
}

/// As the proxy would pass it on from the address with this number.
async fn from(address: u8, client: &Client, method: Method, path: &str, body: Value) -> Answer {
    let request = client.request(method, path).json(&body);
    Answer::to(request.header("x-forwarded-for", format!("192.0.2.{address}"))).await
}

async fn sign_in_from(address: u8, server: &Server, username: &str, password: &str) -> Answer {
    let body = json!({"username": username, "password": password});
    from(address, &server.visitor(), Method::POST, "/sessions", body).await
}

/// How many were judged. The others must have been told to wait.
#[track_caller]
fn judged(answers: &[Answer]) -> usize {
    for answer in answers.iter().filter(|answer| answer.status != 401) {
        answer.refused(429, "rate_limited");
        assert!(answer.headers.contains_key("retry-after"));
    }
    answers.iter().filter(|answer| answer.status == 401).count()
}

#[tokio::test]
async fn an_address_gets_ten_guesses_at_a_name_even_at_once_and_whether_or_not_it_exists() {
    let server = behind_a_proxy().await;
    server.account("bob").await;
    for spellings in [["ann", "ANN", " Ann "], ["nobody", "NOBODY", " Nobody "]] {
        let guesses = spellings.iter().cycle().take(24);
        let answers = join_all(guesses.map(|name| sign_in_from(1, &server, name, WRONG))).await;
        assert_eq!(judged(&answers), 10);
    }
    // Or the limit would tell a right guess from a wrong one.
    sign_in_from(1, &server, "ann", PASSWORD)
        .await
        .refused(429, "rate_limited");
    sign_in_from(1, &server, "bob", PASSWORD).await.expect(201);
    sign_in_from(2, &server, "ann", PASSWORD).await.expect(201);
}

#[tokio::test]
async fn right_passwords_use_up_no_guesses() {
    let server = behind_a_proxy().await;
    for _ in 0..12 {
        sign_in_from(1, &server, "ann", PASSWORD).await.expect(201);
    }
    sign_in_from(1, &server, "ann", WRONG).await.expect(401);
}

#[tokio::test]
async fn guesses_from_many_addresses_leave_each_one_try_and_the_owner_gets_in() {
    let server = behind_a_proxy().await;
    let guesses = (0..40).map(|guess| sign_in_from(guess % 8, &server, "ann", WRONG));
    assert!(judged(&join_all(guesses).await) >= 30);
    let more = join_all((0..5).map(|_| sign_in_from(50, &server, "ann", WRONG))).await;
    assert_eq!(judged(&more), 1);
    for _ in 0..2 {
        sign_in_from(99, &server, "ann", PASSWORD).await.expect(201);
    }
}

#[tokio::test]
async fn an_address_gets_a_hundred_guesses_over_all_names() {
    let server = behind_a_proxy().await;
    let mut passed = 0;
    for round in 0..7 {
        let guess =
            async |number| sign_in_from(1, &server, &format!("name{round}-{number}"), WRONG).await;
        passed += judged(&join_all((0..20).map(guess)).await);
    }
    assert!((100..140).contains(&passed), "{passed}");
    sign_in_from(2, &server, "ann", PASSWORD).await.expect(201);
}

#[tokio::test]
async fn guessing_the_old_password_with_a_token_is_limited_too() {
    let server = behind_a_proxy().await;
    let bob = server.account("bob").await;
    let change = json!({"old": WRONG, "new": "a new password"});
    let guesses = (0..14).map(|_| from(1, &bob, Method::PUT, "/me/password", change.clone()));
    assert_eq!(judged(&join_all(guesses).await), 10);
}

#[tokio::test]
async fn wrong_sign_ins_from_the_owners_own_address_leave_them_free_to_change_the_password() {
    let server = behind_a_proxy().await;
    let bob = server.account("bob").await;
    let guesses = (0..12).map(|_| sign_in_from(1, &server, "bob", WRONG));
    assert_eq!(judged(&join_all(guesses).await), 10);
    let change = json!({"old": PASSWORD, "new": "a new password"});
    from(1, &bob, Method::PUT, "/me/password", change)
        .await
        .expect(204);
}

#[tokio::test]
async fn no_rate_limit_lifts_these() {
    let server = Server::start().await;
    let answers = join_all((0..12).map(|_| sign_in(&server, "ann", WRONG))).await;
    assert_eq!(judged(&answers), 12);
}
