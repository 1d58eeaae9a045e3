//! The README's game, run as it is written.

use crate::support::Server;

#[tokio::test]
#[ignore = "needs bash, curl and jq"]
async fn the_game_in_curl_prints_what_its_comments_say() {
    let (_, section) = include_str!("../../README.md")
        .split_once("## A game in curl")
        .unwrap();
    let script = section
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("sh")
        .unwrap();
    let expected: Vec<_> = script
        .lines()
        .filter_map(|line| Some(line.split_once("  # ")?.1))
        .collect();
    assert_eq!(expected.last(), Some(&"encircled"));

    let server = Server::with(&[]).await;
    let script = script.replace("127.0.0.1:8080", &server.address);
    let mut bash = tokio::process::Command::new("bash");
    let output = bash
        .args(["-euo", "pipefail", "-c", &script])
        .env("no_proxy", "*")
        .output()
        .await
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    assert_eq!(
        String::from_utf8(output.stdout)
            .unwrap()
            .lines()
            .collect::<Vec<_>>(),
        expected
    );
}
