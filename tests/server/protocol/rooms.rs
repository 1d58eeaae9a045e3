//! Opening, finding, joining and cancelling rooms, and the lot.

use futures_util::future::join_all;
use sha2::{Digest, Sha256};

use super::*;

#[tokio::test]
async fn a_room_and_its_game_spell_out_every_default() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let nulls = json!({
        "options": null, "start": null, "time_control": null,
        "visibility": null, "first": null, "computer": null,
    });
    let room = host
        .post("/rooms", with(encircle(), nulls))
        .await
        .expect(201);
    let (id, start) = (text(&room["id"]), "3k3/7/7/7/7/7/3K3 w");
    let settings = json!({
        "id": id, "variant": "encircle", "start": start, "time_control": null,
        "options": {"size": 7, "pawns_per_colour": 6, "escape": false}, "visibility": "public",
    });
    let me = host.get("/me").await.json();
    assert_has(
        &room,
        with(
            settings.clone(),
            json!({"status": "waiting", "first": "lot", "host": me}),
        ),
    );
    assert_eq!(guest.get(&format!("/rooms/{id}")).await.expect(200), room);
    guest
        .get(&format!("/games/{id}"))
        .await
        .refused(404, "not_found");

    let game = send_body(&guest, Method::POST, &format!("/rooms/{id}/join"), "")
        .await
        .expect(200);
    let fresh = json!({
        "status": "playing", "version": 0, "ply": 0, "turn": "white", "position": start,
        "moves": [], "box": {"r": 6, "g": 6, "b": 6, "y": 6, "p": 6}, "outcome": null,
        "clock": null, "offers": {"draw": null, "takeback": null, "rematch": null},
        "imported": false, "rematch_id": null, "rematch_of": null, "finished_at": null,
    });
    assert_has(&game, with(settings, fresh));
    assert_eq!(game["steps"]["d1"].as_array().unwrap().len(), 5);
    assert_eq!(game["lot"]["nonce"], "");
    let times = [&room["created_at"], &game["started_at"]].map(text);
    assert!(
        times
            .iter()
            .all(|at| at.ends_with('Z') && at.parse::<jiff::Timestamp>().is_ok())
    );
    assert_eq!(
        guest.get(&format!("/rooms/{id}")).await.json()["status"],
        "started"
    );
}

#[tokio::test]
async fn whoever_is_first_plays_the_side_that_opens() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    for (settings, side) in [
        (encircle(), "white"),
        (
            json!({"variant": "encircle", "start": "3k3/7/7/7/7/7/3K3 b"}),
            "black",
        ),
        (json!({"variant": "koningsbord"}), "black"),
        (
            json!({"variant": "tablut", "options": {"first_side": "white"}}),
            "white",
        ),
    ] {
        for (first, opener) in [("host", &host), ("guest", &guest)] {
            let id = host
                .host(with(settings.clone(), json!({"first": first})))
                .await;
            let game = guest.join(&id).await.expect(200);
            assert_has(&game, json!({"turn": side, "lot": null}));
            assert_eq!(game["players"][side]["id"], opener.id);
        }
    }
}

#[tokio::test]
async fn the_guest_can_check_the_lot_whose_secret_shows_only_after_the_start() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    for round in 0..16 {
        let variant = ["encircle", "koningsbord"][round % 2];
        let room = host.post("/rooms", json!({"variant": variant})).await;
        let (id, lot) = (&room.json()["id"], &room.json()["lot"]);
        assert_has(lot, json!({"secret": null, "nonce": null}));
        let waiting = guest
            .socket(text(id))
            .await
            .expect("waiting")
            .await
            .to_string();
        let listed = guest.get("/rooms").await.text;

        let (path, nonce) = (
            format!("/rooms/{}/join", text(id)),
            format!("n: \"{round}\""),
        );
        let game = guest.post(&path, json!({"nonce": nonce})).await.expect(200);
        assert_has(
            &game["lot"],
            json!({"commitment": lot["commitment"], "nonce": nonce}),
        );
        let secret = text(&game["lot"]["secret"]);
        assert_eq!(hex::decode(secret).unwrap().len(), 32);
        assert_eq!(lot["commitment"], hex::encode(Sha256::digest(secret)));
        let host_first = Sha256::digest(format!("{secret}:{nonce}"))[0].is_multiple_of(2);
        assert_eq!(
            game["players"][text(&game["turn"])]["id"] == host.id,
            host_first
        );
        assert!(
            [room.text, waiting, listed]
                .iter()
                .all(|before| !before.contains(secret))
        );
        assert_eq!(
            guest
                .post(&path, json!({"nonce": "other"}))
                .await
                .expect(200),
            game
        );
    }
}

#[tokio::test]
async fn a_code_works_wherever_a_room_is_named_however_it_is_typed() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let spoken = async || {
        let room = host
            .post("/rooms", with(encircle(), json!({"visibility": "private"})))
            .await
            .expect(201);
        let code = text(&room["code"]).to_lowercase();
        (
            format!("{}%20-{}", &code[..4], &code[4..]),
            room["id"].clone(),
        )
    };
    let (code, id) = spoken().await;
    assert_eq!(
        guest.get(&format!("/rooms/{code}")).await.expect(200)["id"],
        id
    );
    assert_eq!(
        guest.socket(&code).await.expect("waiting").await["room"]["id"],
        id
    );
    assert_eq!(guest.join(&code).await.expect(200)["id"], id);
    host.delete(&format!("/rooms/{}", spoken().await.0))
        .await
        .expect(204);
    for wrong in ["00000000", "short", "%00", "%FF", UNKNOWN] {
        guest
            .get(&format!("/rooms/{wrong}"))
            .await
            .refused(404, "not_found");
        guest.join(wrong).await.refused(404, "not_found");
        guest
            .delete(&format!("/rooms/{wrong}"))
            .await
            .refused(404, "not_found");
    }
}

#[tokio::test]
async fn twenty_guests_race_for_one_seat_and_one_gets_it() {
    let server = forgetful_server().await;
    let host = server.player("Host").await;
    let guests = join_all((0..20).map(|_| server.player("Guest"))).await;
    let id = host.host(with(encircle(), json!({"first": "host"}))).await;
    let answers = join_all(guests.iter().map(|guest| guest.join(&id))).await;
    let seated = &host.game(&id).await["players"]["black"]["id"];
    assert!(guests.iter().any(|guest| *seated == guest.id));
    for (guest, answer) in guests.iter().zip(answers) {
        if *seated == guest.id {
            answer.expect(200);
        } else {
            answer.refused(409, "room_full");
        }
    }
}

#[tokio::test]
async fn only_the_host_cancels_a_room_and_only_while_it_waits() {
    let server = Server::start().await;
    let Table {
        id,
        first: host,
        second: guest,
    } = Table::new(&server, encircle()).await;
    host.delete(&format!("/rooms/{id}"))
        .await
        .refused(409, "not_allowed");

    let id = host.host(encircle()).await;
    let path = format!("/rooms/{id}");
    let mut socket = host.socket(&id).await;
    socket.expect("waiting").await;
    host.join(&id).await.refused(409, "own_room");
    guest.delete(&path).await.refused(403, "not_the_host");
    host.delete(&path).await.expect(204);
    assert_eq!(socket.close_code().await, 4410);
    assert_eq!(guest.socket(&id).await.receive().await, Err(4410));
    assert_eq!(guest.get(&path).await.expect(200)["status"], "closed");
    guest.join(&id).await.refused(409, "room_closed");
    assert!(ids(&host.get("/rooms").await.expect(200)).is_empty());
}

#[tokio::test]
async fn a_time_control_is_taken_at_the_ends_of_its_ranges() {
    let server = Server::start().await;
    let host = server.player("Host").await;
    for control in [
        json!({"initial_s": 1, "increment_s": 0}),
        json!({"initial_s": 10_800, "increment_s": 180}),
        json!({"bank_s": 1, "increment_s": 0}),
        json!({"bank_s": 2_592_000, "increment_s": 259_200}),
        json!({"per_move_s": 1}),
        json!({"per_move_s": 1_209_600}),
    ] {
        let room = host
            .post("/rooms", timed(control.clone()))
            .await
            .expect(201);
        assert_eq!(room["time_control"], control);
    }
    let room = host
        .post("/rooms", timed(json!({"initial_s": 9, "per_move_s": null})))
        .await;
    assert_eq!(
        room.expect(201)["time_control"],
        json!({"initial_s": 9, "increment_s": 0})
    );
}

#[tokio::test]
async fn the_qr_code_holds_the_rooms_link_at_the_given_origin() {
    let server = Server::start().await;
    let host = server.player("Host").await;
    let room = host.post("/rooms", encircle()).await.expect(201);
    let path = format!("/rooms/{}/qr", text(&room["id"]));
    let image = host
        .get(&format!("{path}?origin=https://example.org:8443/"))
        .await;
    assert_eq!(image.headers["content-type"], "image/svg+xml");
    let code = qrcode::QrCode::new(format!(
        "https://example.org:8443/r/{}",
        text(&room["code"])
    ));
    assert_eq!(
        image.text,
        code.unwrap()
            .render::<qrcode::render::svg::Color<'_>>()
            .build()
    );
    for query in [
        "",
        "?origin=",
        "?origin=example.org",
        "?origin=javascript://x",
        "?origin=http://x/y",
    ] {
        assert_mentions(
            &host
                .get(&format!("{path}{query}"))
                .await
                .refused(400, "bad_request"),
            "origin",
        );
    }
}
