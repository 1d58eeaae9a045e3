//! Running a club: reports, what moderators do about them, invites, and clearing away old guests.

pub(crate) mod acts;
mod json;
mod prune;
mod refusal;
mod reports;
mod routes;
mod service;

pub(crate) use prune::prune;
pub(crate) use reports::PERSONAL_DATA;
pub(crate) use routes::routes;
pub(crate) use service::Moderation;
