//! A clock counts only the time in which its player could think and move. Each bound leaves a slow
//! machine far more room than it leaves the fault.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::time::sleep;

use super::watcher::Watcher;
use super::{hold_commits, next_move, table_with_seconds, timed_table};
use crate::support::{Database, Server, Table, eventually, legal_move};

const HOUR_MS: u64 = 3_600_000;

fn running_ms(game: &Value) -> u64 {
    let side = game["clock"]["running"].as_str().unwrap();
    game["clock"][format!("{side}_ms")].as_u64().unwrap()
}

fn left_after(game: &Value, ply: usize) -> u64 {
    game["moves"][ply]["left_ms"].as_u64().unwrap()
}

/// Answers a `moved` at once, and waits until the answer is stored.
async fn reply(watcher: &mut Watcher, game: &Value, version: u64) {
    let moved = watcher
        .until(|m| m["type"] == "moved" && m["version"] == version)
        .await;
    let text = legal_move(game, &moved, version);
    let action = json!({"type": "move", "move": text, "version": version, "ref": "reply"});
    watcher.socket.send(action).await;
    assert_eq!(watcher.answer().await["type"], "ack");
}

#[tokio::test]
async fn the_wait_for_a_commit_is_charged_to_neither_player() {
    let server = Server::start().await;
    let table = timed_table(&server).await;
    let game = table.first.game(&table.id).await;
    let mut first = Watcher::seated(&table.first, &table.id).await;
    let mut second = Watcher::seated(&table.second, &table.id).await;
    let action = next_move(&table).await;
    let mut lock = hold_commits(&server.database).await;
    // The move waits behind the commit of its player's own offer, and then for its own.
    first
        .socket
        .send(json!({"type": "offer", "what": "draw"}))
        .await;
    let before = running_ms(&table.first.game(&table.id).await);
    first.socket.send(action).await;
    sleep(Duration::from_millis(1500)).await;
    lock.run("ROLLBACK").await;
    reply(&mut second, &game, 3).await;

    let game = table.first.game(&table.id).await;
    assert!(left_after(&game, 2) + 750 > before, "{}", game["moves"]);
    assert!(left_after(&game, 3) + 750 > HOUR_MS, "{}", game["moves"]);
}

#[tokio::test]
async fn a_move_that_waits_in_the_queue_while_its_flag_falls_counts() {
    let server = Server::start().await;
    a_queued_move_beats_the_flag(&table_with_seconds(&server, 6).await, &server.database).await;
}

/// The move comes with over a second left, and waits for longer behind the opponent's offer.
pub async fn a_queued_move_beats_the_flag(table: &Table, database: &Database) {
    let mut first = Watcher::seated(&table.first, &table.id).await;
    let mut second = Watcher::seated(&table.second, &table.id).await;
    let action = next_move(table).await;
    let left = running_ms(&table.first.game(&table.id).await);
    sleep(Duration::from_millis(left.saturating_sub(1400))).await;
    let mut lock = hold_commits(database).await;
    second
        .socket
        .send(json!({"type": "offer", "what": "draw"}))
        .await;
    sleep(Duration::from_millis(100)).await;
    first.socket.send(action.clone()).await;
    sleep(Duration::from_millis(1500)).await;
    lock.run("ROLLBACK").await;
    first.insist(&action).await;
    assert_eq!(table.first.game(&table.id).await["ply"], 3);
}

/// Every commit takes 1.1 s longer while the file `slow` exists.
#[cfg(target_os = "linux")]
async fn server_on_a_slow_disk() -> Server {
    const SLOW_SYNC: &str = r#"
        #include <stdlib.h>
        #include <sys/syscall.h>
        #include <unistd.h>
        int fdatasync(int file) {
            if (!access(getenv("SLOW"), F_OK)) usleep(1100000);
            return syscall(SYS_fdatasync, file);
        }
        int fsync(int file) { return fdatasync(file); }"#;
    let database = Database::sqlite();
    let [source, library, slow] =
        ["sync.c", "sync.so", "slow"].map(|name| database.folder.path().join(name));
    std::fs::write(&source, SLOW_SYNC).unwrap();
    let mut compile = std::process::Command::new("cc");
    compile
        .args(["-shared", "-fPIC", "-o"])
        .args([&library, &source]);
    assert!(compile.status().unwrap().success());
    let environment = [
        ("LD_PRELOAD", library.to_str().unwrap()),
        ("SLOW", slow.to_str().unwrap()),
    ];
    Server::in_environment(database, &["--no-rate-limit"], &environment).await
}

/// Every synced commit of a move or a heartbeat takes 1.1 s longer.
pub const SLOW_POSTGRES: &str = "
    CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
        AS $$BEGIN
            PERFORM pg_sleep(1.1) WHERE current_setting('synchronous_commit') <> 'off';
            RETURN NULL;
        END$$;
    CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON log INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION slow();
    CREATE CONSTRAINT TRIGGER slow AFTER UPDATE ON uptime INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION slow()";

/// Both players reply at once, six times in all, after `slow_down`.
pub async fn instant_replies_are_answered_and_cost_nothing(
    table: &Table,
    slow_down: impl Future<Output = ()>,
) {
    let game = table.first.game(&table.id).await;
    let mut first = Watcher::seated(&table.first, &table.id).await;
    let mut second = Watcher::seated(&table.second, &table.id).await;
    let action = next_move(table).await;
    slow_down.await;
    sleep(Duration::from_secs(3)).await;
    first.socket.send(action).await;
    let play = async |watcher: &mut Watcher, versions: [u64; 3]| {
        for version in versions {
            reply(watcher, &game, version).await;
        }
    };
    tokio::join!(play(&mut second, [3, 5, 7]), play(&mut first, [4, 6, 8]));
    let game = table.first.game(&table.id).await;
    for ply in [3, 4] {
        // Either of its two later moves would cost more than this, if it were charged for a commit.
        assert!(
            left_after(&game, ply) < left_after(&game, ply + 4) + 1000,
            "{}",
            game["moves"]
        );
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "takes a while"]
async fn on_a_slow_disk_neither_moves_nor_heartbeats_starve() {
    let server = server_on_a_slow_disk().await;
    let slow_down =
        async { std::fs::write(server.database.folder.path().join("slow"), "").unwrap() };
    instant_replies_are_answered_and_cost_nothing(&timed_table(&server).await, slow_down).await;
    assert!(!server.log().contains("can't write"), "{}", server.log());
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn on_a_slow_postgresql_neither_moves_nor_heartbeats_starve() {
    let postgres = crate::support::Postgres::new().await;
    let server = Server::on(postgres.database(), &[]).await;
    let slow_down = async { server.database.connect().await.run(SLOW_POSTGRES).await };
    instant_replies_are_answered_and_cost_nothing(&timed_table(&server).await, slow_down).await;
    assert!(!server.log().contains("can't write"), "{}", server.log());
}

/// A socket whose first pong comes late, since it reads nothing for so long.
pub async fn distant(table: &Table, round_trip: Duration) -> Watcher {
    let mut watcher = Watcher::arriving(&table.first, &table.id).await;
    let mut spectator = table.second.socket(&table.id).await;
    spectator
        .until(|m| m["white"] == true && m["black"] == true)
        .await;
    sleep(round_trip).await;
    watcher.ply().await;
    watcher
}

pub async fn half_a_second_at_most_is_given_back(table: &Table) {
    let mut mover = distant(table, Duration::from_millis(1500)).await;
    let action = next_move(table).await;
    let (began, before) = (
        Instant::now(),
        running_ms(&table.first.game(&table.id).await),
    );
    mover.insist(&action).await;
    let took = u64::try_from(began.elapsed().as_millis()).unwrap();
    let after = left_after(&table.first.game(&table.id).await, 2);
    assert!(
        (before + 450..before + took + 1000).contains(&(after + took)),
        "{before}, then {after} in {took}"
    );
}

#[tokio::test]
async fn a_round_trip_is_given_back_up_to_half_a_second() {
    let server = Server::start().await;
    half_a_second_at_most_is_given_back(&timed_table(&server).await).await;
}

pub async fn the_flag_waits_half_a_second(table: &Table) {
    let mut mover = distant(table, Duration::from_millis(600)).await;
    let (began, left) = (
        Instant::now(),
        running_ms(&table.first.game(&table.id).await),
    );
    let ended = mover.until(|message| message["type"] == "ended").await;
    assert_eq!(ended["outcome"]["reason"], "timeout");
    assert!(began.elapsed() >= Duration::from_millis(left + 450));
}

#[tokio::test]
async fn the_flag_waits_for_a_move_that_may_be_on_its_way() {
    let server = Server::start().await;
    the_flag_waits_half_a_second(&table_with_seconds(&server, 6).await).await;
}

#[tokio::test]
async fn after_a_restart_the_movers_clock_stands_until_they_are_back() {
    let mut server = Server::start().await;
    let table = table_with_seconds(&server, 5).await;
    server.restart().await;
    let table = table.at(&server);
    // The opponent's return starts no clock.
    let _second = Watcher::seated(&table.second, &table.id).await;
    sleep(Duration::from_secs(6)).await;
    let game = table.first.game(&table.id).await;
    assert!(
        game["status"] == "playing" && game["clock_paused_ms"].as_u64() > Some(0),
        "{game}"
    );

    let mut first = Watcher::seated(&table.first, &table.id).await;
    first
        .until(|m| m["type"] == "presence" && m["clock_paused_ms"] == 0)
        .await;
    let runs = async || running_ms(&table.first.game(&table.id).await) < running_ms(&game);
    eventually("the clock runs again", runs).await;
    assert_eq!(table.play(1).await["ply"], 3);
}

#[tokio::test]
async fn a_mover_who_never_returns_gets_fifteen_seconds_whether_or_not_the_game_was_in_memory() {
    let restart = async |retire_after: &str| {
        let mut server = Server::with(&["--no-rate-limit", "--retire-after", retire_after]).await;
        let table = table_with_seconds(&server, 8).await;
        let in_memory = f64::from(retire_after != "0");
        eventually("it is where it should be", async || {
            server.metric("kingsboard_games").await == in_memory
        })
        .await;
        // By then a heartbeat has stored a time after the last move.
        sleep(Duration::from_millis(1200)).await;
        let (began, left) = (
            Instant::now(),
            running_ms(&table.first.game(&table.id).await),
        );
        server.restart().await;
        let table = table.at(&server);
        let fallen = async || table.first.game(&table.id).await["outcome"]["reason"] == "timeout";
        eventually("the flag falls", fallen).await;
        assert!(began.elapsed() >= Duration::from_millis(left + 15_000));
    };
    tokio::join!(restart("0"), restart("600"));
}
