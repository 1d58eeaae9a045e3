//! The tafl games: one engine, and a row of settings for each.

mod capture;
mod ending;
mod game;
mod movement;
mod position;
mod row;
mod table;

pub(crate) use game::{Game, MOVE_LIMIT};
pub(crate) use position::Position;
pub(crate) use row::{Goal, Row, Start};
pub(crate) use table::Table;
