//! Running a club: reports, what moderators do about them, invites, and clearing away old guests.

pub(crate) mod acts;
mod error;
mod json;
mod prune;
mod routes;
mod service;
mod sql;

pub(crate) use prune::prune;
pub(crate) use routes::routes;
pub(crate) use service::Moderation;
pub(crate) use sql::reports::PERSONAL_DATA;
