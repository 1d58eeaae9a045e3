//! Messages that are lost, and messages that come too late.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use serde_json::json;

use super::load::Load;
use super::rig::{Rig, sit, until_version};
use crate::support::{eventually, legal_move};

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn play_goes_on_while_nats_loses_one_message_in_seven() {
    let rig = Rig::start().await;
    let load = Load::on(&rig).await;
    for line in &rig.to_nats {
        let mut count = 0_u32;
        // A node whose probes are lost leaves the cluster, which other tests show.
        line.tap.lose(move |payload| {
            let is_about_a_game = payload.contains(r#""game""#) || payload.contains(r#""Ok""#);
            count += u32::from(is_about_a_game);
            is_about_a_game && count.is_multiple_of(7)
        });
    }
    load.goes_on().await;
    let enough = async || rig.to_nats.iter().all(|line| line.tap.lost() >= 15);
    eventually("every node has missed many messages", enough).await;
    load.check(&rig).await.assert_sockets_stayed_at(&[0, 1, 2]);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_lost_last_update_still_arrives_and_a_lost_answer_is_not_reported_as_done() {
    let rig = Rig::start().await;
    let table = rig.table(json!({})).await;
    let [_first, mut second] = sit(&table).await;
    second
        .until(|m| m["white"] == true && m["black"] == true)
        .await;
    rig.to_nats[2]
        .tap
        .lose(|payload| payload.contains(r#""decided""#));
    let game = table.play(1).await;
    until_version(&mut second, 1).await;
    eventually("the update was lost", async || {
        rig.to_nats[2].tap.lost() == 1
    })
    .await;

    let action = json!({"type": "move", "move": legal_move(&game, &game, 1), "version": 1});
    let unanswered = table.second.act(&table.id, action.clone()).await;
    unanswered.refused(503, "unavailable");
    until_version(&mut second, 2).await;
    let again = table.second.act(&table.id, action).await.expect(200);
    assert_eq!(again["moves"].as_array().unwrap().len(), 2);

    table
        .first
        .act(&table.id, json!({"type": "resign"}))
        .await
        .expect(200);
    let ended = second.until(|message| message["type"] == "ended").await;
    assert_eq!(ended["outcome"]["reason"], "resigned");
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn an_idle_game_costs_no_messages_of_its_own() {
    let rig = Rig::start().await;
    let table = rig.table(json!({})).await;
    let [_first, mut second] = sit(&table).await;
    let [pulses, of_the_game] = [(); 2].map(|()| Arc::new(AtomicU32::new(0)));
    let (counted, id) = (
        [Arc::clone(&pulses), Arc::clone(&of_the_game)],
        table.id.clone(),
    );
    rig.to_nats[2].tap.lose(move |payload| {
        counted[0].fetch_add(payload.contains("pulse").into(), Relaxed);
        counted[1].fetch_add(payload.contains(&id).into(), Relaxed);
        false
    });
    // A stall of the machine raises a doubt, so this waits for one quiet stretch.
    let is_quiet = async || {
        let (from, before) = (pulses.load(Relaxed), of_the_game.load(Relaxed));
        eventually("six more pulses", async || pulses.load(Relaxed) >= from + 6).await;
        of_the_game.load(Relaxed) == before
    };
    eventually("nothing is said of the game", is_quiet).await;
    table.play(1).await;
    until_version(&mut second, 1).await;
    assert!(of_the_game.load(Relaxed) > 0);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_game_is_let_go_though_the_word_that_its_mirrors_have_ended_is_lost() {
    let rig = Rig::start().await;
    let table = rig.table(json!({})).await;
    for line in &rig.to_nats {
        line.tap.lose(|payload| payload.contains("mirror_ended"));
    }
    drop(sit(&table).await);
    eventually("the game has no owner", async || {
        rig.owner(&table.id).await.is_none()
    })
    .await;
    assert!(rig.to_nats.iter().any(|line| line.tap.lost() > 0));
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn an_action_that_reaches_the_owner_long_after_it_was_refused_is_not_carried_out() {
    let rig = Rig::start().await;
    let table = rig.table(json!({})).await;
    let _sockets = sit(&table).await;
    table.play(2).await;
    // As a network would: the request goes into the line, and comes out when the line is mended.
    rig.to_nats[1].proxy.blackhole();
    let resigned = table.first.act(&table.id, json!({"type": "resign"})).await;
    resigned.refused(503, "unavailable");
    let noticed = async || rig.nodes[1].log().contains("closes its sockets");
    eventually("the node knows that it is cut off", noticed).await;
    rig.to_nats[1].proxy.mend();
    rig.until_ready(1, true).await;
    assert_eq!(table.play(2).await["version"], 4);
}

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn writes_that_reach_postgres_after_their_games_have_moved_fork_nothing() {
    let rig = Rig::start().await;
    let load = Load::on(&rig).await;
    let owner = rig.owner(&load.ids[0]).await;
    rig.to_postgres[0].tap.delay_next_move();
    rig.until_moved(&load.ids[0], owner).await;
    load.goes_on().await;
    rig.to_postgres[0].tap.release().await;
    load.check(&rig).await;
}

/// With no clock the new owner writes nothing, so the log's key can't stop the write: only the epoch.
#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn the_epoch_refuses_an_old_owners_write_even_where_the_log_has_room_for_it() {
    let rig = Rig::start().await;
    let table = rig.table(json!({})).await;
    let _sockets = sit(&table).await;
    let game = table.play(2).await;
    let owner = rig.owner(&table.id).await;
    rig.to_postgres[0].tap.delay_next_move();
    let action = json!({"type": "move", "move": legal_move(&game, &game, 77), "version": 2});
    table
        .first
        .act(&table.id, action)
        .await
        .refused(503, "unavailable");
    rig.until_moved(&table.id, owner).await;
    rig.to_postgres[0].tap.release().await;
    assert_eq!(table.first.game(&table.id).await["version"], 2);
    assert_eq!(table.play(2).await["version"], 4);
}
