//! How a higher feature's data about a player is erased and exported, though players know nothing of it.

use futures_util::future::BoxFuture;
use serde_json::Value;

use super::PlayerId;
use crate::db::{Db, Error, Statement};

/// A feature that keeps rows about players has one of these, and `server/features.rs` lists it.
pub(crate) struct PersonalData {
    /// Its field in `GET /me/export`.
    pub(crate) name: &'static str,
    /// Runs in the transaction that deletes the player. So that no row comes after it, write only
    /// where [`Players::lock`](super::Players::lock) has said yes. `None` where the rows hold nothing but
    /// the player's id and what their games show.
    pub(crate) erase: Option<fn(PlayerId) -> Statement>,
    pub(crate) export: fn(&Db, PlayerId) -> BoxFuture<'_, Result<Value, Error>>,
}
