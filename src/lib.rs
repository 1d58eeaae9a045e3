//! Kingsboard: an online server for two-player games of kings.
//!
//! The library offers the [`rules`] of the games, and a [`Server`] to run inside your own program.

mod bench;
mod bus;
mod cli;
mod clock;
mod code;
mod computer;
mod db;
mod games;
mod http;
mod inbox;
mod jobs;
mod lobby;
mod metrics;
mod moderation;
mod node;
mod platform;
mod players;
mod profiles;
mod puzzles;
mod random;
mod ratings;
mod record;
pub mod rules;
mod server;
mod threads;
mod tournaments;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

pub use cli::run;
pub use server::{Config, Server, StartError};
