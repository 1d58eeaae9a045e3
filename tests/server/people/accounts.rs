//! Usernames, passwords and recovery codes.

use std::cell::Cell;

use super::*;

async fn try_account(player: &Client, username: &str, password: &str) -> Answer {
    let body = json!({"username": username, "password": password});
    player.post("/me/account", body).await
}

async fn recover(server: &Server, username: &str, code: &str, password: &str) -> Answer {
    let body = json!({"username": username, "recovery_code": code, "password": password});
    server.visitor().post("/sessions/recover", body).await
}

#[tokio::test]
async fn a_guest_takes_an_account_keeps_their_games_and_signs_in_elsewhere() {
    let mut server = Server::start().await;
    let table = Table::new(&server, private()).await;
    let guest = &table.first;
    assert_has(
        &guest.get("/me").await.expect(200),
        json!({"username": null}),
    );
    let made = try_account(guest, "Raven_7", PASSWORD).await;
    assert_eq!(made.headers["cache-control"], "no-store");
    let player = made.expect(201)["player"].take();
    assert_has(
        &player,
        json!({"id": guest.id, "name": "First", "username": "Raven_7"}),
    );
    assert_eq!(guest.get("/me").await.expect(200), player);
    assert_eq!(table.play(2).await["players"]["black"], player);
    try_account(guest, "another", PASSWORD)
        .await
        .refused_for(409, "not_allowed", "has_account");
    assert_has(
        &rename(guest, "Rook").await,
        json!({"name": "Rook", "username": "Raven_7"}),
    );

    server.restart().await;
    let answer = sign_in(&server, " rAVEN_7 ", PASSWORD).await;
    assert_eq!(answer.headers["cache-control"], "no-store");
    let laptop = server.visitor().signed_in(&answer.expect(201));
    assert!(laptop.id == guest.id && laptop.token != guest.token);
    assert_eq!(listed(&laptop, "/games").await, [&*table.id]);
    assert_eq!(table.at(&server).play(1).await["ply"], 3);
}

#[tokio::test]
async fn a_username_and_a_password_have_their_bounds() {
    let server = Server::start().await;
    server.account("Taken").await;
    let guest = server.player("Guest").await;
    let too_long = "x".repeat(21);
    for username in [
        "",
        "ab",
        &too_long,
        "a b c",
        "Þórr",
        "a/b",
        "a.b",
        "a\0b",
        "computer",
        "Computer-3",
        "the_computer",
    ] {
        let answer = try_account(&guest, username, PASSWORD).await;
        answer.refused_for(400, "bad_request", "bad_username");
    }
    for password in ["", "1234567", &"👑".repeat(7), &"x".repeat(129)] {
        let answer = try_account(&guest, "fine", password).await;
        answer.refused_for(400, "bad_request", "bad_password");
    }
    try_account(&guest, "tAKEN", PASSWORD)
        .await
        .refused_for(409, "name_taken", "name_taken");
    try_account(&server.visitor(), "fine", PASSWORD)
        .await
        .refused(401, "unauthorized");
    assert_has(
        &guest.get("/me").await.expect(200),
        json!({"username": null}),
    );

    for (username, password) in [("a-_", "12345678"), (&too_long[1..], &"👑".repeat(128))] {
        try_account(&server.player("New").await, username, password)
            .await
            .expect(201);
        sign_in(&server, username, password).await.expect(201);
    }
    sign_in(&server, &too_long[1..], &"👑".repeat(127))
        .await
        .expect(401);
}

#[tokio::test]
async fn an_unknown_name_is_refused_exactly_as_a_wrong_password_or_code_is() {
    let server = Server::start().await;
    let code = server.player("Ann").await.take_account("ann").await;
    server.player("guest").await;
    let wrong = sign_in(&server, "ann", &PASSWORD.to_uppercase()).await;
    wrong.refused_for(401, "unauthorized", "wrong_password");
    let wrong_code = recover(&server, "ann", &["0000"; 6].join("-"), PASSWORD).await;
    wrong_code.refused_for(401, "unauthorized", "wrong_recovery_code");
    for unknown in ["nobody", "guest", "not a\0username"] {
        assert_eq!(sign_in(&server, unknown, PASSWORD).await.text, wrong.text);
        assert_eq!(
            recover(&server, unknown, &code, PASSWORD).await.text,
            wrong_code.text
        );
    }
    for body in [
        json!({}),
        json!({"username": "ann"}),
        json!({"username": "ann", "password": PASSWORD, "link": "0"}),
    ] {
        server
            .visitor()
            .post("/sessions", body)
            .await
            .refused(400, "bad_request");
    }
}

#[tokio::test]
async fn a_recovery_ends_the_old_code_password_tokens_and_links() {
    let server = Server::start().await;
    let lost = server.player("Ann").await;
    let code = lost.take_account("ann").await;
    assert_eq!(code.split('-').map(str::len).collect::<Vec<_>>(), [4; 6]);
    let (link, (mut socket, _)) = (new_link(&lost).await, lost.inbox().await);
    recover(&server, "ann", &code, "short")
        .await
        .refused_for(400, "bad_request", "bad_password");

    let typed = code.to_uppercase().replace('-', " ");
    let answer = recover(&server, "ANN", &typed, "a new password").await;
    assert_eq!(answer.headers["cache-control"], "no-store");
    let session = answer.expect(201);
    let found = server.visitor().signed_in(&session);
    assert_eq!(found.get("/me").await.expect(200)["id"], lost.id);
    assert_signed_out(&lost).await;
    assert_eq!(socket.close_code().await, 4401);
    server.visitor().post("/sessions", link).await.expect(401);
    sign_in(&server, "ann", PASSWORD).await.expect(401);
    sign_in(&server, "ann", "a new password").await.expect(201);
    recover(&server, "ann", &code, PASSWORD).await.expect(401);
    recover(&server, "ann", text(&session["recovery_code"]), PASSWORD)
        .await
        .expect(201);
}

#[tokio::test]
async fn a_new_password_needs_the_old_one_and_signs_out_the_other_devices() {
    let server = Server::start().await;
    let ann = server.player("Ann").await;
    let change = async |old: &str, new: &str| {
        ann.put("/me/password", json!({"old": old, "new": new}))
            .await
    };
    change(PASSWORD, "a new password")
        .await
        .refused(403, "account_needed");
    let code = ann.take_account("ann").await;
    let phone = ann.other_device().await;
    let ((mut kept, _), (mut other, _)) = (ann.inbox().await, phone.inbox().await);
    change("not the old one", "a new password")
        .await
        .refused_for(401, "unauthorized", "wrong_password");
    change(PASSWORD, "short")
        .await
        .refused_for(400, "bad_request", "bad_password");
    let link = new_link(&phone).await;

    change(PASSWORD, "a new password").await.expect(204);
    assert_signed_out(&phone).await;
    assert_eq!(other.close_code().await, 4401);
    server.visitor().post("/sessions", link).await.expect(401);
    kept.expect_nothing().await;
    ann.get("/me").await.expect(200);
    sign_in(&server, "ann", PASSWORD).await.expect(401);
    sign_in(&server, "ann", "a new password").await.expect(201);
    recover(&server, "ann", &code, PASSWORD).await.expect(201);
}

#[tokio::test]
async fn a_race_for_one_username_has_one_winner() {
    let server = Server::start().await;
    let guests = join_all((0..6).map(|_| server.player("Guest"))).await;
    let tries = guests
        .iter()
        .zip(["raven", "Raven", "RAVEN"].iter().cycle());
    let answers = join_all(tries.map(|(guest, name)| try_account(guest, name, PASSWORD))).await;
    let (winner, losers) = one_winner(&answers);
    for answer in losers {
        answer.refused(409, "name_taken");
    }
    let session = sign_in(&server, "raven", PASSWORD).await.expect(201);
    assert_eq!(session["player"]["id"], guests[winner].id);
}

#[tokio::test]
async fn a_guest_who_asks_for_several_accounts_at_once_gets_one() {
    let server = Server::start().await;
    let guest = server.player("Guest").await;
    let usernames = ["one", "two", "three", "four"];
    let answers = join_all(usernames.map(|name| try_account(&guest, name, PASSWORD))).await;
    let (winner, losers) = one_winner(&answers);
    for answer in losers {
        answer.refused_for(409, "not_allowed", "has_account");
    }
    let code = answers[winner].json()["recovery_code"].take();
    recover(&server, usernames[winner], text(&code), PASSWORD)
        .await
        .expect(201);
}

#[tokio::test]
async fn a_race_with_one_recovery_code_has_one_winner() {
    let server = Server::start().await;
    let code = server.player("Ann").await.take_account("ann").await;
    let passwords = [0, 1, 2, 3, 4, 5].map(|number| format!("password {number}"));
    let answers = join_all(
        passwords
            .iter()
            .map(|new| recover(&server, "ann", &code, new)),
    )
    .await;
    let (winner, losers) = one_winner(&answers);
    for answer in losers {
        answer.refused_for(401, "unauthorized", "wrong_recovery_code");
    }
    let device = server.visitor().signed_in(&answers[winner].json());
    assert_eq!(listed(&device, "/me/tokens").await.len(), 1);
    sign_in(&server, "ann", &passwords[winner])
        .await
        .expect(201);
}

#[tokio::test]
async fn a_move_overtakes_forty_people_who_sign_in_together() {
    let server = Server::start().await;
    let table = Table::new(&server, brandubh()).await;
    let usernames: Vec<_> = (0..40).map(|number| format!("pupil{number}")).collect();
    join_all(usernames.iter().map(|name| server.account(name))).await;

    // More cores hash more at once, and need more devices for each pupil to form a queue.
    let sign_ins = 40
        * std::thread::available_parallelism()
            .unwrap()
            .get()
            .div_ceil(4);
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let (signed_in, begun) = (Cell::new(0), tokio::sync::Notify::new());
    let class = join_all(usernames.iter().cycle().take(sign_ins).map(async |name| {
        sign_in(&server, name, PASSWORD).await.expect(201);
        signed_in.set(signed_in.get() + 1);
        begun.notify_one();
    }));
    let moving = async {
        // By the first answer, all the others are waiting at the server.
        begun.notified().await;
        table.play(1).await;
        signed_in.get()
    };
    let (_, before_the_move) = tokio::join!(class, moving);
    assert!(before_the_move < sign_ins);
}
