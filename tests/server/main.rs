//! The real program, started on port 0 and driven through its public interface.
//!
//! The suite runs on SQLite, or on PostgreSQL when `TEST_DATABASE_URL` is set. Tests that start
//! PostgreSQL or NATS themselves are marked `ignore`; `.ci/run` runs those too. Tests
//! that need signals or a shell exist only on Unix.
#![expect(
    clippy::unwrap_used,
    reason = "a test's helper fails the test by panicking"
)]

#[cfg_attr(
    not(unix),
    allow(dead_code, unused_imports, reason = "some of it serves tests for Unix")
)]
mod support;

mod bench;
mod club;
#[cfg(unix)]
mod cluster;
mod contests;
#[cfg(unix)]
mod faults;
mod operating;
mod people;
mod protocol;
#[cfg(unix)]
mod readme;
mod released;
mod safety;
mod whole_games;
