//! The schemas of the OpenAPI document say what the server really sends and takes.

use std::collections::BTreeSet;

use kingsboard::rules::{Ending, Rules, Variant};

use super::*;
use crate::support::{Document, keys};

/// The words that serde lists when it refuses another.
fn expected_words(refusal: &str) -> BTreeSet<&str> {
    let (_, list) = refusal.split_once("expected one of").expect(refusal);
    list.split('`').skip(1).step_by(2).collect()
}

/// Everything that passes over a player's socket.
struct Transcript {
    socket: Socket,
    sent: Vec<Value>,
    heard: Vec<Value>,
}

impl Transcript {
    async fn hear(&mut self, kind: &str) -> Value {
        loop {
            let message = self.socket.receive().await.unwrap();
            self.heard.push(message.clone());
            if message["type"] == kind {
                return message;
            }
        }
    }

    async fn say(&mut self, message: Value, answer: &str) -> Value {
        self.sent.push(message.clone());
        self.socket.send(message).await;
        self.hear(answer).await
    }
}

#[tokio::test]
async fn every_kind_of_socket_message_fits_its_schema_in_both_directions() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let settings = with(timed(json!({"initial_s": 3600})), json!({"first": "host"}));
    let id = host.host(settings).await;
    let mut talk = Transcript {
        socket: Socket::connect(&server.address, &id).await,
        sent: Vec::new(),
        heard: Vec::new(),
    };
    let hello = json!({"type": "hello", "token": host.token, "watch_host": true});
    talk.say(hello, "host").await;
    guest.join(&id).await.expect(200);
    talk.hear("presence").await;
    talk.say(action("ping"), "pong").await;
    talk.say(json!({"type": "say", "text": "Hello"}), "said")
        .await;
    let refusal = talk.say(moving("d1-d5/r@a1", 0), "error").await;
    assert!(refusal["reason"].is_string(), "{refusal}");
    let first = with(moving(OPENING[0], 0), json!({"ref": "first"}));
    talk.say(first, "ack").await;
    guest.act(&id, moving(OPENING[1], 1)).await.expect(200);
    for too_soon_or_late in [
        action("claim"),
        action("abort"),
        about("decline", "draw"),
        about("withdraw", "draw"),
    ] {
        assert_ne!(
            talk.say(too_soon_or_late, "error").await["code"],
            "bad_request"
        );
    }
    talk.say(about("offer", "takeback"), "offers").await;
    talk.say(action("resign"), "ended").await;
    guest.act(&id, about("offer", "rematch")).await.expect(200);
    talk.say(about("accept", "rematch"), "rematch").await;

    let document = Document::of(&server).await;
    document.assert_describes("ServerMessage", &talk.heard);
    document.assert_describes("ClientMessage", &talk.sent);
    let refusal = host.act(&id, action("?")).await.refused(400, "bad_request");
    let described = &document.schema("ClientMessage")["discriminator"]["mapping"];
    assert_eq!(expected_words(&refusal), keys(described));
    talk.sent
        .retain(|m| !["hello", "ping", "say"].contains(&text(&m["type"])));
    document.assert_describes("Action", &talk.sent);
}

#[tokio::test]
async fn the_schema_of_each_games_options_allows_exactly_what_the_rules_do() {
    let server = Server::start().await;
    let document = Document::of(&server).await;
    let mut values: Vec<Value> = (-1..=20).flat_map(|n| [json!(n), json!([n])]).collect();
    values.extend([json!(null), json!(true), json!(5.5), json!([]), json!({})]);
    let words = "three surround draw white_loses ignore white black other";
    values.extend(words.split(' ').map(Value::from));
    let defaults = Variant::ALL.iter().map(|&v| Rules::from(v).options());
    let every_name = defaults.fold(json!({"unknown": 0}), with);

    let (in_any_request, in_any_answer) = (
        document.checker("OptionsRequest"),
        document.checker("Options"),
    );
    for &variant in Variant::ALL {
        let name = format!("{}Options", variant.name());
        let (schema, defaults) = (document.schema(&name), Rules::from(variant).options());
        assert_eq!(schema["default"], defaults);
        assert_eq!(keys(&schema["properties"]), keys(&defaults));
        let in_answer = document.checker(&name);
        let in_request = document.checker(&format!("{name}Request"));
        for option in keys(&every_name) {
            for value in &values {
                let asked = json!({option: value});
                let rules = Rules::new(variant, &asked);
                assert_eq!(
                    in_request(&asked).is_ok(),
                    rules.is_ok(),
                    "{variant} {asked}"
                );
                if let Ok(rules) = rules {
                    in_any_request(&asked).unwrap();
                    in_answer(&rules.options()).unwrap();
                    in_any_answer(&rules.options()).unwrap();
                }
            }
        }
    }
}

#[tokio::test]
async fn fields_with_a_few_words_are_enums() {
    let server = Server::start().await;
    let document = Document::of(&server).await;
    let words = |name| -> BTreeSet<_> {
        let words = document.schema(name)["enum"].as_array().unwrap();
        words.iter().map(text).collect()
    };
    assert_eq!(words("RoomStatus"), ["waiting", "started", "closed"].into());
    assert_eq!(words("GameStatus"), ["playing", "finished"].into());
    assert_eq!(words("FirstChoice"), ["lot", "host", "guest"].into());
    assert_eq!(words("VerdictName"), ["mistake", "blunder"].into());
    let refusal = serde_json::from_str::<Ending>("\"?\"")
        .unwrap_err()
        .to_string();
    let mut reasons = expected_words(&refusal);
    reasons.extend([
        "resigned",
        "timeout",
        "abandoned",
        "agreed",
        "aborted",
        "recorded",
    ]);
    assert_eq!(words("ReasonName"), reasons);

    let table = Table::new(&server, with(encircle(), json!({"start": ALMOST_WON}))).await;
    let game = table.first.act(&table.id, moving(WINNING_MOVE, 0)).await;
    let room = table.first.get(&format!("/rooms/{}", table.id)).await;
    let review = table
        .first
        .get(&format!("/games/{}/review", table.id))
        .await;
    for (name, answer, field) in [
        ("Game", &game, "/status"),
        ("Game", &game, "/outcome/reason"),
        ("Game", &game, "/options/size"),
        ("Room", &room, "/status"),
        ("Room", &room, "/first"),
        ("Review", &review, "/items/0/verdict"),
    ] {
        let (check, mut body) = (document.checker(name), answer.expect(200));
        check(&body).unwrap();
        *body.pointer_mut(field).unwrap() = json!("other");
        assert!(check(&body).is_err(), "{name}{field}");
    }
}
