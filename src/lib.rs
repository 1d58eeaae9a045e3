//! Kingsboard: an online server for two-player games of kings.

pub mod rules;
