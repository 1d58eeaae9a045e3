//! Making profiles, and blocking.

use std::sync::Arc;

use super::json::{Profile, Record};
use crate::db;
use crate::games::{self, Games, sql};
use crate::http::{Page, Time};
use crate::platform::Platform;
use crate::players::{PersonalData, Player, PlayerId, Players, Relation};
use crate::ratings;

pub(crate) const PERSONAL_DATA: PersonalData = PersonalData {
    name: "record",
    erase: Some(sql::erase_scores),
    export: |db, player| {
        Box::pin(async move {
            let scores = sql::scores(db, &[player]).await?;
            Ok(serde_json::json!(Record::by_variant(scores.iter())))
        })
    },
};

pub(crate) struct Profiles {
    pub(crate) platform: Arc<Platform>,
    pub(crate) players: Arc<Players>,
    pub(crate) games: Arc<Games>,
}

impl Profiles {
    /// A profile for each of the players, as `viewer` sees it.
    pub(super) async fn of(
        &self,
        Page { items, next }: Page<Player>,
        viewer: Option<PlayerId>,
    ) -> Result<Page<Profile>, db::Error> {
        if items.is_empty() {
            return Ok(Page::default());
        }
        let ids: Vec<_> = items.iter().map(|player| player.id).collect();
        let scores = sql::scores(&self.platform.db, &ids).await?;
        let mut ratings = ratings::of_players(&self.platform.db, &ids).await?;
        let relations = match viewer {
            Some(viewer) => self.players.relations_with(viewer, &ids).await?,
            None => Vec::new(),
        };
        let profile = |player: Player| {
            let id = player.id;
            let record_by_variant = Record::by_variant(scores.iter().filter(|s| s.player == id));
            Profile {
                player: player.into(),
                created_at: id.created_at().map(Time),
                online: id.level().is_some() || self.players.presence.is_online(id),
                record: Record::total(record_by_variant.values()),
                record_by_variant,
                ratings: ratings.remove(&id).unwrap_or_default(),
                following: relations.contains(&(Relation::Follow, id)),
                blocked: relations.contains(&(Relation::Block, id)),
            }
        };
        let items = items.into_iter().map(profile).collect();
        Ok(Page { items, next })
    }

    /// The block comes first, so that no new invitation can follow those that are closed.
    pub(super) async fn block(&self, me: PlayerId, other: PlayerId) -> Result<(), games::Error> {
        self.players.relate(me, Relation::Block, other).await?;
        self.games.close_invitations(me, other).await
    }
}
