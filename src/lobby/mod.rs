//! Seeks: asking for a game against whoever fits.
//!
//! A seek is a row. Every node runs the `matchmaker`, which reads the waiting ones, has the `model` pair
//! them, and starts their games in a transaction that checks everything again.

mod error;
mod json;
mod matchmaker;
pub(crate) mod model;
mod routes;
mod service;
mod sql;

pub(crate) use routes::routes;
pub(crate) use service::{Lobby, PERSONAL_DATA};
