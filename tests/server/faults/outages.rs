//! The database goes away, in every way that it can, and comes back.

use serde_json::{Value, json};

use super::downtime::{Bystanders, Downtime};
use super::watcher::{Watcher, moves_of};
use super::{hold_commits, next_move, readiness_becomes, timed_table};
use crate::support::{Database, Postgres, Proxy, Server, Table};

const PASSWORD: &str = "sesame-4711";

/// A game whose sockets stay open through the outage.
struct Game {
    table: Table,
    mover: Watcher,
    spectator: Watcher,
    action: Value,
}

async fn before_the_outage(server: &Server) -> (Game, Bystanders) {
    let table = timed_table(server).await;
    let game = Game {
        mover: Watcher::seated(&table.first, &table.id).await,
        spectator: Watcher::seated(&server.visitor(), &table.id).await,
        action: next_move(&table).await,
        table,
    };
    (game, Bystanders::seat(server).await)
}

impl Game {
    async fn spectators_pong(&mut self) -> Value {
        let socket = &mut self.spectator.socket;
        socket.send(json!({"type": "ping"})).await;
        socket.until(|message| message["type"] == "pong").await
    }

    async fn is_refused(&mut self, server: &Server, bystanders: Bystanders) -> Downtime {
        let refusals = async {
            self.mover.socket.send(self.action.clone()).await;
            assert_eq!(self.mover.answer().await["code"], "unavailable");
            let answer = self
                .table
                .first
                .act(&self.table.id, json!({"type": "resign"}))
                .await;
            answer.refused(503, "unavailable");
            assert!(answer.headers.contains_key("retry-after"));
            readiness_becomes(server, 503).await;
            server.visitor().get("//healthz").await.expect(200);
            assert_eq!((self.mover.ply().await, self.spectator.ply().await), (2, 2));
            assert_eq!(self.spectators_pong().await["paused"], true);
        };
        let (downtime, ()) = tokio::join!(bystanders.wait_out(), refusals);
        downtime.lasts_until_now()
    }

    async fn goes_on(mut self, server: &Server, downtime: Downtime) {
        downtime.was_charged_to_nobody(server).await;
        self.mover.insist(&self.action).await;
        let stored = moves_of(&self.table.play(1).await);
        assert_eq!((stored.len(), &stored[2]), (4, &self.action["move"]));
        for watcher in [&mut self.mover, &mut self.spectator] {
            watcher.reaches(4).await;
            assert_eq!(watcher.moves(), stored);
        }
        assert_eq!(self.spectators_pong().await, json!({"type": "pong"}));
        assert!(
            server
                .metric("kingsboard_errors_total{kind=\"store\"}")
                .await
                > 0.0
        );
        let log = server.log();
        assert!(
            log.contains("can't write to the database") && log.contains("the database is back")
        );
        assert!(!log.contains(PASSWORD));
    }
}

async fn server_at(address: &str) -> Server {
    let url = Postgres::url_at(address).replace('@', &format!(":{PASSWORD}@"));
    let flags = [Bystanders::FLAGS, &["--log=trace"]].concat();
    Server::on(Database::at(&url), &flags).await
}

#[tokio::test]
async fn play_pauses_while_another_program_locks_the_database() {
    let server = Server::with(Bystanders::FLAGS).await;
    let (mut game, bystanders) = before_the_outage(&server).await;
    let mut lock = hold_commits(&server.database).await;
    let downtime = game.is_refused(&server, bystanders).await;
    lock.run("ROLLBACK").await;
    game.goes_on(&server, downtime).await;
}

/// A write that timed out may have gone in, and then nobody was told of it.
#[tokio::test]
async fn a_players_socket_gets_a_fresh_inbox_after_an_outage() {
    let server = Server::start().await;
    let table = timed_table(&server).await;
    let (mut socket, _) = table.second.inbox().await;
    let mut lock = hold_commits(&server.database).await;
    readiness_becomes(&server, 503).await;
    lock.run("ROLLBACK").await;
    assert_eq!(socket.skip_to("inbox").await["games"][0]["id"], table.id);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn play_pauses_while_the_disk_is_full() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let server = Server::on(Database::sqlite(), Bystanders::FLAGS).await;
    let (mut game, bystanders) = before_the_outage(&server).await;
    let roomy = getrlimit(Resource::Fsize);
    // Too small for one page of the database, yet large enough for the log.
    let full = Rlimit {
        current: Some(4000),
        ..roomy
    };
    prlimit(Some(server.pid()), Resource::Fsize, full).unwrap();
    let downtime = game.is_refused(&server, bystanders).await;
    prlimit(Some(server.pid()), Resource::Fsize, roomy).unwrap();
    game.goes_on(&server, downtime).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn play_pauses_while_postgresql_is_stopped() {
    let mut postgres = Postgres::new().await;
    let server = server_at(&postgres.address).await;
    let (mut game, bystanders) = before_the_outage(&server).await;
    postgres.stop().await;
    let downtime = game.is_refused(&server, bystanders).await;
    postgres.start().await;
    game.goes_on(&server, downtime).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn play_pauses_while_postgresql_recovers_from_a_crash() {
    let mut postgres = Postgres::new().await;
    let server = server_at(&postgres.address).await;
    let (mut game, bystanders) = before_the_outage(&server).await;
    postgres.crash().await;
    let downtime = game.is_refused(&server, bystanders).await;
    postgres.start().await;
    game.goes_on(&server, downtime).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn play_pauses_while_postgresql_is_frozen() {
    let postgres = Postgres::new().await;
    let server = server_at(&postgres.address).await;
    let (mut game, bystanders) = before_the_outage(&server).await;
    postgres.freeze();
    let downtime = game.is_refused(&server, bystanders).await;
    postgres.thaw();
    game.goes_on(&server, downtime).await;
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn play_pauses_while_the_network_to_postgresql_is_silent() {
    let postgres = Postgres::new().await;
    let network = Proxy::to(&postgres.address).await;
    let server = server_at(&network.address).await;
    let (mut game, bystanders) = before_the_outage(&server).await;
    network.blackhole();
    let downtime = game.is_refused(&server, bystanders).await;
    network.mend();
    game.goes_on(&server, downtime).await;
}
