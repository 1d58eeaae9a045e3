//! Kingsboard: an online server for two-player games of kings.

mod computer;
mod record;
pub mod rules;
