//! Round robins and Swiss tournaments, which run by themselves.
//!
//! A tournament is rows. The `service` has what players and the organiser do, and the `director` what
//! follows from a timer or a game's end. Both change it through a `Change`, under the lock on its row.

mod change;
mod director;
mod error;
mod export;
mod json;
pub(crate) mod model;
mod routes;
mod service;
mod sql;
mod tables;

pub(crate) use director::PERSONAL_DATA;
pub(crate) use error::Error;
pub(crate) use routes::routes;
pub(crate) use service::Tournaments;
