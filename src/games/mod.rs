//! Rooms and games: opening, playing, listing, reviewing, and their records.
//!
//! `routes` parse a request and call the `service`. It reads through `sql`, and changes a game only
//! by sending a command to the game's `actor`, which judges it by the `model`.

mod actor;
mod admission;
mod announcer;
pub(crate) mod chat;
mod error;
pub(crate) mod json;
pub(crate) mod model;
pub(crate) mod outbox;
mod routes;
mod searches;
mod service;
pub(crate) mod sql;

pub(crate) use announcer::{Alert, AlertKind, Alerts, News};
pub(crate) use error::Error;
pub(crate) use json::{
    Clock, Game as GameJson, GameItem, OfferName, Options, Outcome, Room, SideName, VariantName,
};
pub(crate) use routes::{room_page, routes, socket_route};
pub(crate) use service::{Games, GamesConfig, Overview, Starting, new_room};
