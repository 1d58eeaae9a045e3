//! `kill -9`.

use rustix::process::Signal;
use serde_json::json;

use super::crowd::Crowd;
use super::downtime::Bystanders;
use super::timed_table;
use crate::support::{Server, Table, eventually};

#[tokio::test]
async fn kills_in_the_middle_of_many_games_lose_no_move_that_anyone_saw() {
    let mut server = Server::start().await;
    let mut crowd = Crowd::gather(&server, 24).await;
    for _ in 0..4 {
        let killing = async {
            crowd.advances(4).await;
            server.signal(Signal::KILL);
        };
        crowd.play_until(killing).await;
        server.restart().await;
        crowd.go_to(&server);
        crowd.check(&crowd.seen()).await;
    }
    crowd.play_one_more().await;
}

#[tokio::test]
async fn the_time_after_a_kill_is_charged_to_nobody() {
    let mut server = Server::with(Bystanders::FLAGS).await;
    let bystanders = Bystanders::seat(&server).await;
    server.stop_with(Signal::KILL).await;
    let downtime = bystanders.wait_out().await;
    server.restart().await;
    downtime.was_charged_to_nobody(&server).await;
}

#[tokio::test]
async fn an_offer_can_be_accepted_after_a_kill() {
    let mut server = Server::start().await;
    let table = timed_table(&server).await;
    let draw = |verb| json!({"type": verb, "what": "draw"});
    table.first.act(&table.id, draw("offer")).await.expect(200);
    server.restart().await;
    let accepted = table
        .second
        .at(&server)
        .act(&table.id, draw("accept"))
        .await;
    assert_eq!(accepted.expect(200)["outcome"]["reason"], "agreed");
}

#[tokio::test]
async fn a_flag_falls_after_a_kill_though_nobody_comes_back() {
    let mut server = Server::start().await;
    let control = json!({"initial_s": 3, "increment_s": 0});
    let settings = json!({"variant": "brandubh", "time_control": control});
    let table = Table::new(&server, settings).await;
    table.play(2).await;
    server.restart().await;
    // Reading a game does not wake it.
    let reader = server.visitor();
    let fallen = async || reader.game(&table.id).await["outcome"]["reason"] == "timeout";
    eventually("the flag has fallen", fallen).await;
}
