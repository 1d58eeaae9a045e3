//! What players see of each other: profiles, the search for one, and following or blocking.
//!
//! It stores nothing. It puts together what `players`, `games` and `ratings` each know.

mod json;
mod routes;
mod service;

pub(crate) use routes::routes;
pub(crate) use service::{PERSONAL_DATA, Profiles};
