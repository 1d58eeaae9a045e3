//! The tafl games: one engine, and a row of settings for each.

mod capture;
mod ending;
mod game;
mod movement;
mod position;
mod row;
mod table;

pub(crate) use game::Game;
pub(crate) use position::Position;
pub(crate) use row::Row;
pub(crate) use table::Table;
