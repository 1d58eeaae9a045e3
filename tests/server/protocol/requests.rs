//! Bad requests get a problem that names what to change, and store nothing.

use super::*;

#[tokio::test]
async fn a_bad_room_is_refused_by_the_name_of_what_is_wrong() {
    let server = Server::start().await;
    let host = server.player("Host").await;
    let cases = json!([
        [{"visibilty": "private"}, "visibilty"],
        [{"variant": "chess"}, "koningsbord"],
        [{"variant": null}, "variant"],
        [{"variant": 7}, "variant"],
        [{"variant": {"encircle": null}}, "variant"],
        [{"options": {"sise": 5}}, "sise"],
        [{"options": {"size": 10}}, "size"],
        [{"options": []}, "options"],
        [{"start": "7/7 w"}, "rank"],
        [{"start": "ky5/rg5/7/7/7/3K3/7 b"}, "already decided"],
        [{"visibility": "secret"}, "visibility: unknown value"],
        [{"visibility": {"private": null}}, "visibility"],
        [{"first": 1}, "first"],
        [{"computer": 0}, "computer"],
        [{"computer": 6}, "computer"],
        [{"computer": "1"}, "computer"],
        [{"time_control": {}}, "initial_s"],
        [{"time_control": [60, 0]}, "time_control"],
        [{"time_control": {"initial_s": 0}}, "1 to 10800"],
        [{"time_control": {"initial_s": 10_801}}, "1 to 10800"],
        [{"time_control": {"initial_s": 1.5}}, "whole number"],
        [{"time_control": {"initial_s": 1, "increment_s": 181}}, "0 to 180"],
        [{"time_control": {"initial_s": 1, "increment": 1}}, "`increment`"],
        [{"time_control": {"initial_s": 1, "per_move_s": 1}}, "alone"],
        [{"time_control": {"initial_s": 1, "bank_s": 1}}, "bank_s and increment_s"],
        [{"time_control": {"per_move_s": 1, "increment_s": 1}}, "alone"],
        [{"time_control": {"bank_s": 2_592_001}}, "1 to 2592000"],
        [{"time_control": {"bank_s": 1, "increment_s": 259_201}}, "0 to 259200"],
        [{"time_control": {"per_move_s": 1_209_601}}, "1 to 1209600"]
    ]);
    for case in cases.as_array().unwrap() {
        let answer = host.post("/rooms", with(encircle(), case[0].clone())).await;
        assert_mentions(&answer.refused(400, "bad_request"), text(&case[1]));
    }
    assert!(ids(&host.get("/rooms").await.expect(200)).is_empty());
}

#[tokio::test]
async fn a_bad_action_is_refused_alike_over_rest_and_a_socket_that_stays_open() {
    let server = Server::start().await;
    let Table { id, first, .. } = Table::new(&server, encircle()).await;
    let mut socket = seated(&first, &id).await;
    let cases = json!([
        [{}, "`type`"],
        [{"type": "pass"}, "type: unknown value `pass`"],
        [{"type": 5}, "type"],
        [{"type": {"resign": null}}, "type"],
        [{"type": "hello"}, "hello"],
        [{"type": "move"}, "`move`"],
        [{"type": "move", "move": 5}, "move"],
        [{"type": "offer"}, "`what`"],
        [{"type": "offer", "what": {"draw": null}}, "what"],
        [{"type": "resign", "what": "draw"}, "`what`"],
        [{"type": "resign", "token": "x"}, "`token`"],
        [{"type": "resign", "verison": 0}, "`verison`"],
        [{"type": "resign", "version": -1}, "version"]
    ]);
    for case in cases.as_array().unwrap() {
        let answer = first.act(&id, case[0].clone()).await;
        assert_mentions(&answer.refused(400, "bad_request"), text(&case[1]));
        socket
            .send(with(case[0].clone(), json!({"ref": "r"})))
            .await;
        let error = socket.expect("error").await;
        assert_has(&error, json!({"code": "bad_request", "ref": "r"}));
        assert_mentions(text(&error["detail"]), text(&case[1]));
    }
    assert_has(
        &first.game(&id).await,
        json!({"status": "playing", "ply": 0}),
    );
}

#[tokio::test]
async fn every_body_must_be_one_json_object_of_known_fields() {
    let server = Server::start().await;
    let Table { id, second, .. } = Table::new(&server, encircle()).await;
    let (join, act) = (format!("/rooms/{id}/join"), format!("/games/{id}/actions"));
    let attempt = format!("/games/{id}/review/attempts");
    let posts = [
        "/players",
        "/me/tokens",
        "/rooms",
        "/replay",
        "/analysis",
        &join,
        &act,
        &attempt,
    ];
    for (method, path) in posts
        .map(|path| (Method::POST, path))
        .into_iter()
        .chain([(Method::PATCH, "/me")])
    {
        for (body, cause) in [
            (&b"{\"colour\": 1}"[..], "`colour`"),
            (b"{", "JSON"),
            (b"[\"encircle\"]", "object"),
            (b"{\"\xff\": 1}", "JSON"),
        ] {
            let answer = send_body(&second, method.clone(), path, body).await;
            assert_mentions(&answer.refused(400, "bad_request"), cause);
        }
    }
    let answer = second.post(&join, json!({"nonce": "é"})).await;
    assert_mentions(&answer.refused(400, "bad_request"), "nonce");
    let marked = "\u{feff}{\"name\": \"From an editor\"}";
    send_body(&second, Method::POST, "/players", marked)
        .await
        .expect(201);
}

#[tokio::test]
async fn a_bad_query_is_refused_by_name() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    for (path, cause) in [
        ("/games?field=1", "unknown query parameter `field`"),
        ("/games?status=field", "status: unknown value `field`"),
        (
            "/games?limit=1&limit=2",
            "duplicate query parameter `limit`",
        ),
        ("/games?limit=0", "limit"),
        ("/games?limit=101", "limit"),
        ("/games?limit=ten", "limit"),
        ("/games?player=me", "player"),
        ("/games?cursor=%00", "cursor"),
        ("/rooms?variant=chess", "variant"),
        ("/rooms?status=waiting", "`status`"),
        ("/variants?limit=1", "`limit`"),
        ("/me/games/export?format=otg", "format"),
    ] {
        assert_mentions(&me.get(path).await.refused(400, "bad_request"), cause);
    }
}

#[tokio::test]
async fn unknown_routes_wrong_methods_and_large_bodies_are_problems_too() {
    let server = Server::start().await;
    let me = server.visitor();
    for path in [
        "/nothing",
        "//nothing",
        "//assets/nothing.js",
        "//api/docs/nothing",
        "/games/1",
        &format!("/games/{UNKNOWN}"),
    ] {
        me.get(path).await.refused(404, "not_found");
    }
    for (path, allowed) in [
        ("/players", "POST"),
        ("/rooms", "GET"),
        ("/rooms", "POST"),
        ("//healthz", "GET"),
    ] {
        let answer = me.delete(path).await;
        answer.refused(405, "wrong_method");
        assert_mentions(answer.headers["allow"].to_str().unwrap(), allowed);
    }
    assert_mentions(
        &me.get("/rooms/x/ws").await.refused(400, "bad_request"),
        "WebSocket",
    );

    let mut body = encircle().to_string().into_bytes();
    body.resize(256 * 1024, b' ');
    send_body(&me, Method::POST, "/replay", body.clone())
        .await
        .expect(200);
    body.push(b' ');
    send_body(&me, Method::POST, "/replay", body)
        .await
        .refused(413, "too_large");
}
