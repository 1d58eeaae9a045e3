//! What the tests share: a database, a server, and clients.

mod client;
mod database;
mod document;
#[cfg(unix)]
mod postgres;
mod process;
mod proxy;
mod push_service;
mod socket;
mod table;
mod values;

use std::{net::TcpListener, time::Duration};

pub use client::{Answer, Client, PASSWORD};
pub use database::{Database, Sql};
pub use document::{Document, keys};
#[cfg(unix)]
pub use postgres::Postgres;
pub use process::{Server, program, run};
pub use proxy::Proxy;
pub use push_service::{Browser, PushService, Reply};
pub use socket::Socket;
pub use table::{Table, legal_move};
pub use values::{assert_has, assert_mentions, ids, text, with};

/// Long enough for a loaded machine. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// A free port below the range that the system hands out, so that it is still free after a restart.
pub fn lasting_port() -> u16 {
    std::iter::repeat_with(|| rand::random_range(10_000..30_000))
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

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
