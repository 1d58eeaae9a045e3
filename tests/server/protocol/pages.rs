//! What lies outside `/api/v1`: the client's pages and files, and the API's own documentation.

use super::*;

/// The paths of the scripts, styles and icons that a page loads.
fn linked(html: &str) -> Vec<String> {
    let starts = [" src=\"/", " href=\"/"]
        .into_iter()
        .flat_map(|mark| html.split(mark).skip(1));
    starts
        .map(|rest| format!("//{}", rest.split('"').next().unwrap()))
        .collect()
}

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(fields) => {
            let own = fields.get("$ref").and_then(Value::as_str);
            fields.values().flat_map(references).chain(own).collect()
        }
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

#[tokio::test]
async fn every_page_comes_with_all_that_it_loads_from_the_binary() {
    let server = Server::start().await;
    let me = server.visitor();
    for path in ["//", "//r/wrong", &format!("//g/{UNKNOWN}"), "//api/docs"] {
        let page = me.get(path).await;
        page.expect(200);
        assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
        assert!(
            !page.text.contains("{{") && linked(&page.text).len() > 2,
            "{path}"
        );
        for file in linked(&page.text) {
            assert_eq!(me.get(&file).await.status, 200, "{file}");
        }
    }
    let start = me.get("//api/docs/swagger-initializer.js").await.text;
    assert_mentions(&start, "/api/openapi.json");
    assert_mentions(&start, "\"validatorUrl\": \"none\"");
    for path in ["//healthz", "//readyz"] {
        me.get(path).await.expect(200);
    }
}

#[tokio::test]
async fn a_links_preview_names_the_players_as_text() {
    let server = Server::start().await;
    let host = server.player("\"><script>{{description}}&'").await;
    let escaped = "&#34;&gt;&lt;script&gt;&#123;&#123;description}}&amp;&#39;";
    let room = host
        .post("/rooms", with(encircle(), json!({"first": "host"})))
        .await
        .expect(201);
    let (id, code) = (text(&room["id"]), text(&room["code"]));
    let page = server.visitor().get(&format!("//r/{code}")).await.text;
    assert_mentions(
        &page,
        &format!("<title>{escaped} invites you to Encircle</title>"),
    );
    server.player("Guest").await.join(id).await.expect(200);
    let page = server.visitor().get(&format!("//g/{id}")).await.text;
    assert_mentions(
        &page,
        &format!("\"og:title\" content=\"{escaped} and Guest at Encircle\""),
    );
    assert!(!page.contains("<script>"));
}

#[tokio::test]
async fn a_file_is_checked_before_each_use_and_not_sent_again_while_it_is_the_same() {
    let server = Server::start().await;
    let me = server.visitor();
    let script = me.get("//assets/main.js").await;
    assert_eq!(
        script.headers["content-type"],
        "text/javascript; charset=utf-8"
    );
    assert_eq!(script.headers["cache-control"], "no-cache");
    let ask = |path| {
        me.request(Method::GET, path)
            .header("if-none-match", &script.headers["etag"])
    };
    let same = Answer::to(ask("//assets/main.js")).await;
    assert_eq!((same.status, &*same.text), (304, ""));
    Answer::to(ask("//assets/icon.svg")).await.expect(200);
    let packed = me
        .request(Method::GET, "//assets/main.js")
        .header("accept-encoding", "gzip");
    assert_eq!(Answer::to(packed).await.headers["content-encoding"], "gzip");
    me.get("//assets/..%2FCargo.toml")
        .await
        .refused(404, "not_found");
}

#[tokio::test]
async fn the_openapi_document_is_whole_and_has_exactly_the_routes_of_the_manual() {
    let server = Server::start().await;
    let document = server.visitor().get("//api/openapi.json").await.expect(200);
    for reference in references(&document) {
        assert!(document.pointer(&reference[1..]).is_some(), "{reference}");
    }
    let mut documented = Vec::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let path = path.strip_prefix("/api/v1").unwrap();
            let needs_token = operation["security"] == json!([{"token": []}]);
            documented.push((format!("{} {path}", method.to_uppercase()), needs_token));
        }
    }
    let rows = include_str!("../../../docs/api.md")
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split_once('`'));
    let mut manual: Vec<_> = rows
        .filter(|(route, _)| route.contains(" /") && !route.ends_with("/ws"))
        .map(|(route, rest)| {
            (
                route.split('?').next().unwrap().to_owned(),
                rest.starts_with(" | yes |"),
            )
        })
        .collect();
    documented.sort();
    manual.sort();
    // A route may have a row for each of its query's uses.
    manual.dedup();
    assert_eq!(documented, manual);
}

#[tokio::test]
async fn a_mistyped_address_is_a_page_for_a_browser_but_not_within_the_api() {
    let server = Server::start().await;
    let me = server.visitor();
    let ask = |path| Answer::to(me.request(Method::GET, path).header("accept", "text/html"));
    let page = ask("//tournament").await;
    assert_eq!(page.status, 404);
    assert!(page.text.contains("/assets/main.js"));
    ask("/tournament").await.refused(404, "not_found");
}
