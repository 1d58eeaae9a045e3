//! Commits that are slow, or whose answer never comes.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::Value;
use tokio::time::sleep;

use super::watcher::{Watcher, moves_of};
use super::{hold_commits, next_move, timed_table};
use crate::support::{Database, Postgres, Proxy, Server, Sql, Table, eventually};

/// Time for a message to arrive that must not. If it is too short, a test can only pass.
const A_WHILE: Duration = Duration::from_millis(250);

const BLOCKED_WRITERS: &str = "FROM pg_locks WHERE relation = 'log'::regclass AND NOT granted";

/// The third move of a game, with its mover first among the watchers.
struct Scene {
    table: Table,
    watchers: Vec<Watcher>,
    action: Value,
}

impl Scene {
    async fn new(server: &Server) -> Self {
        let table = timed_table(server).await;
        let mut watchers = Vec::new();
        for client in [&table.first, &table.second, &server.visitor()] {
            watchers.push(Watcher::seated(client, &table.id).await);
        }
        Self {
            action: next_move(&table).await,
            table,
            watchers,
        }
    }

    async fn send(&mut self) {
        self.watchers[0].socket.send(self.action.clone()).await;
    }

    /// Sends the move again, lets the opponent reply, and checks what everyone saw.
    async fn ends_played_once(mut self) {
        self.watchers[0].insist(&self.action).await;
        let stored = moves_of(&self.table.play(1).await);
        assert_eq!((stored.len(), &stored[2]), (4, &self.action["move"]));
        for watcher in &mut self.watchers {
            watcher.reaches(4).await;
            assert_eq!(watcher.moves(), stored);
            assert_eq!(watcher.ply().await, 4);
        }
    }

    /// Leaves the move's statement waiting inside PostgreSQL.
    async fn block_in_postgres(&mut self, postgres: &Postgres) -> Sql {
        let mut lock = postgres.database().connect().await;
        lock.run("BEGIN; LOCK TABLE log IN EXCLUSIVE MODE").await;
        self.send().await;
        let count = format!("SELECT count(*) {BLOCKED_WRITERS}");
        eventually("the write waits", async || lock.number(&count).await == 1).await;
        lock
    }
}

#[tokio::test]
async fn nobody_hears_of_a_move_while_its_commit_is_held_back_and_a_newcomer_misses_nothing() {
    let server = Server::start().await;
    let mut scene = Scene::new(&server).await;
    let mut lock = hold_commits(&server.database).await;
    scene.send().await;
    sleep(A_WHILE).await;
    let newcomer = Watcher::arriving(&server.visitor(), &scene.table.id).await;
    let told = scene.watchers[0].until(|m| m["type"] == "moved" || m["type"] == "ack");
    assert!(tokio::time::timeout(A_WHILE, told).await.is_err());
    for watcher in &mut scene.watchers[1..] {
        assert_eq!(watcher.ply().await, 2);
    }
    assert_eq!(server.visitor().game(&scene.table.id).await["ply"], 2);
    lock.run("ROLLBACK").await;
    scene.watchers.push(newcomer);
    scene.ends_played_once().await;
}

#[tokio::test]
async fn a_write_that_is_still_under_way_when_the_server_gives_up_on_it_ends_played_once() {
    let server = Server::start().await;
    let mut scene = Scene::new(&server).await;
    let mut lock = hold_commits(&server.database).await;
    scene.send().await;
    sleep(A_WHILE).await;
    // On waking, the server finds its 3 s of patience spent just as the write gets its lock.
    server.signal(Signal::STOP);
    lock.run("ROLLBACK").await;
    sleep(Duration::from_millis(3200)).await;
    server.signal(Signal::CONT);
    let answer = scene.watchers[0].answer().await;
    assert!(
        answer["type"] == "ack" || answer["code"] == "unavailable",
        "{answer}"
    );
    scene.ends_played_once().await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn a_move_that_was_stored_though_the_answer_was_lost_is_found_in_the_log() {
    let postgres = Postgres::new().await;
    let network = Proxy::to(&postgres.address).await;
    let server = Server::on(Database::at(&Postgres::url_at(&network.address)), &[]).await;
    let mut scene = Scene::new(&server).await;
    let mut lock = scene.block_in_postgres(&postgres).await;
    let rows = lock.number("SELECT count(*) FROM log").await;
    network.swallow_answers();
    lock.run("ROLLBACK").await;
    let stored = async || lock.number("SELECT count(*) FROM log").await > rows;
    eventually("the move is stored", stored).await;
    network.cut();
    assert_eq!(scene.watchers[0].answer().await["code"], "unavailable");
    network.mend();
    for watcher in &mut scene.watchers {
        watcher.reaches(3).await;
    }
    scene.ends_played_once().await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn a_move_whose_connection_broke_before_it_was_stored_is_not_there_at_all() {
    let postgres = Postgres::new().await;
    let server = Server::on(postgres.database(), &[]).await;
    let mut scene = Scene::new(&server).await;
    let mut lock = scene.block_in_postgres(&postgres).await;
    lock.run(&format!(
        "SELECT pg_terminate_backend(pid, 40000) {BLOCKED_WRITERS}; ROLLBACK"
    ))
    .await;
    assert_eq!(scene.watchers[0].answer().await["code"], "unavailable");
    for watcher in &mut scene.watchers[1..] {
        watcher.until(|message| message["type"] == "state").await;
        assert_eq!(watcher.ply().await, 2);
    }
    scene.ends_played_once().await;
}
