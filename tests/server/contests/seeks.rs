//! Finding an opponent.

use super::*;

/// A later pair has met, so the matchmaker has looked at every seek that was made before.
async fn after_a_round(server: &Server) {
    let (a, b) = (server.player("A").await, server.player("B").await);
    let settings = with(slow(), json!({"variant": "tablut"}));
    seek(&a, settings.clone()).await;
    paired(&b, &seek(&b, settings).await).await;
}

#[tokio::test]
async fn three_who_seek_at_once_get_one_game_and_the_third_waits() {
    let server = Server::start().await;
    let players = join_all(["A", "B", "C"].map(|name| server.player(name))).await;
    let seeks = join_all(players.iter().map(|player| seek(player, live()))).await;
    after_a_round(&server).await;
    let viewer = server.visitor();
    eventually("one is left", async || {
        viewer.all("/seeks").await.len() == 1
    })
    .await;
    let mut read = join_all(
        seeks
            .iter()
            .map(async |seek| viewer.get(seek).await.expect(200)),
    )
    .await;
    read.retain(|seek| seek["status"] == "paired");
    assert_eq!(read.len(), 2);
    assert_eq!(read[0]["game_id"], read[1]["game_id"]);
    Document::of(&server).await.checker("Seek")(&read[0]).unwrap();
    assert_has(
        &viewer.game(text(&read[0]["game_id"])).await,
        json!({"status": "playing", "rated": false, "ratings": null}),
    );
}

#[tokio::test]
async fn a_seeker_is_told_on_their_socket_and_their_other_live_seeks_close() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let (mut socket, _) = ann.inbox().await;
    let first = seek(&ann, live()).await;
    assert_eq!(seek(&ann, live()).await, first, "pressing twice");
    let other = seek(&ann, with(live(), json!({"variant": "fetlar"}))).await;
    let for_days = seek(&ann, slow()).await;
    let game = paired(&bob, &seek(&bob, live()).await).await;
    assert_eq!(socket.skip_to("started").await["game"]["id"], game);
    assert_eq!(ann.get(&other).await.expect(200)["status"], "closed");
    assert_eq!(ann.get(&for_days).await.expect(200)["status"], "waiting");
    ann.delete(&first)
        .await
        .refused_for(409, "not_allowed", "seek_paired");

    // In a live game, she gets no second one until it is over.
    let (again, eve) = (seek(&ann, live()).await, server.player("Eve").await);
    let eves = seek(&eve, live()).await;
    after_a_round(&server).await;
    assert_eq!(ann.get(&again).await.expect(200)["status"], "waiting");
    ann.resign(&game).await;
    assert_eq!(paired(&ann, &again).await, paired(&eve, &eves).await);
}

#[tokio::test]
async fn nobody_meets_someone_blocked_or_a_program_unasked() {
    let server = Server::start().await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let made = server
        .visitor()
        .post("/players", json!({"name": "Bot", "bot": true}))
        .await;
    let bot = server.visitor().signed_in(&made.expect(201));
    ann.put(&format!("/me/blocks/{}", bob.id), json!({}))
        .await
        .expect(204);
    let seeks = join_all([&ann, &bob, &bot].map(|player| seek(player, slow()))).await;
    after_a_round(&server).await;
    assert_eq!(ann.all("/seeks").await.len(), 3);
    for player in [&ann, &bob, &bot] {
        player
            .post(&format!("{}/accept", seeks[0]), json!({}))
            .await
            .refused_for(409, "not_allowed", "seek_does_not_fit");
    }
    let asked = seek(&bob, with(slow(), json!({"bots": true}))).await;
    assert_eq!(paired(&bob, &asked).await, paired(&bot, &seeks[2]).await);
}

#[tokio::test]
async fn of_a_cancel_and_two_who_accept_exactly_one_wins() {
    let server = Server::start().await;
    let [ann, bob, eve] = [
        server.player("Ann").await,
        server.player("Bob").await,
        server.player("Eve").await,
    ];
    let mut games = 0;
    for turn in 0..12 {
        let path = seek(&ann, slow()).await;
        let accept = format!("{path}/accept");
        let cancel = async {
            tokio::time::sleep(std::time::Duration::from_millis(2 * turn)).await;
            ann.delete(&path).await
        };
        let (cancel, bobs, eves) = tokio::join!(
            cancel,
            bob.post(&accept, json!({})),
            eve.post(&accept, json!({}))
        );
        let statuses = [cancel.status, bobs.status, eves.status];
        assert!(
            matches!(
                statuses,
                [204, 409, 409] | [409, 200, 409] | [409, 409, 200]
            ),
            "{statuses:?}"
        );
        let status = if cancel.status == 204 {
            "closed"
        } else {
            "paired"
        };
        assert_eq!(ann.get(&path).await.expect(200)["status"], status);
        games += usize::from(cancel.status != 204);
    }
    assert_eq!(
        ann.all(&format!("/games?player={}", ann.id)).await.len(),
        games
    );
}

#[tokio::test]
async fn a_public_room_counts_as_waiting_only_while_its_host_is_there() {
    let server = Server::start().await;
    let (host, seeker) = (server.player("Host").await, server.player("Seeker").await);
    let room = host.host(live()).await;
    let path = seek(&seeker, live()).await;
    after_a_round(&server).await;
    assert_eq!(seeker.get(&path).await.expect(200)["status"], "waiting");
    assert!(seeker.all("/rooms?present=true").await.is_empty());
    let _socket = host.socket(&room).await;
    assert_eq!(paired(&seeker, &path).await, room);
}

#[tokio::test]
#[ignore = "waits 20 s"]
async fn a_live_seek_closes_unless_its_player_has_a_socket_or_reads_it() {
    let server = Server::start().await;
    let players = join_all(["Socket", "Reader", "Gone"].map(|name| server.player(name))).await;
    let (_socket, mut seeks) = (players[0].inbox().await, Vec::new());
    for (player, variant) in players.iter().zip(["fetlar", "tablut", "brandubh"]) {
        seeks.push(seek(player, with(live(), json!({"variant": variant}))).await);
    }
    seeks.push(seek(&players[2], slow()).await);
    let statuses = async || {
        join_all(
            seeks
                .iter()
                .map(async |seek| players[1].get(seek).await.expect(200)["status"].take()),
        )
        .await
    };
    eventually("the absent player's seek closes", async || {
        statuses().await[2] == "closed"
    })
    .await;
    assert_eq!(
        statuses().await,
        ["waiting", "waiting", "closed", "waiting"]
    );
}

#[tokio::test]
async fn a_slow_seek_outlasts_a_kill_and_a_player_has_ten_at_most() {
    let mut server = Server::with(&[]).await;
    let (ann, mut seeks) = (server.player("Ann").await, Vec::new());
    let days = |days: u32| {
        with(
            slow(),
            json!({"time_control": {"per_move_s": days * 86400}}),
        )
    };
    for number in 1..=10 {
        seeks.push(seek(&ann, days(number)).await);
    }
    assert_mentions(
        &ann.post("/seeks", days(11))
            .await
            .refused(429, "rate_limited"),
        "cancel one",
    );
    server.restart().await;
    let (ann, bob) = (ann.at(&server), server.player("Bob").await);
    bob.delete(&seeks[0]).await.refused(403, "not_the_host");
    assert_eq!(
        paired(&bob, &seek(&bob, days(1)).await).await,
        paired(&ann, &seeks[0]).await
    );
}
