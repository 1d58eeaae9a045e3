//! Puzzles: positions in which the side to move wins by force, and how each player fares at them.
//!
//! The puzzles are data in the `model`. Only players' results are stored.

mod error;
mod json;
mod model;
mod routes;
mod service;
mod sql;

pub(crate) use routes::routes;
pub(crate) use service::{PERSONAL_DATA, Puzzles};
