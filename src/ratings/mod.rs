//! Ratings: Glicko-2 for each player and game, with a learned term for the side that they have.

mod json;
mod model;
mod recount;
mod routes;
mod service;
mod sql;

pub(crate) use json::Rating;
pub(crate) use recount::recount;
pub(crate) use routes::routes;
pub(crate) use service::{NEWCOMER_POINTS, PERSONAL_DATA, Ratings, current, of_games, of_players};
