//! The tables `games`, `log` and `reviews`.

mod lists;
mod log;
mod ownership;
mod reviews;
mod scores;
#[cfg(test)]
mod tests;
mod writes;

pub(super) use lists::{Filter, Listed, Role, all_ids, list};
pub(super) use log::{decisions, find_code, load, load_existing, waiting_host};
pub(crate) use ownership::release;
pub(super) use ownership::{Claim, Claimed, claim, due, mark_opened, owner, set_aside};
pub(super) use reviews::{review, store_review};
pub(crate) use scores::{Score, erase_scores, scores};
pub(super) use writes::{FIRST_EPOCH, NewRows, delete_import, insert_games, waiting_rooms};
pub(crate) use writes::{insert_game, store};

use super::model::{GameId, Status};
use crate::db::Arg;

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Waiting => "waiting",
        Status::Closed => "closed",
        Status::Playing => "playing",
        Status::Finished => "finished",
    }
}

impl From<GameId> for Arg {
    fn from(id: GameId) -> Self {
        Self::Uuid(Some(id.0))
    }
}
