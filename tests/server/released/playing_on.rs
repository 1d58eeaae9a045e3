//! The rooms and games in a release's database can be played on, with the tokens of that time.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::{Recorded, open, releases};
use crate::support::{Client, Server, eventually, legal_move};

/// By id.
struct Players(HashMap<String, Client>);

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn other(side: &Value) -> &'static str {
    if side == "white" { "black" } else { "white" }
}

/// The answers to `GET {prefix}{id}`.
fn each<'a>(recorded: &'a [Recorded], prefix: &str) -> impl Iterator<Item = &'a Value> {
    let is_one = move |old: &&Recorded| old.path.strip_prefix(prefix) == old.body["id"].as_str();
    let found = recorded.iter().filter(|old| old.body["id"].is_string());
    found.filter(is_one).map(|old| &old.body)
}

impl Players {
    fn new(server: &Server, recorded: &[Recorded]) -> Self {
        let known = recorded
            .iter()
            .filter(|r| r.path == "/me" && r.status == 200);
        let entry = |me: &Recorded| (text(&me.body["id"]).to_owned(), me.client(server));
        Self(known.map(entry).collect())
    }

    fn playing(&self, game: &Value, side: &str) -> &Client {
        &self.0[text(&game["players"][side]["id"])]
    }

    /// Accepts the offer that waits, if one does. Gives its kind and the game after it.
    async fn accept(&self, game: &Value) -> Option<(String, Value)> {
        let mut offers = game["offers"].as_object().unwrap().iter();
        let (what, by) = offers.find(|(_, by)| !by.is_null())?;
        let action = json!({"type": "accept", "what": what});
        let answer = self.playing(game, other(by)).act(text(&game["id"]), action);
        Some((what.clone(), answer.await.expect(200)))
    }

    /// Makes a move over a socket, waits for the computer if it plays, and resigns.
    async fn finish(&self, game: &Value) -> Value {
        let (id, mover) = (text(&game["id"]), self.playing(game, text(&game["turn"])));
        let mut socket = mover.socket(id).await;
        assert_eq!(socket.expect("state").await["you"], game["turn"]);
        let chosen = legal_move(game, game, 0);
        let action = json!({"type": "move", "move": chosen, "version": game["version"]});
        socket.send(action).await;
        assert_eq!(socket.expect("moved").await["move"], chosen);

        let (ply, opponent) = (game["ply"].as_u64().unwrap(), other(&game["turn"]));
        if !game["players"][opponent]["computer"].is_null() {
            let replied = async || mover.game(id).await["ply"] == ply + 2;
            eventually("the computer replies", replied).await;
        }
        let ended = mover.act(id, json!({"type": "resign"})).await.expect(200);
        assert_eq!(ended["outcome"]["winner"], opponent);
        assert_eq!(
            ended["moves"][usize::try_from(ply).unwrap()]["move"],
            chosen
        );
        ended
    }
}

#[tokio::test]
async fn rooms_are_joined_offers_accepted_and_games_finished() {
    for release in releases() {
        let (mut server, recorded) = open(&release).await;
        let mut players = Players::new(&server, &recorded);
        let guest = server.player("Newcomer").await;
        players.0.insert(guest.id.clone(), guest.clone());

        let (mut running, mut accepted) = (Vec::new(), BTreeSet::new());
        for room in each(&recorded, "/rooms/").filter(|room| room["status"] == "waiting") {
            let game = guest.join(text(&room["code"])).await.expect(200);
            assert_eq!(game["lot"]["commitment"], room["lot"]["commitment"]);
            running.push(game);
        }
        for old in each(&recorded, "/games/") {
            let Some((what, new)) = players.accept(old).await else {
                running.extend((old["status"] == "playing").then(|| old.clone()));
                continue;
            };
            match what.as_str() {
                "draw" => assert_eq!(new["outcome"]["reason"], "agreed"),
                "takeback" => {
                    assert!(new["ply"].as_u64() < old["ply"].as_u64());
                    running.push(new);
                }
                _ => running.push(guest.game(text(&new["rematch_id"])).await),
            }
            accepted.insert(what);
        }
        assert_eq!(Vec::from_iter(accepted), ["draw", "rematch", "takeback"]);
        let variants: BTreeSet<_> = running.iter().map(|game| text(&game["variant"])).collect();
        assert!(variants.len() >= 6, "{variants:?}");

        let mut ended = Vec::new();
        for game in &running {
            ended.push(players.finish(game).await);
        }
        server.restart().await;
        for game in ended {
            assert_eq!(server.visitor().game(text(&game["id"])).await, game);
        }
        let playing = server.visitor().get("/games?status=playing").await;
        assert_eq!(playing.expect(200)["items"], json!([]));
        assert!(!server.log().contains("ERROR"), "{}", server.log());
    }
}
