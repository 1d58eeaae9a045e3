//! A release's database gives the answers that it gave then.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Recorded, open, releases};
use crate::support::Server;

/// A running clock may show less for the time that the recording took (10 s), and more for the
/// time since the last heartbeat (2 s) and for standing still after a restart (15 s).
const CLOCK_SLACK: Duration = Duration::from_secs(20);

/// Adds a line to `found` for each part of `old` that `new` lacks or has changed.
fn compare(at: &str, old: &Value, new: &Value, slack: Duration, found: &mut Vec<String>) {
    match (old, new) {
        (Value::Object(fields), Value::Object(_)) => {
            let running = old["running"].as_str().map(|side| format!("{side}_ms"));
            let has_clock_in_play = old["status"] == "playing" && old["clock"].is_object();
            for (name, old) in fields {
                let at = format!("{at}.{name}");
                let Some(new) = new.get(name) else {
                    found.push(format!("{at} has gone"));
                    continue;
                };
                let may_differ = match (old.as_u64(), new.as_u64()) {
                    (Some(old), Some(new)) if running.as_ref() == Some(name) => {
                        Duration::from_millis(old.abs_diff(new)) <= slack
                    }
                    // The time that a restart gives back is a stored change.
                    (Some(old), Some(new)) if name == "seq" && has_clock_in_play => new >= old,
                    // A cursor is opaque, and an error's detail is for people.
                    _ => {
                        ["next", "detail"].contains(&&**name) && old.is_string() && new.is_string()
                    }
                };
                if !may_differ {
                    compare(&at, old, new, slack, found);
                }
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                compare(&format!("{at}[{index}]"), old, new, slack, found);
            }
        }
        // JavaScript recorded 1.0 as 1.
        (Value::Number(old), Value::Number(new)) if old.as_f64() == new.as_f64() => {}
        _ if old == new => {}
        _ => found.push(format!("{at} was {old}, and is {new}")),
    }
}

/// An export without the tags that the recorded one doesn't have.
fn without_added_tags(old: &str, new: &str) -> String {
    let is_added = |line: &str| {
        let tag = line.split_inclusive([' ', ':']).next().unwrap_or_default();
        tag.starts_with('[') && !old.contains(tag)
    };
    new.split_inclusive('\n').filter(|l| !is_added(l)).collect()
}

async fn assert_answers(server: &Server, recorded: &[Recorded], opened: Instant) {
    let mut found = Vec::new();
    for old in recorded.iter().filter(|old| !old.is_of_a_review()) {
        let new = old.client(server).get(&old.path).await;
        assert_eq!(new.status, old.status, "{}: {}", old.path, new.text);
        let body = match &old.body {
            Value::String(export) => without_added_tags(export, &new.text).into(),
            _ => new.json(),
        };
        let slack = CLOCK_SLACK + opened.elapsed();
        compare(&old.path, &old.body, &body, slack, &mut found);
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[tokio::test]
async fn every_answer_is_the_recorded_one_also_after_a_restart() {
    for release in releases() {
        let opened = Instant::now();
        let (mut server, recorded) = open(&release).await;
        assert!(!recorded.is_empty());
        assert_answers(&server, &recorded, opened).await;
        server.restart().await;
        assert_answers(&server, &recorded, opened).await;
        assert!(!server.log().contains("ERROR"), "{}", server.log());
    }
}

#[test]
fn only_additions_and_the_running_clock_may_differ() {
    let old =
        json!({"clock": {"white_ms": 90_000, "black_ms": 5, "running": "white"}, "box": null});
    let differences = |change: fn(&mut Value)| {
        let (mut new, mut found) = (old.clone(), Vec::new());
        change(&mut new);
        compare("", &old, &new, CLOCK_SLACK, &mut found);
        found
    };
    assert!(differences(|new| new["added"] = json!(1)).is_empty());
    assert!(differences(|new| new["clock"]["white_ms"] = json!(105_000)).is_empty());
    assert_eq!(
        differences(|new| new["clock"]["white_ms"] = json!(60_000)),
        [".clock.white_ms was 90000, and is 60000"]
    );
    assert_eq!(
        differences(|new| new["clock"]["black_ms"] = json!(6)),
        [".clock.black_ms was 5, and is 6"]
    );
    assert_eq!(
        differences(|new| drop(new.as_object_mut().unwrap().remove("box"))),
        [".box has gone"]
    );
    assert_eq!(
        without_added_tags(
            "[White \"A\"]\n",
            "[White \"B\"]\n[WhiteElo \"1\"]\n1. d1-d2"
        ),
        "[White \"B\"]\n1. d1-d2"
    );
}
