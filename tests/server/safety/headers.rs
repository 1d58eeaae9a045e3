//! What browsers are told: security headers, caching and CORS.

use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Server};

const FRIEND: &str = "https://games.example";
const ALLOW_ORIGIN: &str = "access-control-allow-origin";

async fn ask(server: &Server, method: Method, origin: &str) -> Answer {
    let request = server
        .visitor()
        .request(method, "/me")
        .header("origin", origin);
    let request = request
        .header("access-control-request-method", "PATCH")
        .header("access-control-request-headers", "authorization");
    Answer::to(request).await
}

#[tokio::test]
async fn every_kind_of_answer_has_the_security_headers() {
    let server = Server::start().await;
    for path in [
        "//",
        "//r/ABCDEFGH",
        "//api/docs",
        "//api/openapi.json",
        "//service-worker.js",
        "//assets/icon.svg",
        "//healthz",
        "//nowhere",
        "/variants",
        "/me",
        "/players",
    ] {
        let headers = server.visitor().get(path).await.headers;
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert!(
            policy.contains("default-src 'self'") && policy.contains("frame-ancestors 'none'"),
            "{path}"
        );
        assert_eq!(headers["x-content-type-options"], "nosniff", "{path}");
        assert_eq!(headers["x-frame-options"], "DENY", "{path}");
        assert_eq!(headers["referrer-policy"], "no-referrer", "{path}");
    }
}

#[tokio::test]
async fn a_pages_script_is_spared_only_the_headers_that_a_browser_ignores_there() {
    let server = Server::start().await;
    let headers = server.visitor().get("//assets/main.js").await.headers;
    assert_eq!(headers["x-content-type-options"], "nosniff");
    assert!(!headers.contains_key("content-security-policy"));
}

#[tokio::test]
async fn answers_that_hold_a_token_are_never_cached() {
    let server = Server::start().await;
    let player = server.player("First").await;
    for answer in [
        player.post("/players", json!({"name": "Second"})).await,
        player.post("/me/tokens", json!({})).await,
    ] {
        assert!(answer.expect(201)["token"].is_string());
        assert_eq!(answer.headers["cache-control"], "no-store");
    }
}

#[tokio::test]
async fn no_other_origin_is_allowed_by_default() {
    let server = Server::start().await;
    for method in [Method::OPTIONS, Method::GET] {
        assert!(
            !ask(&server, method, FRIEND)
                .await
                .headers
                .contains_key(ALLOW_ORIGIN)
        );
    }
}

#[tokio::test]
async fn the_origins_of_the_flag_are_allowed_and_no_others() {
    let server =
        Server::with(&["--allowed-origins=http://localhost:3000, HTTPS://Games.example/"]).await;
    let preflight = ask(&server, Method::OPTIONS, FRIEND).await;
    preflight.expect(200);
    let says =
        |answer: &Answer, name: &str, word| answer.headers[name].to_str().unwrap().contains(word);
    assert_eq!(preflight.headers[ALLOW_ORIGIN], FRIEND);
    for method in ["PATCH", "PUT"] {
        assert!(says(&preflight, "access-control-allow-methods", method));
    }
    assert!(says(
        &preflight,
        "access-control-allow-headers",
        "authorization"
    ));

    let refusal = ask(&server, Method::GET, FRIEND).await;
    refusal.refused(401, "unauthorized");
    assert_eq!(refusal.headers[ALLOW_ORIGIN], FRIEND);
    assert!(says(
        &refusal,
        "access-control-expose-headers",
        "retry-after"
    ));
    assert!(says(&refusal, "vary", "origin"));

    for stranger in ["https://games.example.test", "http://games.example", "null"] {
        let answer = ask(&server, Method::OPTIONS, stranger).await;
        assert!(!answer.headers.contains_key(ALLOW_ORIGIN), "{stranger}");
    }
}

#[tokio::test]
async fn a_star_allows_any_origin() {
    let server = Server::with(&["--allowed-origins=*"]).await;
    assert_eq!(
        ask(&server, Method::GET, FRIEND).await.headers[ALLOW_ORIGIN],
        "*"
    );
}

#[test]
fn an_origin_or_a_proxy_that_could_never_match_is_refused_at_the_start() {
    for (flag, advice) in [
        ("--allowed-origins=games.example", "write an origin"),
        (
            "--allowed-origins=https://games.example/play",
            "write an origin",
        ),
        (
            "--allowed-origins=https://*.games.example",
            "write an origin",
        ),
        ("--trusted-proxies=nginx", "write an address"),
    ] {
        let refusal = kingsboard::Config::from_flags([flag]).err().expect(flag);
        assert!(refusal.to_string().contains(advice), "{refusal}");
    }
}
