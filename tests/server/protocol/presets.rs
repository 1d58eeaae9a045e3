//! Setups by name.

use super::*;

async fn variants(client: &Client) -> Vec<Value> {
    let mut list = client.get("/variants").await.expect(200);
    serde_json::from_value(list["items"].take()).unwrap()
}

fn presets(variant: &Value) -> &[Value] {
    variant["presets"].as_array().unwrap()
}

/// The fields that a room or a game with this preset of Koningsbord has.
async fn setup_of(client: &Client, id: &str) -> Value {
    let all = variants(client).await;
    let koningsbord = all.iter().find(|it| it["id"] == "koningsbord").unwrap();
    let preset = presets(koningsbord).iter().find(|it| it["id"] == id);
    let preset = preset.unwrap();
    json!({"preset": id, "options": preset["options"], "start": preset["start"]})
}

fn koningsbord(fields: Value) -> Value {
    with(json!({"variant": "koningsbord"}), fields)
}

#[tokio::test]
async fn every_variant_has_its_defaults_as_classic_and_koningsbord_recommends_an_even_fight() {
    let server = Server::start().await;
    for variant in variants(&server.visitor()).await {
        let (classic, others) = presets(&variant).split_last().unwrap();
        assert_has(
            classic,
            json!({"id": "classic", "options": variant["options"], "start": variant["start"]}),
        );
        if variant["id"] != "koningsbord" {
            assert!(others.is_empty(), "{variant}");
            continue;
        }
        let [even, children] = others else {
            panic!("{variant}")
        };
        assert_has(even, json!({"id": "even", "options": variant["options"]}));
        let no_lines = with(variant["options"].clone(), json!({"lines": []}));
        assert_has(children, json!({"id": "children", "options": no_lines}));
        for preset in others {
            let score = preset["white_score"].as_f64().unwrap();
            assert!((0.4..=0.6).contains(&score), "{preset}");
        }
    }
}

#[tokio::test]
async fn a_preset_stands_for_its_options_and_start_in_every_request() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    for variant in variants(&me).await {
        for preset in presets(&variant) {
            let by_name = json!({"variant": variant["id"], "preset": preset["id"]});
            let in_full = json!({
                "variant": variant["id"], "options": preset["options"], "start": preset["start"],
            });
            let both = with(by_name.clone(), in_full.clone());
            for request in [by_name, in_full] {
                let room = me.post("/rooms", request.clone()).await.expect(201);
                assert_has(&room, both.clone());
                let path = format!("/rooms/{}", text(&room["id"]));
                me.delete(&path).await.expect(204);
                let legal = with(request.clone(), json!({"legal": true}));
                let board = me.post("/replay", legal).await.expect(200);
                assert_eq!(board["position"], preset["start"]);
                let advice = me.post("/analysis", with(request, json!({"level": 1})));
                let advice = advice.await.expect(200);
                assert!(board["legal"].as_array().unwrap().contains(&advice["move"]));
            }
        }
    }
}

#[tokio::test]
async fn a_room_is_classic_by_default_and_has_no_preset_with_rules_of_its_own() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    let start = setup_of(&me, "even").await["start"].take();
    let childrens = setup_of(&me, "children").await["start"].take();
    for (asked, preset) in [
        (json!({}), json!("classic")),
        (json!({"preset": null}), json!("classic")),
        (json!({"options": {"lines": [8, 3]}}), json!("classic")),
        (
            json!({"preset": "even", "options": null, "start": null}),
            json!("even"),
        ),
        (
            json!({"options": {"lines": []}, "start": childrens}),
            json!("children"),
        ),
        (json!({"options": {"lines": []}}), json!(null)),
        (
            json!({"options": {"cross_throne": true}, "start": start}),
            json!(null),
        ),
        (
            json!({"start": text(&start).replace(" b", " w")}),
            json!(null),
        ),
        (json!({"variant": "fetlar", "start": start}), json!(null)),
    ] {
        let room = me.post("/rooms", koningsbord(asked)).await.expect(201);
        assert_has(&room, json!({"preset": preset}));
    }
}

#[tokio::test]
async fn a_preset_is_refused_if_unknown_or_beside_options_or_a_start() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    let start = setup_of(&me, "even").await["start"].take();
    for (asked, why) in [
        (json!({"preset": "even", "options": {}}), "either preset"),
        (json!({"preset": "even", "start": start}), "either preset"),
        (json!({"preset": "fair"}), "even, children, classic"),
        (json!({"preset": ""}), "no preset"),
        (json!({"preset": "x".repeat(9000)}), "x\"…; it has"),
        (json!({"preset": 1}), "preset"),
        (
            json!({"variant": "tablut", "preset": "even"}),
            "Tablut has no preset \"even\"",
        ),
    ] {
        for path in ["/rooms", "/replay", "/analysis"] {
            let answer = me.post(path, koningsbord(asked.clone())).await;
            assert_mentions(&answer.refused(400, "bad_request"), why);
        }
    }
}

#[tokio::test]
async fn a_game_has_its_preset_in_lists_on_the_socket_and_in_its_rematch() {
    let server = forgetful_server().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let setup = setup_of(&host, "children").await;
    let first_of = async |path| host.get(path).await.expect(200)["items"][0].take();
    let id = host.host(koningsbord(json!({"preset": "children"}))).await;
    assert_has(&first_of("/rooms").await, setup.clone());
    assert_has(&guest.join(&id).await.expect(200), setup.clone());
    assert_has(&first_of("/games?status=playing").await, setup.clone());
    let state = host.socket(&id).await.expect("state").await;
    assert_has(&state["game"], setup.clone());

    host.act(&id, action("resign")).await.expect(200);
    assert_has(&first_of("/games?status=finished").await, setup.clone());
    host.act(&id, about("offer", "rematch")).await.expect(200);
    let over = guest.act(&id, about("accept", "rematch")).await.expect(200);
    assert_has(&host.game(text(&over["rematch_id"])).await, setup);
}

#[tokio::test]
async fn a_game_with_a_preset_comes_back_from_each_of_its_exports() {
    let server = Server::start().await;
    for preset in ["even", "children"] {
        let table = Table::new(&server, koningsbord(json!({"preset": preset}))).await;
        let (me, id) = (&table.first, &table.id);
        table.play(6).await;
        let game = me.act(id, action("resign")).await.expect(200);
        assert_eq!(game["exports"], json!(["pgn"]));
        let mut records = Vec::new();
        for path in [
            &format!("/games/{id}/export"),
            "/me/games/export?format=pgn",
            "/me/games/export?format=ndjson",
        ] {
            records.push(me.get(path).await.text);
        }
        for record in records {
            let copy = send_body(me, Method::POST, "/games/import", record).await;
            let copy = copy.expect(201);
            assert_has(&copy, setup_of(me, preset).await);
            assert_has(
                &copy,
                json!({"ply": 6, "position": game["position"], "result": "white"}),
            );
        }
    }
}

#[tokio::test]
async fn the_computer_plays_either_side_of_a_preset() {
    let server = Server::start().await;
    let me = server.player("Me").await;
    for (preset, first, mine) in [("even", "guest", 1), ("children", "host", 0)] {
        let asked = json!({"preset": preset, "computer": 1, "first": first});
        let id = me.host(koningsbord(asked)).await;
        let game = game_when(&me, &id, |game| game["ply"] == mine).await;
        let reply = moving(&legal_move(&game, &game, 0), mine);
        me.act(&id, reply).await.expect(200);
        let game = game_when(&me, &id, |game| game["ply"] == mine + 2).await;
        assert_has(&game, setup_of(&me, preset).await);
    }
}
