//! A clock counts only its player's own time, also when they are at another node than the game.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;
use tokio::time::sleep;

use super::rig::{Rig, sit};
use crate::faults::own_time::{self, SLOW_POSTGRES};
use crate::faults::refused_writes::{self, accept_rows, refuse_rows};
use crate::support::{Table, eventually};

async fn table_with_seconds(rig: &Rig, initial_s: u32) -> Table {
    let settings = json!({"time_control": {"initial_s": initial_s}, "visibility": "private"});
    let table = rig.table(settings).await;
    table.play(2).await;
    table
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_round_trip_to_another_node_is_given_back_and_the_flag_waits_for_it() {
    let rig = Rig::start().await;
    own_time::half_a_second_at_most_is_given_back(&table_with_seconds(&rig, 600).await).await;
    own_time::the_flag_waits_half_a_second(&table_with_seconds(&rig, 6).await).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_move_that_the_owner_cannot_store_does_not_lose_on_time() {
    let rig = Rig::start().await;
    let database = rig.postgres.database();
    let (mut sql, mut other) = (database.connect().await, database.connect().await);
    let table = table_with_seconds(&rig, 6).await;
    let (begin, end) = (
        refuse_rows(&mut sql, "TRUE", "53100"),
        accept_rows(&mut other),
    );
    refused_writes::a_refused_move_does_not_lose_on_time(&table, begin, end).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn with_slow_commits_three_nodes_keep_their_leases_and_play_on() {
    let rig = Rig::start().await;
    let slow_down = async {
        rig.postgres
            .database()
            .connect()
            .await
            .run(SLOW_POSTGRES)
            .await
    };
    let table = table_with_seconds(&rig, 600).await;
    own_time::instant_replies_are_answered_and_cost_nothing(&table, slow_down).await;
    for node in &rig.nodes {
        assert!(!node.log().contains("can't write"), "{}", node.log());
    }
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn after_a_failover_the_clock_stands_for_a_mover_who_has_yet_to_return() {
    let mut rig = Rig::start().await;
    let table = table_with_seconds(&rig, 5).await;
    let owner = rig.owner(&table.id).await;
    rig.nodes[0].stop_with(Signal::KILL).await;
    rig.until_moved(&table.id, owner).await;
    sleep(Duration::from_secs(6)).await;
    assert_eq!(table.play(1).await["ply"], 3);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_game_on_which_two_owners_died_does_not_reach_the_third() {
    let mut rig = Rig::start().await;
    let (deadly, other) = (
        table_with_seconds(&rig, 600).await,
        table_with_seconds(&rig, 600).await,
    );
    // As its row would stand after two nodes in turn had died while opening it.
    let mut sql = rig.postgres.database().connect().await;
    sql.run(&format!(
        "UPDATE games SET open_attempts = 2 WHERE id = '{}'",
        deadly.id
    ))
    .await;
    let owner = rig.owner(&other.id).await;
    rig.nodes[0].stop_with(Signal::KILL).await;
    rig.until_moved(&other.id, owner).await;

    let resign = deadly
        .first
        .act(&deadly.id, json!({"type": "resign"}))
        .await;
    resign.refused(500, "internal");
    assert_eq!(rig.owner(&deadly.id).await, None);
    assert!(rig.nodes[1].log().contains("set aside"));
    other.play(1).await;

    sql.run("UPDATE games SET orphaned_at = orphaned_at - 60000, wake_at = 0 WHERE owner IS NULL")
        .await;
    eventually("it gets another try", async || {
        rig.owner(&deadly.id).await.is_some()
    })
    .await;
    deadly.play(1).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_forwarded_move_does_not_pay_for_its_wait_at_the_owner() {
    let rig = Rig::start().await;
    own_time::a_queued_move_beats_the_flag(
        &table_with_seconds(&rig, 6).await,
        &rig.postgres.database(),
    )
    .await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_mover_whose_own_node_dies_does_not_lose_on_time() {
    let mut rig = Rig::start().await;
    let table = table_with_seconds(&rig, 4).await;
    let [_first, mut second] = sit(&table).await;
    second
        .until(|m| m["white"] == true && m["black"] == true)
        .await;
    // The flag is then due before the owner takes the node for gone.
    sleep(Duration::from_secs(1)).await;
    rig.nodes[1].stop_with(Signal::KILL).await;
    sleep(Duration::from_secs(7)).await;
    assert_eq!(table.at(&rig.nodes[2]).play(1).await["ply"], 3);
}
