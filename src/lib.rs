//! Kingsboard: an online server for two-player games of kings.
//!
//! The library offers the [`rules`] of the games, and a [`Server`] to run inside your own program.

mod actor;
mod api;
mod bench;
mod chance;
mod cli;
mod cluster;
mod computer;
mod game;
mod metrics;
mod record;
pub mod rules;
mod searches;
mod server;
mod store;
mod threads;
mod wire;

pub use cli::run;
pub use server::{Config, Server, StartError};
