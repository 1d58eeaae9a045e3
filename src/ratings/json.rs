//! Ratings in the public interface. The doc comments here become the OpenAPI document.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::model;
use crate::clock::Timestamp;
use crate::games::VariantName;
use crate::http::Time;
use crate::players::json::Player;
use crate::rules::Variant;

#[derive(Serialize, ToSchema)]
pub(crate) struct Rating {
    #[schema(value_type = VariantName)]
    variant: Variant,
    rating: i64,
    /// It grows in idle time.
    deviation: i64,
    games: u32,
    /// Whether the deviation is over 110. Such a rating is on no leaderboard.
    provisional: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Ranked {
    pub(super) rank: u32,
    pub(super) player: Player,
    pub(super) rating: Rating,
}

/// A rating as it was after one game.
#[derive(Serialize, ToSchema)]
pub(super) struct PastRating {
    /// Null for a private game, but to the player.
    #[schema(required)]
    pub(super) game_id: Option<Uuid>,
    pub(super) at: Time,
    pub(super) rating: i64,
    pub(super) deviation: i64,
}

impl Rating {
    pub(super) fn now(variant: Variant, stored: model::Rating) -> Self {
        let rating = stored.as_of(Timestamp::now());
        Self {
            variant,
            rating: rating.points(),
            deviation: rating.deviation(),
            games: rating.games,
            provisional: model::is_provisional(rating.deviation()),
        }
    }
}
