//! `kingsboard bench`, at a small scale. Its figures are checked for sense, never for speed.

use std::process::Output;

use kingsboard::rules::Variant;
use serde_json::{Value, json};
use tokio::{net::TcpSocket, process::Command, time::timeout};

use crate::support::{Database, PATIENCE, Server, assert_has, eventually, program};

fn bench(flags: &str) -> Command {
    let mut command = program();
    command.arg("bench").args(flags.split_whitespace());
    command.env("KINGSBOARD_FORMAT", "json");
    command
}

async fn finish(command: &mut Command) -> Output {
    timeout(PATIENCE * 3, command.output())
        .await
        .unwrap()
        .unwrap()
}

async fn report(command: &mut Command) -> Value {
    let output = finish(command).await;
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&report["errors"], &report["mismatches"]),
        (&json!(0), &json!([]))
    );
    report
}

async fn complaint(command: &mut Command) -> String {
    let output = finish(command).await;
    assert!(!output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

async fn accepted_actions(server: &Server) -> u64 {
    server
        .metric(r#"kingsboard_actions_total{result="ok"}"#)
        .await as u64
}

#[tokio::test]
async fn it_measures_a_server_of_its_own_and_leaves_the_users_database_alone() {
    let database = Database::sqlite();
    let mut command = bench("--games 3 --spectators 2 --duration 1");
    command
        .env("DATABASE_URL", &database.url)
        .env("KINGSBOARD_NATS", "not a URL");
    let report = report(command.env("TMPDIR", database.folder.path())).await;

    assert!(count(&report["moves"]) >= 3, "{report}");
    assert_eq!(
        count(&report["spectators"]["deliveries"]),
        2 * count(&report["moves"])
    );
    assert_eq!(report["games_checked"], report["games_played"]);
    let latency = ["p50", "p99", "max"].map(|key| report["latency_ms"][key].as_f64().unwrap());
    assert!(latency[0] > 0.0 && latency.is_sorted(), "{report}");
    if cfg!(target_os = "linux") {
        assert!(report["cpu_us_per_move"].as_f64().unwrap() > 0.0);
        assert!(report["rss_kib_per_game"].as_f64().unwrap() > 0.0);
    }
    assert_eq!(database.folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn an_evening_has_rated_games_and_a_tournament_and_checks_both() {
    let database = Database::new().await;
    let mut command = bench("--evening --games 4 --duration 10");
    let report = report(command.args(["--database", &database.url])).await;
    let evening = &report["evening"];
    assert_has(
        evening,
        json!({"accounts": 8, "ratings_checked": 8, "entrants": 2, "standings_checked": 2}),
    );
    assert!(
        count(&evening["results"]) > 0 && evening["samples"][9]["tasks"].is_number(),
        "{report}"
    );
    assert!(
        database
            .connect()
            .await
            .number("SELECT count(*) FROM seeks")
            .await
            >= 6
    );
}

#[tokio::test]
async fn it_plays_every_variant_at_a_url_and_counts_what_the_server_counts() {
    let runs = Variant::ALL.iter().map(async |variant| {
        let server = Server::start().await;
        let flags = format!(
            "--url http://{}/ --variant {variant} --games 2 --pace 0.25 --duration 1",
            server.address
        );
        let report = report(&mut bench(&flags)).await;
        assert_eq!(report["variant"], variant.id());
        assert_eq!(report["cpu_us_per_move"], Value::Null);
        let moves = count(&report["moves"]);
        assert_eq!(moves + count(&report["moves_overdue"]), 8);
        // Both games are resigned at the end.
        assert_eq!(accepted_actions(&server).await, moves + 2);
    });
    futures_util::future::join_all(runs).await;
}

#[tokio::test]
async fn it_uses_the_database_that_it_is_given_and_checks_computer_games_too() {
    let database = Database::new().await;
    let mut command = bench("--games 1 --pace 1 --duration 1 --computer-games 2 --level 1");
    let report = report(command.args(["--database", &database.url])).await;
    assert!(count(&report["games_checked"]) >= 3, "{report}");
    assert_eq!(report["computer"]["games"], 2);
    database.connect().await.run("SELECT id FROM games").await;
}

#[tokio::test]
async fn the_store_alone_is_written_whole_games_that_a_server_can_read() {
    let database = Database::new().await;
    let mut command = bench("--store-alone --games 2 --duration 0.001");
    let output = finish(command.args(["--database", &database.url])).await;
    assert!(output.status.success(), "{output:?}");
    let figures: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(figures["mean_batch"].as_f64().unwrap() >= 1.0);

    let server = Server::on(database, &[]).await;
    let games = server
        .visitor()
        .get("/games?status=finished")
        .await
        .expect(200);
    let plies = games["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| count(&game["ply"]));
    assert_eq!(figures["moves"], plies.sum::<u64>() as f64);
}

#[tokio::test]
async fn it_prints_a_table_by_default() {
    let mut command = bench("--games 1 --duration 0.1");
    let output = finish(command.env_remove("KINGSBOARD_FORMAT")).await;
    let table = String::from_utf8(output.stdout).unwrap();
    for row in [
        "moves a second",
        "move to opponent, ms    p50 ",
        "errors                  0\n",
    ] {
        assert!(table.contains(row), "{table}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_stall_shows_in_every_move_that_it_held_up() {
    use rustix::process::Signal;
    let server = Server::start().await;
    let mut command = bench(&format!(
        "--url http://{} --variant koningsbord --games 1 --pace 0.02 --duration 3",
        server.address
    ));
    let stall = async {
        eventually("play begins", async || accepted_actions(&server).await > 0).await;
        server.signal(Signal::STOP);
        tokio::time::sleep(std::time::Duration::from_secs(2)).await;
        server.signal(Signal::CONT);
    };
    let (report, ()) = tokio::join!(report(&mut command), stall);
    // Timed from its sending, only one move of the 150 would have been slow.
    assert!(
        report["latency_ms"]["p90"].as_f64().unwrap() > 200.0,
        "{report}"
    );
}

#[tokio::test]
async fn a_game_that_is_told_but_not_kept_fails_the_run() {
    let server = Server::on(Database::sqlite(), &["--no-rate-limit"]).await;
    let forgetful = "CREATE TRIGGER forget AFTER UPDATE OF status ON games
        WHEN NEW.status = 'finished' BEGIN UPDATE games SET id = randomblob(16) WHERE id = NEW.id; END";
    server.database.connect().await.run(forgetful).await;
    let flags = format!(
        r#"--url http://{} --options {{"size":5,"pawns_per_colour":1}} --games 1 --duration 5"#,
        server.address
    );
    let output = finish(&mut bench(&flags)).await;
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(!output.status.success());
    assert_ne!(report["mismatches"], json!([]), "{report}");
}

#[tokio::test]
async fn a_server_that_dies_fails_the_run() {
    let mut server = Server::start().await;
    let mut command = bench(&format!(
        "--url http://{} --games 2 --pace 0.1 --duration 600",
        server.address
    ));
    let dying = async {
        eventually("play begins", async || accepted_actions(&server).await > 0).await;
        server.kill().await;
    };
    let (complaint, ()) = tokio::join!(complaint(&mut command), dying);
    assert!(complaint.contains("the run failed"), "{complaint}");
}

#[tokio::test]
async fn it_says_when_the_server_is_unreachable_or_limits_rates() {
    // Bound, so that nobody else has the port, but not listening.
    let deaf = TcpSocket::new_v4().unwrap();
    deaf.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("http://{}", deaf.local_addr().unwrap());
    let said = complaint(&mut bench(&format!("--url {url}"))).await;
    assert!(
        said.contains(&format!("can't reach the server at {url}")),
        "{said}"
    );

    let server = Server::with(&[]).await;
    let said = complaint(&mut bench(&format!(
        "--url http://{} --games 300",
        server.address
    )))
    .await;
    assert!(said.contains("start it with --no-rate-limit"), "{said}");
}

#[tokio::test]
async fn it_names_what_is_wrong_with_its_flags() {
    for (flags, cause) in [
        ("--games 0", "--games"),
        ("--pace NaN", "a number of seconds"),
        ("--duration 0", "more than 0"),
        ("--url example", "as in http://"),
        ("--options {", "--options is not JSON"),
        (r#"--options {"sise":5}"#, "sise"),
        ("--database mysql://x", "did not start"),
        ("--games 4000000000 --spectators 4000000000", "open files"),
    ] {
        let said = complaint(&mut bench(flags)).await;
        assert!(said.contains(cause), "{flags}: {said}");
    }
}
