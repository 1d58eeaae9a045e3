//! Seeks in the public interface. The doc comments here become the OpenAPI document.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::sql::{self, SeekStatus};
use crate::db;
use crate::games::VariantName;
use crate::games::json::{ControlRequest, OptionsRequest, Setup, settings};
use crate::games::model::Settings;
use crate::http::{Problem, Time};
use crate::players::{Names, json::Player};
use crate::rules::{SetupRequest, Variant};

#[derive(Serialize, ToSchema)]
pub(super) struct Seek {
    id: Uuid,
    status: SeekStatus,
    player: Player,
    #[serde(flatten)]
    setup: Setup,
    /// Whether it also meets programs.
    bots: bool,
    /// The player's in this game when the seek was made, or a newcomer's.
    rating: i64,
    /// Null until it is paired.
    #[schema(required)]
    game_id: Option<Uuid>,
    created_at: Time,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"variant": "brandubh", "time_control": {"initial_s": 300, "increment_s": 3}})))]
pub(super) struct SeekRequest {
    #[schema(value_type = VariantName)]
    variant: Variant,
    /// The id of one of the game's presets in `/variants`, in place of `options` and `start`.
    preset: Option<String>,
    #[schema(value_type = Option<OptionsRequest>)]
    options: Option<Value>,
    start: Option<String>,
    time_control: Option<ControlRequest>,
    /// It needs an account, a preset's setup and a clock.
    rated: Option<bool>,
    /// Also meet players that are programs.
    pub(super) bots: Option<bool>,
}

impl Seek {
    pub(super) fn new(seek: &sql::Seek, names: &Names) -> Result<Self, db::Error> {
        Ok(Self {
            id: seek.entry.id,
            status: seek.status,
            player: Player::named(seek.entry.player, names),
            setup: Setup::new(&seek.settings()?),
            bots: seek.entry.meets_bots,
            rating: seek.entry.rating,
            game_id: seek
                .game
                .filter(|_| seek.status == SeekStatus::Paired)
                .map(|id| id.0),
            created_at: Time(seek.created_at),
        })
    }
}

impl SeekRequest {
    pub(super) fn settings(&self) -> Result<Settings, Problem> {
        let setup = SetupRequest {
            variant: self.variant,
            preset: self.preset.as_deref(),
            options: self.options.as_ref(),
            start: self.start.as_deref(),
        };
        settings(&setup, self.time_control, None, self.rated)
    }
}
