//! The real program, started on port 0 and driven through its public interface.
//!
//! The suite runs on SQLite, or on PostgreSQL when `TEST_DATABASE_URL` is set. Tests that start
//! PostgreSQL or NATS themselves are marked `ignore`; `.ci/run` runs those too.
#![expect(
    clippy::unwrap_used,
    reason = "a test's helper fails the test by panicking"
)]

mod support;

mod bench;
mod bot;

mod cluster;
mod faults;
mod operating;
mod protocol;
mod readme;
mod safety;
mod whole_games;
