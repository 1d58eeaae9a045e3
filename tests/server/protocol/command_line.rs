//! The subcommands, the environment, and failures to start.

use std::process::Stdio;

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Command,
    time::timeout,
};

use super::*;
use crate::support::{Database, PATIENCE, program};

async fn printed(command: &mut Command) -> String {
    let output = command.output().await.unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that the program fails with one line, and gives it.
async fn failure(command: &mut Command) -> String {
    let output = timeout(PATIENCE, command.output()).await.unwrap().unwrap();
    assert!(
        output.status.code() == Some(1) && output.stdout.is_empty(),
        "{output:?}"
    );
    let line = String::from_utf8(output.stderr).unwrap();
    assert!(
        line.starts_with("kingsboard: ") && line.lines().count() == 1,
        "{line}"
    );
    line
}

#[tokio::test]
async fn perft_prints_the_count_alone() {
    let perft =
        async |flags: &[&str]| printed(program().args(["perft", "--variant"]).args(flags)).await;
    assert_eq!(perft(&["koningsbord", "--depth", "2"]).await, "3604\n");
    assert_eq!(perft(&["tablut", "--depth", "0"]).await, "1\n");
    let escape = [
        "encircle",
        "--options",
        r#"{"escape": true}"#,
        "--position",
        "6k/7/7/7/2b4/rb5/Kg5 w",
        "--depth",
        "1",
    ];
    assert_eq!(perft(&escape).await, "9245\n");
    let variables = [
        ("KINGSBOARD_VARIANT", "encircle"),
        ("KINGSBOARD_DEPTH", "1"),
    ];
    assert_eq!(
        printed(program().arg("perft").envs(variables)).await,
        "1175\n"
    );
    for (flag, value, cause) in [
        ("--options", "{", "JSON"),
        ("--options", r#"{"sise": 5}"#, "sise"),
        ("--position", "7 w", "rank"),
    ] {
        assert_mentions(
            &failure(program().args(["perft", flag, value]).envs(variables)).await,
            cause,
        );
    }
}

#[tokio::test]
async fn replay_prints_the_last_board_or_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let replay = || {
        let mut command = program();
        command.args(["replay", "--variant", "brandubh"]);
        command
    };
    assert_mentions(&failure(replay().arg(&file)).await, "game.txt");
    std::fs::write(&file, "1. d2-b2 d3-f3\nBlack resigned\n").unwrap();
    let report = printed(replay().arg(&file)).await;
    assert_mentions(&report, "position: 3t3/3t3/3T3/ttTKTtt/5T1/1t5/3t3 b");
    assert_mentions(&report, "result: white wins");
    let input = std::fs::File::open(&file).unwrap();
    assert_eq!(printed(replay().arg("-").stdin(input)).await, report);
    std::fs::write(&file, "1. d2-b2 d3-e4").unwrap();
    assert_mentions(&failure(replay().arg(&file)).await, "d3-e4");
}

#[tokio::test]
async fn a_failure_to_start_is_one_line_that_names_the_cause() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    let (free, running) = (Database::sqlite(), Server::start().await);
    // Bound but not listening: nothing else can take the port, and connections are refused.
    let deaf = tokio::net::TcpSocket::new_v4().unwrap();
    deaf.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let absent = deaf.local_addr().unwrap().to_string();
    let no_folder = free.url.replace("games.db", "missing/games.db");
    let any = "127.0.0.1:0";
    for (listen, database, cause) in [
        (&*taken, &*free.url, &*taken),
        ("127.0.0.1:port", &free.url, "127.0.0.1:port"),
        (any, "mysql://user:hunter2@host/db", "sqlite://"),
        (any, "sqlite://", "name a file"),
        (any, &no_folder, "missing/games.db"),
        (
            any,
            &format!("postgres://user:hunter2@{absent}/db"),
            &absent,
        ),
        (any, &running.database.url, "another"),
    ] {
        let line = failure(program().args(["--listen", listen, "--database", database])).await;
        assert_mentions(&line, cause);
        assert!(!line.contains("hunter2"));
    }
}

#[tokio::test]
async fn with_no_subcommand_it_serves_from_its_folder_as_the_environment_says() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = program();
    command
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    command.envs([
        ("KINGSBOARD_LISTEN", "127.0.0.1:0"),
        ("KINGSBOARD_FIRST_MOVE_TIMEOUT", "1"),
    ]);
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let line = timeout(PATIENCE, lines.next_line())
        .await
        .unwrap()
        .unwrap()
        .unwrap();
    let visitor = Client::new(line.strip_prefix("listening on http://").unwrap());
    assert!(folder.path().join("kingsboard.db").exists());

    let (first, second) = (visitor.sign_up("A").await, visitor.sign_up("B").await);
    let id = first
        .host(with(
            encircle(),
            json!({"time_control": {"initial_s": 600}}),
        ))
        .await;
    second.join(&id).await.expect(200);
    assert_eq!(
        final_outcome(&Table { id, first, second }).await,
        outcome(None, "aborted")
    );
}

#[tokio::test]
async fn every_flag_of_the_server_has_its_variable() {
    let help = printed(program().args(["serve", "--help"])).await;
    let flags: Vec<_> = help.split("\n      --").skip(1).collect();
    assert!(flags.len() > 5);
    for entry in flags {
        let variable = match entry.split_whitespace().next().unwrap() {
            "database" => "DATABASE_URL".to_owned(),
            flag => format!("KINGSBOARD_{}", flag.to_uppercase().replace('-', "_")),
        };
        assert_mentions(entry, &format!("[env: {variable}"));
    }
}
