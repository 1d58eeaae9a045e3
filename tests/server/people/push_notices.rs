//! What is pushed, and to whom.

use super::*;
use crate::support::{Browser, PushService};

/// Shows that nothing was pushed to a browser: a later push, to someone else, has come through.
pub async fn assert_silent(service: &PushService, server: &Server, browser: &Browser) {
    let witness = server.player("Witness").await;
    let mut theirs = service.subscribed(&witness).await;
    server.player("Host").await.invite(&witness.id).await;
    theirs.next().await;
    assert!(browser.has_nothing());
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn each_kind_reaches_each_device_in_its_language_though_the_game_left_memory() {
    let service = PushService::start().await;
    let server = service
        .server(Database::new().await, &["--retire-after", "0"])
        .await;
    let (ann, bob) = (server.player("Ann").await, server.player("Þór <b>").await);
    let mut english = service.subscribed(&ann).await;
    let mut dutch = service
        .browser([])
        .subscribe(&ann.other_device().await, "nl")
        .await;
    let mut both_get = async |kind: &str, id: &str, url: &str| {
        let pushes = [english.next().await, dutch.next().await];
        for (push, language) in pushes.iter().zip(["en", "nl"]) {
            assert_has(
                &push.notice,
                json!({"type": kind, "id": id, "lang": language, "url": url}),
            );
            let words = format!(
                "{} {}",
                text(&push.notice["title"]),
                text(&push.notice["body"])
            );
            assert_mentions(&words, "Þór <b>");
            assert_eq!(push.claims["sub"], PushService::PAGE);
            assert_eq!(push.headers["topic"], id.replace('-', ""));
            assert!(
                push.headers["ttl"]
                    .to_str()
                    .unwrap()
                    .parse::<u32>()
                    .unwrap()
                    > 0
            );
            assert!(["normal", "high"].contains(&push.headers["urgency"].to_str().unwrap()));
        }
        assert_ne!(pushes[0].notice["title"], pushes[1].notice["title"]);
    };

    let id = bob.invite(&ann.id).await;
    both_get("invited", &id, &format!("/r/{id}")).await;
    let id = ann.invite(&bob.id).await;
    decline(&bob, &id).await.expect(204);
    both_get("declined", &id, &format!("/r/{id}")).await;
    // The warning comes with 4 s left, so that its `ttl` outlasts a stall of the machine.
    let id = ann
        .host(with(per_move(20), json!({"first": "guest"})))
        .await;
    bob.join(&id).await.expect(200);
    let url = format!("/g/{id}");
    both_get("started", &id, &url).await;
    let table = Table {
        id,
        first: bob,
        second: ann,
    };
    for plies in [1, 2] {
        table.play(plies).await;
        both_get("turn", &table.id, &url).await;
    }
    both_get("clock_low", &table.id, &url).await;
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_turn_is_pushed_only_where_the_mover_may_be_away_and_a_start_only_once() {
    let service = PushService::start().await;
    let server = service.server(Database::new().await, &[]).await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    let mut browser = service.subscribed(&ann).await;
    let fischer = json!({"time_control": {"initial_s": 3600}});
    // Where the first moves have no deadline, a player need not be there until the clocks run.
    for (settings, pushed) in [
        (with(brandubh(), fischer.clone()), [false, false]),
        (with(private(), fischer), [true, false]),
        (
            with(brandubh(), json!({"time_control": {"bank_s": 9000}})),
            [true, true],
        ),
        (brandubh(), [true, true]),
    ] {
        let table = Table::of(&ann, &bob, settings).await;
        assert_eq!(browser.next().await.notice["type"], "started");
        assert_silent(&service, &server, &browser).await;
        for is_pushed in pushed {
            table.play(2).await;
            if is_pushed {
                assert_has(
                    &browser.next().await.notice,
                    json!({"type": "turn", "id": table.id}),
                );
            }
            assert_silent(&service, &server, &browser).await;
        }
    }
}

/// Sends a message, and waits until the server has dealt with it.
async fn say(socket: &mut Socket, message: Value) {
    socket.send(message).await;
    socket.send(json!({"type": "ping"})).await;
    socket.skip_to("pong").await;
}

fn away(away: bool) -> Value {
    json!({"type": "away", "away": away})
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn nothing_is_pushed_to_someone_who_is_looking() {
    let service = PushService::start().await;
    let server = service.server(Database::new().await, &[]).await;
    let Table {
        id,
        first: ann,
        second: bob,
    } = Table::new(&server, brandubh()).await;
    let laptop = ann.other_device().await;
    let mut game = laptop.socket(&id).await;
    game.expect("state").await;
    let mut browser = service.subscribed(&ann).await;
    let mut is_pushed = async |tabs: &mut [Socket], expected: bool| {
        let id = bob.invite(&ann.id).await;
        for tab in tabs {
            tab.skip_to("invited").await;
            // The first round reads the WebSocket ping behind the news, and the second sends its pong.
            tab.expect_nothing().await;
            tab.expect_nothing().await;
        }
        if expected {
            assert_eq!(browser.next().await.notice["id"], id);
        }
        assert_silent(&service, &server, &browser).await;
    };

    is_pushed(&mut [], false).await;
    let mut tabs = vec![laptop.inbox().await.0];
    is_pushed(&mut tabs, false).await;
    say(&mut tabs[0], away(true)).await;
    is_pushed(&mut tabs, true).await;
    tabs.push(laptop.inbox().await.0);
    is_pushed(&mut tabs, false).await;
    say(&mut tabs[1], away(true)).await;
    is_pushed(&mut tabs, true).await;
    say(&mut tabs[0], away(false)).await;
    is_pushed(&mut tabs, false).await;
    drop((game, tabs));
    eventually("Ann has gone", async || {
        profile(&bob, &ann.id).await["online"] == false
    })
    .await;
    is_pushed(&mut [], true).await;
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn news_that_a_socket_never_read_is_pushed_after_all() {
    let service = PushService::start().await;
    let server = service.server(Database::new().await, &[]).await;
    for says_away in [true, false] {
        let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
        let mut browser = service.subscribed(&ann).await;
        let (mut socket, _) = ann.inbox().await;
        let id = bob.invite(&ann.id).await;
        assert_silent(&service, &server, &browser).await;
        if says_away {
            socket.send(away(true)).await;
        } else {
            drop(socket);
        }
        assert_eq!(browser.next().await.notice["id"], id);
    }
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_subscription_ends_with_its_token_or_when_it_is_replaced_taken_over_or_deleted() {
    let service = PushService::start().await;
    let server = service.server(Database::new().await, &[]).await;
    let [ann, bob, eve] = [
        server.player("Ann").await,
        server.player("Bob").await,
        server.player("Eve").await,
    ];
    let [signed_out, unsubscribed, shared] = [
        ann.other_device().await,
        ann.other_device().await,
        ann.other_device().await,
    ];
    let ended = [
        service.subscribed(&ann).await,
        service.subscribed(&signed_out).await,
        service.subscribed(&unsubscribed).await,
        service
            .subscribed(&shared)
            .await
            .subscribe(&eve, "en")
            .await,
    ];
    let mut kept = service.subscribed(&ann).await;
    signed_out.delete("/me/tokens/current").await.expect(204);
    for _ in 0..2 {
        unsubscribed.delete("/me/push").await.expect(204);
    }
    bob.invite(&ann.id).await;
    kept.next().await;
    for browser in &ended {
        assert_silent(&service, &server, browser).await;
    }
    let [.., mut taken_over] = ended;
    let id = bob.invite(&eve.id).await;
    assert_eq!(taken_over.next().await.notice["id"], id);

    let export = ann.get("/me/export").await.expect(200);
    assert_eq!(export["push"].as_array().unwrap().len(), 1);
    let mut sql = server.database.connect().await;
    let count = "SELECT COUNT(*) FROM push_subscriptions";
    let before = sql.number(count).await;
    ann.delete("/me").await.expect(204);
    assert_eq!(sql.number(count).await, before - 1);
}
