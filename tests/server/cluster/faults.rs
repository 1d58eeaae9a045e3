//! Each fault under load, followed by the checker.

use std::time::Duration;

use futures_util::future::join_all;
use rustix::process::Signal;
use serde_json::json;
use tokio::time::{Instant, sleep};

use super::load::{Load, dearest_move};
use super::rig::{FAILOVER, Line, Rig};
use crate::support::eventually;

/// Less than a lease less a heartbeat, which is what any failover would cost if it were charged.
const UNCHARGED_MS: u64 = 4000;

const OUTAGE: Duration = Duration::from_secs(4);

/// The time that clocks count.
async fn uptime(rig: &Rig) -> Duration {
    let tick = sqlx::query_scalar::<_, i64>("SELECT tick FROM uptime");
    let tick = tick.fetch_one(&mut rig.sql().await).await.unwrap();
    Duration::from_millis(tick.try_into().unwrap())
}

async fn assert_no_clock_was_charged(rig: &Rig, ids: &[String]) {
    for id in ids {
        let game = rig.nodes[1].visitor().game(id).await;
        assert!(dearest_move(&game) < UNCHARGED_MS, "{}", game["moves"]);
    }
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn the_games_of_a_killed_node_go_on_within_ten_seconds() {
    let mut rig = Rig::start().await;
    let load = Load::on(&rig).await;
    let killed = Instant::now();
    rig.nodes[0].stop_with(Signal::KILL).await;
    load.goes_on().await;
    println!(
        "every game had three more moves after {:?}",
        killed.elapsed()
    );
    assert!(killed.elapsed() < FAILOVER);
    assert_no_clock_was_charged(&rig, &load.ids).await;
    load.check(&rig).await.assert_sockets_stayed_at(&[1, 2]);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_node_frozen_past_its_lease_forks_nothing_and_its_clients_catch_up() {
    let rig = Rig::start().await;
    let load = Load::on(&rig).await;
    let owner = rig.owner(&load.ids[0]).await;
    rig.nodes[0].signal(Signal::STOP);
    load.game_goes_on(0).await;
    assert_ne!(rig.owner(&load.ids[0]).await, owner);
    rig.nodes[0].signal(Signal::CONT);
    load.goes_on().await;
    rig.until_ready(0, true).await;
    assert!(rig.nodes[0].log().contains("lease ran out"));
    load.check(&rig).await.assert_sockets_stayed_at(&[0, 1, 2]);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn play_resumes_by_itself_after_nats_restarts() {
    let mut rig = Rig::start().await;
    let load = Load::on(&rig).await;
    rig.nats.kill().await;
    join_all((0..3).map(|node| rig.until_ready(node, false))).await;
    rig.nats.start().await;
    join_all((0..3).map(|node| rig.until_ready(node, true))).await;
    load.goes_on().await;
    load.check(&rig).await.assert_sockets_stayed_at(&[0, 1, 2]);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn play_resumes_by_itself_after_postgres_restarts_or_crashes() {
    let mut rig = Rig::start().await;
    let load = Load::on(&rig).await;
    rig.postgres.stop().await;
    join_all((0..3).map(|node| rig.until_ready(node, false))).await;
    rig.postgres.start().await;
    load.goes_on().await;

    let (began, before) = (Instant::now(), uptime(&rig).await);
    rig.postgres.crash().await;
    sleep(OUTAGE).await;
    rig.postgres.start().await;
    load.goes_on().await;
    let counted = uptime(&rig).await - before;
    assert!(counted + OUTAGE < began.elapsed() + Duration::from_secs(2));
    load.check(&rig).await.assert_sockets_stayed_at(&[0, 1, 2]);
}

async fn a_node_is_cut_off_from(lines: fn(&Rig) -> &[Line]) {
    let rig = Rig::start().await;
    let load = Load::on(&rig).await;
    let owner = rig.owner(&load.ids[0]).await;
    lines(&rig)[0].proxy.blackhole();
    tokio::join!(
        rig.until_ready(0, false),
        rig.until_moved(&load.ids[0], owner)
    );
    load.goes_on().await;
    let left = async || rig.nodes[0].metric("kingsboard_sockets").await == 0.0;
    eventually("the node has sent its sockets away", left).await;

    lines(&rig)[0].proxy.mend();
    rig.until_ready(0, true).await;
    load.goes_on().await;
    let mut socket = rig.nodes[0].visitor().socket(&load.ids[0]).await;
    socket.until(|message| message["type"] == "moved").await;
    let diaries = load.check(&rig).await;
    assert_eq!(diaries.closes_at(0), [1013]);
    diaries.assert_sockets_stayed_at(&[1, 2]);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_node_cut_off_from_nats_is_not_ready_and_its_games_and_sockets_move() {
    a_node_is_cut_off_from(|rig| &rig.to_nats).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_node_cut_off_from_postgres_is_not_ready_and_its_games_and_sockets_move() {
    a_node_is_cut_off_from(|rig| &rig.to_postgres).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn restarting_the_nodes_in_turn_loses_no_game_and_charges_no_clock() {
    let mut rig = Rig::start().await;
    let load = Load::on(&rig).await;
    for node in 0..3 {
        assert!(rig.nodes[node].stop_with(Signal::TERM).await.success());
        let count = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM nodes");
        let leases = count.fetch_one(&mut rig.sql().await).await.unwrap();
        assert_eq!(leases, 2, "the games must not wait for a lease");
        rig.restart(node).await;
        load.goes_on().await;
    }
    assert_no_clock_was_charged(&rig, &load.ids).await;
    let diaries = load.check(&rig).await;
    for node in 0..3 {
        assert!(diaries.closes_at(node).contains(&1012));
    }
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn actions_at_other_nodes_succeed_through_a_handover() {
    let mut rig = Rig::start().await;
    let load = Load::on(&rig).await;
    let table = rig.table(json!({})).await;
    table.play(2).await;
    let stop = async {
        table.first.game(&table.id).await;
        rig.nodes[0].stop_with(Signal::TERM).await
    };
    let (game, _) = tokio::join!(table.play(20), stop);
    assert_eq!(game["version"], 22);
    load.goes_on().await;
    let diaries = load.check(&rig).await;
    assert_eq!(diaries.refusals_at(1) + diaries.refusals_at(2), 0);
    diaries.assert_sockets_stayed_at(&[1, 2]);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn of_guests_who_race_for_a_seat_from_different_nodes_one_wins() {
    let rig = Rig::start().await;
    let load = Load::on(&rig).await;
    let host = rig.nodes[0].player("Host").await;
    let guests = join_all((0..6).map(|i| rig.nodes[i % 3].player("Guest"))).await;
    for round in 0..12 {
        let host = host.at(&rig.nodes[round % 3]);
        let room = host
            .host(json!({"variant": "brandubh", "first": "host"}))
            .await;
        let answers = join_all(guests.iter().map(|guest| guest.join(&room))).await;
        let (won, lost): (Vec<_>, Vec<_>) = guests
            .iter()
            .zip(answers)
            .partition(|(_, answer)| answer.status == 200);
        assert_eq!(won.len(), 1);
        for (_, answer) in lost {
            answer.refused(409, "room_full");
        }
        let players = host.game(&room).await["players"].to_string();
        assert!(players.contains(&won[0].0.id));
    }
    load.check(&rig).await;
}
