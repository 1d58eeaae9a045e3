//! Seeks, ratings and tournaments, which every node works on at once.

use std::collections::HashSet;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use super::rig::Rig;
use crate::contests::tournament::Tournament;
use crate::contests::{counted, live, paired, rated, ratings_of, seek};
use crate::support::{Client, Table, eventually, text};

/// Guests, spread over the nodes.
async fn crowd(rig: &Rig, count: usize, bot: bool) -> Vec<Client> {
    let mut players = Vec::new();
    for visitor in rig
        .nodes
        .iter()
        .map(|node| node.visitor())
        .cycle()
        .take(count)
    {
        let made = visitor
            .post("/players", json!({"name": "One of many", "bot": bot}))
            .await;
        players.push(visitor.signed_in(&made.expect(201)));
    }
    players
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn two_hundred_seeks_at_three_nodes_give_a_hundred_games_with_nobody_twice() {
    let rig = Rig::start().await;
    let players = crowd(&rig, 200, false).await;
    // With a socket a seek stays open, however slow the machine is.
    let _sockets = join_all(players.iter().map(Client::inbox)).await;
    let seeks = join_all(players.iter().map(|player| seek(player, live()))).await;
    let mut ids = HashSet::new();
    for (player, seek) in players.iter().zip(&seeks) {
        ids.insert(paired(player, seek).await);
    }
    let games = players[0].all("/games").await;
    let seats = games
        .iter()
        .flat_map(|game| ["white", "black"].map(|side| text(&game["players"][side]["id"])));
    assert_eq!(
        (ids.len(), games.len(), seats.collect::<HashSet<_>>().len()),
        (100, 100, 200)
    );
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn results_at_three_nodes_count_once_though_a_node_is_killed() {
    let mut rig = Rig::start().await;
    let players = rig.nodes[0].accounts(3).await;
    let table = async |n: usize| {
        let [first, second] = [n, n + 1].map(|n| players[n % 3].at(&rig.nodes[n % 3]));
        let table = Table::of(&first, &second, rated()).await;
        table.play(2).await;
        table
    };
    let tables = join_all((0..18).map(table)).await;
    join_all(tables.iter().map(|table| table.second.resign(&table.id))).await;
    rig.nodes[1].kill().await;
    for table in &tables {
        counted(&players[0], &table.id).await;
    }
    for player in &players {
        assert_eq!(ratings_of(player).await[0]["games"], 12);
    }
    let recount = rig.nodes[0].command(&["admin", "recompute-ratings"]).await;
    assert_eq!(
        recount.unwrap(),
        "counted 18 games again, and corrected 0 ratings"
    );
}

/// Tries once to take each running game a step further: two moves, and then a resignation.
async fn play_on(t: &Tournament) {
    let games = t
        .organiser
        .get(&format!(
            "/games?tournament={}&status=playing&limit=100",
            t.id
        ))
        .await
        .json();
    let step = async |game: &serde_json::Value| {
        let mover = &game["players"][text(&game["turn"])]["id"];
        let mover = t.players.iter().find(|player| *mover == player.id).unwrap();
        let action = match game["ply"].as_u64().unwrap() {
            ply @ ..2 => {
                json!({"type": "move", "move": (["d2-c2", "d5-f5"][ply as usize]), "version": game["version"]})
            }
            _ => json!({"type": "resign"}),
        };
        // A game whose node has died gives no answer until another has taken it over.
        let request = mover.request(
            Method::POST,
            &format!("/games/{}/actions", text(&game["id"])),
        );
        drop(request.json(&action).send().await);
    };
    join_all(games["items"].as_array().into_iter().flatten().map(step)).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_swiss_of_64_programs_runs_to_its_end_while_nodes_are_killed() {
    let mut rig = Rig::start().await;
    let (organiser, players) = (
        rig.nodes[0].account("organiser").await,
        crowd(&rig, 64, true).await,
    );
    let mut t = Tournament::of(&organiser, players, json!({"format": "swiss", "rounds": 4})).await;
    t.start().await;
    for round in 1..=4 {
        // In turn in the middle of the games, and as the last of them end and the next round is made.
        for _ in 0..if round % 2 == 0 { 3 } else { 1 } {
            play_on(&t).await;
        }
        rig.restart(round % 3).await;
        for (client, node) in t
            .players
            .iter_mut()
            .chain([&mut t.organiser])
            .zip(rig.nodes.iter().cycle())
        {
            *client = client.at(node);
        }
        let is_past = async || {
            let now = t.organiser.get(&t.path("")).await.json();
            let is_past = now["status"] == "finished" || now["round"].as_u64() > Some(round as u64);
            if !is_past {
                play_on(&t).await;
            }
            is_past
        };
        eventually(&format!("round {round} is over"), is_past).await;
    }
    t.until_has(json!({"status": "finished", "round": 4})).await;
    assert_eq!(t.pairings().await.len(), 4 * 32);
    t.audit(1, 1.0).await;
}
