//! What the tests share: a database, a server, and clients.

mod client;
mod database;
mod postgres;
mod process;
mod proxy;
mod socket;
mod table;

use std::time::Duration;

pub use client::{Answer, Client};
pub use database::{Database, Sql};
pub use postgres::{Postgres, lasting_port};
pub use process::{Server, program};
pub use proxy::Proxy;
pub use socket::Socket;
pub use table::{Table, legal_move};

/// Long enough for a loaded machine. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// Polls for something that no message announces.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let give_up = tokio::time::Instant::now() + PATIENCE;
    while !holds().await {
        assert!(
            tokio::time::Instant::now() < give_up,
            "never came true: {what}"
        );
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}
