//! Whichever node is asked, the answer is that of one server.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::rig::{Rig, sit, until_version};
use crate::support::{Server, Socket, Sql, Table};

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
async fn nodes_that_review_a_game_at_once_agree_and_any_judges_an_attempt() {
    let rig = Rig::start().await;
    let settings = json!({"variant": "encircle", "start": "k6/rg5/7/7/7/byp4/1Kr4 w"});
    let table = Table::new(&rig.nodes[0], settings).await;
    for (player, play) in [(&table.first, "b1-a1/r@g4"), (&table.second, "a7-b7/r@b1")] {
        let action = json!({"type": "move", "move": play});
        player.act(&table.id, action).await.expect(200);
    }
    let path = format!("/games/{}/review", table.id);
    let [owner, one, other] = [0, 1, 2].map(|node| rig.nodes[node].visitor());
    let (review, same) = tokio::join!(one.get(&path), other.get(&path));
    assert_eq!(review.expect(200)["turning_point"], 1);
    assert_eq!(same.text, review.text);

    let progress = owner.get(&format!("{path}/progress")).await;
    assert_eq!(progress.expect(200), json!({"done": 2, "total": 2}));
    let attempt = json!({"ply": 1, "move": "b1-a1/p@b7"});
    let judged = owner.post(&format!("{path}/attempts"), attempt).await;
    assert_eq!(judged.expect(200)["good"], true);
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

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn puzzles_solved_at_every_node_at_once_all_count_and_go_with_their_player() {
    let rig = Rig::start().await;
    let player = rig.nodes[0].player("Solver").await;
    let page = player.get("/puzzles?variant=encircle&plies=1&limit=6");
    let page = page.await.expect(200);
    let solve = async |(puzzle, node): (&Value, &Server)| {
        let path = format!("/puzzles/{}", puzzle["id"].as_str().unwrap());
        let line = player.get(&format!("{path}/solution")).await.expect(200);
        let answer = player
            .at(node)
            .post(&format!("{path}/attempts"), line)
            .await;
        assert_eq!(answer.expect(200)["status"], "solved");
    };
    let puzzles = page["items"].as_array().unwrap().iter();
    join_all(puzzles.zip(rig.nodes.iter().cycle()).map(solve)).await;

    let progress = player.get("/me/puzzles").await.expect(200);
    assert_eq!(progress["variants"][0]["solved"], 6);
    for node in &rig.nodes {
        let there = player.at(node).get("/me/puzzles").await.expect(200);
        assert_eq!(there, progress);
    }
    let numbers = "SELECT COUNT(DISTINCT number) FROM puzzle_results";
    let mut sql = Sql::Postgres(rig.sql().await);
    assert_eq!(sql.number(numbers).await, 6);
    player.at(&rig.nodes[2]).delete("/me").await.expect(204);
    assert_eq!(sql.number(numbers).await, 0);
}
