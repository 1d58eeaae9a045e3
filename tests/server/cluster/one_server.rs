//! Whichever node is asked, the answer is that of one server.

use serde_json::{Value, json};

use super::rig::{Rig, sit, until_version};
use crate::support::{Socket, Table};

async fn until_present(socket: &mut Socket, players: usize, spectators: u64) {
    let counts = |m: &Value| {
        let here = ["white", "black"]
            .iter()
            .filter(|&&side| m[side] == true)
            .count();
        m["type"] == "presence" && here == players && m["spectators"] == spectators
    };
    socket.until(counts).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn lists_presence_and_rematches_are_the_same_at_every_node() {
    let rig = Rig::start().await;
    let (host, guest) = (
        rig.nodes[0].player("Host").await,
        rig.nodes[2].player("Guest").await,
    );
    let id = host
        .host(json!({"variant": "tablut", "first": "host"}))
        .await;
    let table = Table {
        id,
        first: host.at(&rig.nodes[1]),
        second: guest,
    };
    let mut first = table.first.socket(&table.id).await;
    let code = first.expect("waiting").await["room"]["code"].clone();
    for node in &rig.nodes {
        let rooms = node.visitor().get("/rooms").await.expect(200);
        assert_eq!(rooms["items"][0]["id"], table.id);
    }
    table.second.join(code.as_str().unwrap()).await.expect(200);
    first.expect("state").await;
    let mut second = table.second.socket(&table.id).await;
    let game = table.play(3).await;
    let mut spectators = Vec::new();
    for node in &rig.nodes {
        let visitor = node.visitor();
        assert_eq!(visitor.get("/rooms").await.expect(200)["items"], json!([]));
        let games = visitor.get("/games?status=playing").await.expect(200);
        assert_eq!(games["items"][0]["position"], game["position"]);
        spectators.extend([
            visitor.socket(&table.id).await,
            visitor.socket(&table.id).await,
        ]);
    }
    for socket in spectators.iter_mut().chain([&mut first, &mut second]) {
        until_present(socket, 2, 6).await;
    }
    spectators.truncate(1);
    drop(second);
    until_present(&mut first, 1, 1).await;
    until_present(&mut spectators[0], 1, 1).await;

    let offer = json!({"type": "offer", "what": "rematch"});
    table
        .second
        .act(&table.id, json!({"type": "resign"}))
        .await
        .expect(200);
    table.second.act(&table.id, offer.clone()).await.expect(200);
    first
        .until(|m| m["type"] == "offers" && m["rematch"].is_string())
        .await;
    first.send(offer).await;
    let rematch = first.until(|message| message["type"] == "rematch").await;
    let id = rematch["id"].as_str().unwrap().to_owned();
    spectators[0].until(|message| *message == rematch).await;
    let rematch = Table {
        id,
        first: table.second,
        second: table.first,
    };
    let [_, mut second] = sit(&rematch).await;
    assert_eq!(rematch.play(3).await["rematch_of"], table.id);
    until_version(&mut second, 3).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn signing_out_and_deletion_reach_every_node_even_if_word_of_them_is_lost() {
    let rig = Rig::start().await;
    for is_lost in [false, true] {
        for line in &rig.to_nats {
            line.tap
                .lose(move |payload| is_lost && payload.contains("revoked"));
        }
        let table = rig.table(json!({})).await;
        let [mut first, mut second] = sit(&table).await;
        table.play(2).await;
        let elsewhere = table.at(&rig.nodes[0]);
        elsewhere
            .first
            .delete("/me/tokens/current")
            .await
            .expect(204);
        table.first.get("/me").await.refused(401, "unauthorized");
        assert_eq!(first.close_code().await, 4401);

        let room = elsewhere.second.host(json!({"variant": "brandubh"})).await;
        let mut waiting = rig.nodes[2].visitor().socket(&room).await;
        waiting.expect("waiting").await;
        table
            .second
            .at(&rig.nodes[1])
            .delete("/me")
            .await
            .expect(204);
        assert_eq!(second.close_code().await, 4401);
        assert_eq!(waiting.close_code().await, 4410);
        for node in &rig.nodes {
            let game = node.visitor().game(&table.id).await;
            assert_eq!(game["outcome"]["reason"], "resigned");
            assert!(!game["players"].to_string().contains("Second"));
        }
        assert_eq!(rig.to_nats[1].tap.lost() > 0, is_lost);
    }
}
