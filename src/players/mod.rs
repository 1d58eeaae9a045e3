//! Players, and the tokens by which they are known.

mod auth;
mod cache;
pub(crate) mod json;
mod model;
mod name;
mod personal_data;
mod routes;
mod service;
mod sessions;
mod sql;

pub(crate) use auth::{SignedIn, SocketUser, Viewer, identify_sender};
use model::TokenHash;
pub(crate) use model::{Names, Player, PlayerId};
pub(crate) use personal_data::PersonalData;
pub(crate) use routes::routes;
pub(crate) use service::{Players, blank_name};
