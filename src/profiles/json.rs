//! Profiles in the public interface. The doc comments here become the OpenAPI document.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::games::sql::Score;
use crate::http::Time;
use crate::players::json::Player;
use crate::ratings::Rating;

#[derive(Serialize, ToSchema)]
pub(super) struct Profile {
    pub(super) player: Player,
    /// Null for the computer.
    #[schema(required)]
    pub(super) created_at: Option<Time>,
    /// Whether they have a socket open.
    pub(super) online: bool,
    pub(super) record: Record,
    /// By the id of each game that they have a result in.
    pub(super) record_by_variant: BTreeMap<&'static str, Record>,
    /// One for each game that they have played rated, the most played first.
    pub(super) ratings: Vec<Rating>,
    /// Whether you follow them.
    pub(super) following: bool,
    /// Whether you have blocked them.
    pub(super) blocked: bool,
}

/// Of the public games that were played here to a result.
#[derive(Clone, Copy, Default, Serialize, ToSchema)]
#[schema(as = PlayerRecord)]
pub(super) struct Record {
    won: i64,
    drawn: i64,
    lost: i64,
}

impl Record {
    pub(super) fn by_variant<'a>(
        scores: impl Iterator<Item = &'a Score>,
    ) -> BTreeMap<&'static str, Self> {
        let entry = |&Score {
                         variant,
                         won,
                         drawn,
                         lost,
                         ..
                     }| (variant.id(), Self { won, drawn, lost });
        scores.map(entry).collect()
    }

    pub(super) fn total<'a>(records: impl Iterator<Item = &'a Self>) -> Self {
        records.fold(Self::default(), |sum, record| Self {
            won: sum.won + record.won,
            drawn: sum.drawn + record.drawn,
            lost: sum.lost + record.lost,
        })
    }
}
