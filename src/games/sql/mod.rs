//! The tables `games`, `log` and `reviews`.

mod finding;
mod lists;
mod log;
mod ownership;
mod reviews;
mod scores;
#[cfg(test)]
mod tests;
mod writes;

pub(crate) use finding::{IN_LIVE_GAMES, rooms_in_pools, summaries};
pub(super) use lists::{Filter, Listed, Role, all_ids, list};
pub(crate) use log::load_existing;
pub(super) use log::{decisions, find_code, load, waiting_host};
pub(crate) use ownership::release;
pub(super) use ownership::{Claim, Claimed, claim, due, mark_opened, owner, set_aside};
pub(super) use reviews::{review, store_review};
pub(crate) use scores::{Score, erase_scores, scores};
pub(super) use writes::{FIRST_EPOCH, NewRows, insert_games, waiting_rooms};
pub(crate) use writes::{delete_game, insert_game, store};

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
