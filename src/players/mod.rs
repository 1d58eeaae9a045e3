//! Players: their accounts, the tokens by which they are known, whom they follow or block, and who
//! is online.

mod accounts;
pub(crate) mod admin;
mod auth;
mod cache;
mod credentials;
mod devices;
mod directory;
mod error;
mod guesses;
pub(crate) mod json;
mod label;
mod model;
mod name;
mod personal_data;
mod presence;
mod routes;
mod service;
mod sessions;
mod sightings;
mod sql;

pub(crate) use auth::{SignedIn, SocketUser, Viewer, identify_sender};
pub(crate) use directory::Search;
pub(crate) use error::{Error, Refusal};
pub(crate) use model::{Flags, Names, Player, PlayerId, Relation, TokenHash};
pub(crate) use name::{BadText, check_text};
pub(crate) use personal_data::PersonalData;
pub(crate) use presence::Attention;
pub(crate) use routes::routes;
pub(crate) use service::{PlayerNews, Players};
pub(crate) use sql::invites;
pub(crate) use sql::relations::{block, blocks_by};
