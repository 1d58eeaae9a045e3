//! How the server deals with a push service. It is only ever allowed to call the test's own.

use std::time::{Duration, SystemTime};

use tokio::sync::oneshot::{self, error::TryRecvError};

use super::push_notices::assert_silent;
use super::*;
use crate::support::{PushService, Reply};

struct Scene {
    service: PushService,
    server: Server,
    ann: Client,
    bob: Client,
}

async fn scene(flags: &[&str]) -> Scene {
    let service = PushService::start().await;
    let server = service.server(Database::new().await, flags).await;
    let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
    Scene {
        service,
        server,
        ann,
        bob,
    }
}

async fn subscriptions(player: &Client) -> usize {
    player.get("/me/export").await.expect(200)["push"]
        .as_array()
        .unwrap()
        .len()
}

fn retry_after(status: u16, seconds: u32) -> Reply {
    Reply::WithHeader(status, "retry-after", seconds.to_string())
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_subscription_needs_https_at_an_allowed_host_and_sound_keys() {
    let Scene {
        service,
        server,
        ann,
        bob,
    } = scene(&[]).await;
    let unlisted = PushService::start().await;
    let (allowed, other) = (&service.address, &unlisted.address);
    let sound = service.browser([]).subscription();
    for endpoint in [
        format!("http://{allowed}/send"),
        format!("wss://{allowed}/send"),
        format!("https://{other}/send"),
        format!("https://{allowed}@{other}/send"),
        format!("https://{other}/{allowed}"),
        format!("https://{other}#@{allowed}/"),
        "no address".into(),
    ] {
        let answer = ann
            .put(
                "/me/push",
                with(sound.clone(), json!({"endpoint": endpoint})),
            )
            .await;
        answer.refused_for(400, "bad_request", "push_host");
    }
    let off_the_curve = format!("BA{}", "A".repeat(85));
    for (key, value) in [
        ("p256dh", "AAAA"),
        ("p256dh", &off_the_curve),
        ("auth", "AAAA"),
        ("auth", "!"),
    ] {
        let mut unsound = sound.clone();
        unsound["keys"][key] = json!(value);
        ann.put("/me/push", unsound)
            .await
            .refused(400, "bad_request");
    }
    server
        .visitor()
        .put("/me/push", sound.clone())
        .await
        .refused(401, "unauthorized");
    assert_eq!(subscriptions(&ann).await, 0);
    bob.invite(&ann.id).await;
    assert_silent(&service, &server, &service.browser([])).await;
    assert_eq!(unlisted.connections(), 0);
    ann.put("/me/push", sound).await.expect(204);
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_stored_subscription_is_not_called_once_its_host_is_no_longer_allowed() {
    let Scene {
        service,
        mut server,
        ann,
        bob,
    } = scene(&[]).await;
    let browser = service.subscribed(&ann).await;
    server.kill().await;
    let successor = PushService::start().await;
    let restarted = successor
        .server(Database::at(&server.database.url), &[])
        .await;
    bob.at(&restarted).invite(&ann.id).await;
    assert_silent(&successor, &restarted, &browser).await;
    assert_eq!(service.connections(), 0);
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn the_key_is_made_once_and_survives_a_restart_with_the_subscriptions() {
    let Scene {
        service,
        mut server,
        ann,
        bob,
    } = scene(&["--public-url", "https://club.example"]).await;
    let answers = join_all((0..6).map(|_| ann.get("/push/key"))).await;
    let mut browser = service.subscribed(&ann).await;
    server.restart().await;
    let key = server.visitor().get("/push/key").await.expect(200);
    assert!(answers.iter().all(|answer| answer.expect(200) == key));
    bob.at(&server).invite(&ann.id).await;
    assert_eq!(browser.next().await.claims["sub"], "https://club.example");
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_subscription_that_the_service_no_longer_knows_is_dropped() {
    let Scene {
        service,
        server,
        ann,
        bob,
    } = scene(&[]).await;
    for status in [404, 410] {
        let mut browser = service
            .browser([Reply::Status(status)])
            .subscribe(&ann, "en")
            .await;
        bob.invite(&ann.id).await;
        browser.next().await;
        eventually("it is dropped", async || subscriptions(&ann).await == 0).await;
        bob.invite(&ann.id).await;
        assert_silent(&service, &server, &browser).await;
    }
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_busy_service_is_tried_again_and_no_sooner_than_it_asks() {
    let Scene {
        service,
        server,
        ann,
        bob,
    } = scene(&[]).await;
    let browser = service.browser([Reply::Status(500), retry_after(429, 3)]);
    let mut browser = browser.subscribe(&ann, "en").await;
    bob.invite(&ann.id).await;
    let tries = [
        browser.next().await,
        browser.next().await,
        browser.next().await,
    ];
    assert!(tries.iter().all(|push| push.notice == tries[0].notice));
    assert!(tries[1].at - tries[0].at >= Duration::from_secs(1));
    assert!(tries[2].at - tries[1].at >= Duration::from_secs(3));
    assert_silent(&service, &server, &browser).await;
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn retry_after_may_be_a_date() {
    let Scene {
        service,
        server: _server,
        ann,
        bob,
    } = scene(&[]).await;
    let date = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(4));
    let browser = service.browser([Reply::WithHeader(503, "retry-after", date.clone())]);
    let mut browser = browser.subscribe(&ann, "en").await;
    bob.invite(&ann.id).await;
    assert_eq!(browser.next().await.notice, browser.next().await.notice);
    assert!(SystemTime::now() >= httpdate::parse_http_date(&date).unwrap());
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_newer_notice_for_a_game_replaces_one_that_waits() {
    let Scene {
        service,
        server,
        ann,
        bob,
    } = scene(&[]).await;
    let mut browser = service
        .browser([retry_after(503, 5)])
        .subscribe(&ann, "en")
        .await;
    let table = Table::of(&ann, &bob, brandubh()).await;
    let refused = browser.next().await;
    assert_eq!(refused.notice["type"], "started");
    assert_silent(&service, &server, &browser).await;
    table.play(2).await;
    let next = browser.skip_to("turn").await;
    assert!(next.at - refused.at >= Duration::from_secs(5));
    assert_silent(&service, &server, &browser).await;
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn other_games_wait_too_and_a_notice_that_is_no_longer_true_is_dropped() {
    let Scene {
        service,
        server,
        ann,
        bob,
    } = scene(&[]).await;
    let mut browser = service
        .browser([retry_after(429, 5)])
        .subscribe(&ann, "en")
        .await;
    let cancelled = bob.invite(&ann.id).await;
    let refused = browser.next().await;
    bob.delete(&format!("/rooms/{cancelled}")).await.expect(204);
    assert_silent(&service, &server, &browser).await;
    let standing = bob.invite(&ann.id).await;
    let next = browser.next().await;
    assert_eq!(next.notice["id"], standing);
    assert!(next.at - refused.at >= Duration::from_secs(5));
    assert_silent(&service, &server, &browser).await;
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_redirect_is_not_followed_even_to_the_same_host() {
    let Scene {
        service,
        server,
        ann,
        bob,
    } = scene(&[]).await;
    let target = service.browser([]);
    for status in [302, 307] {
        let redirect = Reply::WithHeader(status, "location", target.endpoint.clone());
        let mut browser = service.browser([redirect]).subscribe(&ann, "en").await;
        bob.invite(&ann.id).await;
        browser.next().await;
        assert_silent(&service, &server, &target).await;
    }
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn a_service_that_hangs_delays_no_move_and_no_other_push() {
    let Scene {
        service,
        server,
        ann,
        bob,
    } = scene(&[]).await;
    let table = Table::of(&ann, &bob, brandubh()).await;
    // Or the game's start could be the first call, which its next turn would end.
    assert_silent(&service, &server, &service.browser([])).await;
    let (waiting, mut first_call) = oneshot::channel();
    let later_calls = std::iter::repeat_with(|| Reply::Never(oneshot::channel().0));
    let hanging = service.browser(
        [Reply::Never(waiting)]
            .into_iter()
            .chain(later_calls.take(100)),
    );
    let mut hanging = hanging.subscribe(&ann, "en").await;
    bob.invite(&ann.id).await;
    hanging.skip_to("invited").await;
    table.play(2).await;
    hanging.skip_to("turn").await;
    table.play(2).await;
    assert_silent(&service, &server, &service.browser([])).await;
    assert_eq!(first_call.try_recv(), Err(TryRecvError::Empty));
}

#[tokio::test]
#[ignore = "needs openssl"]
async fn no_subscription_reaches_the_log_whatever_the_service_does() {
    let Scene {
        service,
        server,
        ann,
        bob,
    } = scene(&["--log=trace"]).await;
    let mut subscribed = Vec::new();
    for status in [201, 400, 410, 500] {
        let browser = service.browser([Reply::Status(status)]);
        let mut browser = browser.subscribe(&ann, "en").await;
        bob.invite(&ann.id).await;
        browser.next().await;
        subscribed.push(browser.subscription());
    }
    // A client's error about a connection usually quotes the whole URL.
    subscribed.push(service.subscribed(&ann).await.subscription());
    let before = server.log().len();
    drop(service);
    bob.invite(&ann.id).await;
    eventually("the failure is logged", async || {
        server.log()[before..].contains("a push failed")
    })
    .await;

    let log = server.log();
    assert!(log.contains("DEBUG"));
    for subscription in subscribed {
        let path = text(&subscription["endpoint"]).rsplit('/').next().unwrap();
        for secret in [
            path,
            text(&subscription["keys"]["auth"]),
            text(&subscription["keys"]["p256dh"]),
            "vapid t=",
        ] {
            assert!(!log.contains(secret), "{secret} in {log}");
        }
    }
}
