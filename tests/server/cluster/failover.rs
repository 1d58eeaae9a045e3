//! What a game does by itself, when its node has died.

use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::rig::{Rig, sit, until_version};
use crate::support::eventually;

fn clock_of(initial_s: u32) -> Value {
    json!({"time_control": {"initial_s": initial_s, "increment_s": 0}})
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn flags_fall_and_the_computer_moves_unwatched_and_no_clock_pays_for_a_failover() {
    let mut rig = Rig::start().await;
    let (slow, quick) = (rig.table(clock_of(600)).await, rig.table(clock_of(4)).await);
    let [mut first, _second] = sit(&slow).await;
    let human = rig.nodes[0].player("Human").await;
    let began = Instant::now();
    let seq = slow.play(2).await["seq"].as_u64();
    quick.at(&rig.nodes[0]).play(2).await;
    // The computer is to move, and its move never gets out of the node.
    rig.to_postgres[0].tap.delay_next_move();
    let settings = json!({"variant": "copenhagen", "computer": 1, "first": "guest"});
    let versus = human.host(settings).await;
    rig.nodes[0].stop_with(Signal::KILL).await;
    let reader = rig.nodes[1].visitor();
    assert_eq!(reader.game(&versus).await["ply"], 0);
    assert_eq!(reader.game(&quick.id).await["status"], "playing");

    // The time is given back in a decision of its own, which every socket is shown.
    first
        .until(|message| message["game"]["seq"].as_u64() > seq)
        .await;
    let clock = reader.game(&slow.id).await["clock"].clone();
    let running = format!("{}_ms", clock["running"].as_str().unwrap());
    let charged = 600_000 - u128::from(clock[running].as_u64().unwrap());
    // The lease had at least four of its five seconds left.
    assert!(
        charged + 3900 < began.elapsed().as_millis(),
        "{clock} after {:?}",
        began.elapsed()
    );

    eventually("the computer moves", async || {
        reader.game(&versus).await["ply"] == 1
    })
    .await;
    let fallen = async || reader.game(&quick.id).await["outcome"]["reason"] == "timeout";
    eventually("the flag falls", fallen).await;
    slow.play(1).await;
    until_version(&mut first, 3).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn games_and_clocks_outlast_the_death_of_every_node() {
    let mut rig = Rig::start().await;
    let table = rig.table(clock_of(600)).await;
    let began = Instant::now();
    table.play(2).await;
    for node in &mut rig.nodes {
        node.stop_with(Signal::KILL).await;
    }
    let (owner, up_for) = (rig.owner(&table.id).await, began.elapsed());
    rig.restart(1).await;
    rig.until_moved(&table.id, owner).await;
    let moved = Instant::now();
    let game = table.at(&rig.nodes[1]).play(1).await;
    let charged = 600_000 - u128::from(game["moves"][2]["left_ms"].as_u64().unwrap());
    assert!(
        charged < (up_for + moved.elapsed()).as_millis() + 2000,
        "{charged}"
    );
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn three_nodes_share_out_a_large_dead_nodes_games_without_a_deadlock() {
    let rig = Rig::start().await;
    rig.table(clock_of(600)).await.play(2).await;
    let copies_of_that_game = "
        INSERT INTO nodes (id, tick, generation) VALUES (0, -9000, 99);
        INSERT INTO games (id, code, variant, is_public, host, guest, status, listed_at, owner, epoch)
        SELECT gen_random_uuid(), n, variant, is_public, host, guest, status, listed_at, 0, 1
        FROM games, generate_series(1, 1100) n;
        INSERT INTO log
        SELECT copy.number, seq, wall, tick, replace(events, first.id::text, copy.id::text)
        FROM log JOIN games first ON first.number = game JOIN games copy ON copy.owner = 0";
    let mut sql = rig.sql().await;
    sqlx::raw_sql(copies_of_that_game)
        .execute(&mut sql)
        .await
        .unwrap();
    let mut count = async |query: &'static str| -> i64 {
        sqlx::query_scalar(query).fetch_one(&mut sql).await.unwrap()
    };
    let excused = "SELECT count(DISTINCT game) FROM log WHERE game > 1 AND events LIKE '%excused%'";
    for games in (100..=1100).step_by(100) {
        eventually("more games are taken over", async || {
            count(excused).await >= games
        })
        .await;
    }
    let forgotten = async || count("SELECT count(*) FROM nodes WHERE id = 0").await == 0;
    eventually("the dead node is forgotten", forgotten).await;
    assert_eq!(
        count("SELECT sum(deadlocks)::BIGINT FROM pg_stat_database").await,
        0
    );
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_freeze_that_is_shorter_than_the_lease_is_given_back_too() {
    let rig = Rig::start().await;
    let table = rig.table(clock_of(600)).await.at(&rig.nodes[0]);
    let _sockets = sit(&table).await;
    let (freeze, began) = (std::time::Duration::from_millis(3300), Instant::now());
    table.play(2).await;
    rig.nodes[0].signal(Signal::STOP);
    tokio::time::sleep(freeze).await;
    rig.nodes[0].signal(Signal::CONT);
    rig.until_ready(0, true).await;
    let game = table.play(1).await;
    let charged = 600_000 - u128::from(game["moves"][2]["left_ms"].as_u64().unwrap());
    assert!(
        charged <= (began.elapsed() - freeze).as_millis() + 500,
        "{charged}"
    );
}
