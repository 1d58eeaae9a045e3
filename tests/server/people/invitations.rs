//! Rooms whose seat is kept for one player.

use super::*;

async fn three(server: &Server) -> [Client; 3] {
    [
        server.player("Ann").await,
        server.account("bob").await,
        server.player("Eve").await,
    ]
}

#[tokio::test]
async fn the_seat_is_kept_and_only_the_two_find_the_room_in_lists() {
    let mut server = Server::start().await;
    let players = three(&server).await;
    let made = try_inviting(&players[0], "BOB").await.expect(201);
    let id = text(&made["id"]);
    server.restart().await;
    let [ann, bob, eve] = players.map(|player| player.at(&server));
    assert_has(
        &made,
        json!({"invitee": bob.get("/me").await.json(), "declined": false, "status": "waiting"}),
    );

    let hosted = format!("/rooms?player={}", ann.id);
    for path in ["/rooms", &hosted] {
        for insider in [&ann, &bob] {
            assert_eq!(listed(insider, path).await, [id], "{path}");
        }
        for outsider in [&eve, &server.visitor()] {
            assert_eq!(listed(outsider, path).await, NONE, "{path}");
        }
    }
    assert_eq!(
        listed(&bob, &format!("/rooms?player={}", bob.id)).await,
        NONE
    );
    assert_eq!(
        bob.get("/me/invitations").await.expect(200)["items"],
        json!([made])
    );
    assert_eq!(listed(&ann, "/me/invitations").await, NONE);
    eve.join(text(&made["code"]))
        .await
        .refused(403, "not_invited");
    ann.join(id).await.refused(409, "own_room");

    for _ in 0..2 {
        assert_eq!(bob.join(id).await.expect(200)["id"], id);
    }
    assert_eq!(listed(&bob, "/me/invitations").await, NONE);
    assert_eq!(listed(&eve, "/games").await, [id]);
    decline(&bob, id).await.refused(409, "not_allowed");
    assert_has(
        &room(&eve, &eve.host(brandubh()).await).await,
        json!({"invitee": null, "declined": false}),
    );
}

#[tokio::test]
async fn only_the_invitee_declines_and_only_the_host_cancels() {
    let server = Server::start().await;
    let [ann, bob, eve] = three(&server).await;
    let (declined, cancelled) = (eve.invite(&ann.id).await, eve.invite(&ann.id).await);
    let mut socket = eve.socket(&declined).await;
    assert_eq!(
        socket.expect("waiting").await["room"]["invitee"]["id"],
        ann.id
    );
    for other in [&eve, &bob] {
        decline(other, &declined).await.refused(403, "not_invited");
    }
    decline(&ann, &eve.host(brandubh()).await)
        .await
        .refused(403, "not_invited");
    decline(&ann, UNKNOWN).await.refused(404, "not_found");
    ann.delete(&format!("/rooms/{cancelled}"))
        .await
        .refused(403, "not_the_host");

    decline(&ann, &declined).await.expect(204);
    assert_eq!(socket.close_code().await, 4410);
    eve.delete(&format!("/rooms/{cancelled}")).await.expect(204);
    for (id, was_declined) in [(&declined, true), (&cancelled, false)] {
        assert_has(
            &room(&eve, id).await,
            json!({"status": "closed", "declined": was_declined}),
        );
        decline(&ann, id).await.refused(409, "room_closed");
        ann.join(id).await.refused(409, "room_closed");
    }
    assert_eq!(listed(&ann, "/me/invitations").await, NONE);
}

#[tokio::test]
async fn accepting_on_one_device_while_declining_on_another_has_one_winner() {
    let server = Server::start().await;
    let [ann, bob, _] = three(&server).await;
    for _ in 0..5 {
        let id = ann.invite("bob").await;
        let answers: [Answer; 2] = tokio::join!(bob.join(&id), decline(&bob, &id)).into();
        let status = ["started", "closed"][one_winner(&answers).0];
        assert_has(
            &room(&ann, &id).await,
            json!({"status": status, "declined": status == "closed"}),
        );
    }
}

#[tokio::test]
async fn an_invitee_must_be_another_person_who_is_still_here() {
    let server = Server::start().await;
    let [ann, _, eve] = three(&server).await;
    eve.delete("/me").await.expect(204);
    for unknown in ["nobody", UNKNOWN, &eve.id] {
        try_inviting(&ann, unknown)
            .await
            .refused_for(404, "not_found", "no_such_player");
    }
    for nobody_else in [&ann.id, &computer_id(&ann).await] {
        try_inviting(&ann, nobody_else)
            .await
            .refused(400, "bad_request");
    }
    let both = with(brandubh(), json!({"invitee": "bob", "computer": 1}));
    ann.post("/rooms", both).await.refused(400, "bad_request");
    assert_eq!(listed(&ann, "/rooms").await, NONE);
}

#[tokio::test]
async fn invitations_come_in_pages_with_the_newest_first() {
    let server = Server::start().await;
    let [ann, bob, eve] = three(&server).await;
    let made = [
        ann.invite("bob").await,
        eve.invite("bob").await,
        ann.invite("bob").await,
    ];
    let page = bob.get("/me/invitations?limit=2").await.expect(200);
    assert_eq!(ids(&page), [&*made[2], &*made[1]]);
    let rest = format!("/me/invitations?cursor={}", text(&page["next"]));
    assert_eq!(listed(&bob, &rest).await, [&*made[0]]);
}

#[tokio::test]
async fn an_invited_game_with_a_clock_has_no_deadline_for_the_first_move() {
    let server = Server::start().await;
    let [ann, bob, _] = three(&server).await;
    for (invitee, has_deadline) in [(json!("bob"), false), (json!(null), true)] {
        let settings = json!({"invitee": invitee, "time_control": {"initial_s": 300}});
        let game = Table::of(&ann, &bob, with(brandubh(), settings))
            .await
            .play(0)
            .await;
        assert_eq!(game["first_move_ms"].is_u64(), has_deadline, "{game}");
    }
}

#[tokio::test]
async fn five_invitations_wait_for_one_player_and_twenty_in_all_even_in_a_race() {
    let server = Server::with(&[]).await;
    let [ann, bob, eve] = three(&server).await;
    let answers = join_all((0..9).map(|_| try_inviting(&ann, "bob"))).await;
    let (made, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|a| a.status == 201);
    assert_eq!(made.len(), 5);
    for answer in refused {
        answer.refused_for(429, "rate_limited", "too_many_invitations");
    }
    eve.invite("bob").await;
    decline(&bob, text(&made[0].json()["id"])).await.expect(204);
    ann.invite("bob").await;

    for _ in 0..15 {
        ann.invite(&server.player("Other").await.id).await;
    }
    try_inviting(&ann, &eve.id)
        .await
        .refused_for(429, "rate_limited", "too_many_rooms");
}

#[tokio::test]
async fn inviting_and_cancelling_cannot_pester_one_player_without_end() {
    let server = Server::with(&[]).await;
    let [ann, _, eve] = three(&server).await;
    let mut sent = 0;
    let refusal = loop {
        let answer = try_inviting(&ann, "bob").await;
        let Some(id) = answer.json()["id"].as_str().map(String::from) else {
            break answer;
        };
        ann.delete(&format!("/rooms/{id}")).await.expect(204);
        sent += 1;
        assert!(sent < 35);
    };
    refusal.refused(429, "rate_limited");
    assert!(sent >= 30, "{sent}");
    ann.invite(&eve.id).await;
    eve.invite("bob").await;
}
