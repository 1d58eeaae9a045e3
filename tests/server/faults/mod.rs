//! Kills, outages, damaged data and bad clients: nothing that was told is ever lost.

mod commits;
pub mod crowd;
mod damage;
mod downtime;
mod kills;
#[cfg(target_os = "linux")]
mod leaks;
mod outages;
pub mod own_time;
pub mod refused_writes;
pub mod sharing;
mod stalls;
mod stopping;
mod watcher;

use serde_json::{Value, json};

use crate::support::{Database, Server, Sql, Table, eventually, legal_move};

/// A game whose clock is running, and will not run out.
async fn timed_table(server: &Server) -> Table {
    table_with_seconds(server, 3600).await
}

async fn table_with_seconds(server: &Server, initial_s: u32) -> Table {
    let control = json!({"initial_s": initial_s});
    let settings =
        json!({"variant": "copenhagen", "time_control": control, "visibility": "private"});
    let table = Table::new(server, settings).await;
    table.play(2).await;
    table
}

/// A versioned move for the game as it stands, with the `ref` "next".
async fn next_move(table: &Table) -> Value {
    let game = table.first.game(&table.id).await;
    let text = legal_move(&game, &game, 0);
    json!({"type": "move", "move": text, "version": game["version"], "ref": "next"})
}

/// No move or heartbeat can be committed until the connection runs `ROLLBACK`. Reads go on.
async fn hold_commits(database: &Database) -> Sql {
    let mut sql = database.connect().await;
    sql.run(match sql {
        Sql::Sqlite(_) => "PRAGMA busy_timeout = 40000; BEGIN IMMEDIATE",
        Sql::Postgres(_) => "BEGIN; LOCK TABLE log, uptime IN EXCLUSIVE MODE",
    })
    .await;
    sql
}

async fn readiness_becomes(server: &Server, status: u16) {
    let visitor = server.visitor();
    let answers = async || visitor.get("//readyz").await.status == status;
    eventually(&format!("/readyz answers {status}"), answers).await;
}
