//! Downtime is charged to nobody. Each bound counts the time that the test itself took, so a slow
//! machine can't fail it.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::sleep;

use super::{readiness_becomes, timed_table};
use crate::support::{Database, Server, Table, eventually};

const ABSENCE: Duration = Duration::from_secs(2);
/// What the protocol allows a clock to be off by.
const SLACK_MS: i64 = 2000;
const DOWNTIME: Duration = Duration::from_secs(5);

/// A game with a running clock, whose side to move has been away for long enough to lose.
pub struct Bystanders {
    table: Table,
    left_ms: i64,
    read_at: Instant,
}

pub struct Downtime {
    bystanders: Bystanders,
    length: Duration,
    ended_at: Instant,
}

impl Bystanders {
    pub const FLAGS: &[&str] = &[
        "--no-rate-limit",
        "--absence-timeout=2",
        "--retire-after=600",
    ];

    pub async fn seat(server: &Server) -> Self {
        let table = timed_table(server).await;
        sleep(ABSENCE + Duration::from_secs(1)).await;
        let read_at = Instant::now();
        Self {
            left_ms: left_ms(&table).await,
            table,
            read_at,
        }
    }

    /// Call this once the fault has begun, and end the fault afterwards.
    pub async fn wait_out(self) -> Downtime {
        sleep(DOWNTIME).await;
        Downtime {
            bystanders: self,
            length: DOWNTIME,
            ended_at: Instant::now(),
        }
    }
}

impl Downtime {
    pub fn lasts_until_now(self) -> Self {
        Self {
            length: self.length + self.ended_at.elapsed(),
            ended_at: Instant::now(),
            ..self
        }
    }

    pub async fn was_charged_to_nobody(self, server: &Server) {
        let Bystanders {
            table,
            left_ms: before,
            read_at,
        } = self.bystanders;
        let table = table.at(server);
        readiness_becomes(server, 200).await;
        let claim = async || table.second.act(&table.id, json!({"type": "claim"})).await;
        if claim().await.status == 200 {
            assert!(
                self.ended_at.elapsed() >= ABSENCE,
                "absence did not count afresh"
            );
        }

        let charged = before - left_ms(&table).await;
        let uptime = read_at.elapsed().saturating_sub(self.length);
        let most = i64::try_from(uptime.as_millis()).unwrap() + SLACK_MS;
        assert!(
            (-SLACK_MS..=most).contains(&charged),
            "{charged} ms in {uptime:?}"
        );

        eventually("the win can be claimed", async || {
            claim().await;
            table.first.game(&table.id).await["outcome"]["reason"] == "abandoned"
        })
        .await;
        assert!(
            self.ended_at.elapsed() >= ABSENCE,
            "absence did not count afresh"
        );
    }
}

/// The time of the side that moves first.
async fn left_ms(table: &Table) -> i64 {
    let game = table.first.game(&table.id).await;
    let clock = format!("{}_ms", game["turn"].as_str().unwrap());
    game["clock"][clock].as_i64().unwrap()
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn steps_of_the_wall_clock_change_no_game_clock() {
    let library = format!(
        "/usr/lib/{}-linux-gnu/faketime/libfaketimeMT.so.1",
        std::env::consts::ARCH
    );
    assert!(std::fs::exists(&library).unwrap(), "{library} is missing");
    let database = Database::new().await;
    let offset = database.folder.path().join("offset");
    let step_to = |text| {
        let draft = offset.with_extension("new");
        std::fs::write(&draft, text).unwrap();
        std::fs::rename(draft, &offset).unwrap();
    };
    step_to("+0d");
    let environment = [
        ("LD_PRELOAD", library.as_str()),
        ("FAKETIME_TIMESTAMP_FILE", offset.to_str().unwrap()),
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
    ];
    let server = Server::in_environment(database, &[], &environment).await;
    let began = Instant::now();
    let table = timed_table(&server).await;
    for (offset, days) in [("+40d", 40), ("-40d", -40)] {
        step_to(offset);
        let before = left_ms(&table).await;
        eventually("the clock runs", async || left_ms(&table).await < before).await;
        let game = table.play(2).await;
        let last = game["moves"].as_array().unwrap().last().unwrap();
        let at: jiff::Timestamp = last["at"].as_str().unwrap().parse().unwrap();
        let step = at.duration_since(jiff::Timestamp::now()).as_hours();
        assert!((step - days * 24).abs() <= 1, "the wall clock did not step");
        let charged = 3_600_000 - left_ms(&table).await;
        assert!(u128::try_from(charged).unwrap() <= began.elapsed().as_millis());
    }
}
