//! Kingsboard: an online server for two-player games of kings.

mod computer;
pub mod rules;
